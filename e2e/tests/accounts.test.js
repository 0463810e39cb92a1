import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits } from "../support/accessibility.js";
import { command, fillIn, logIn, NEEDS_SERVER, PASSWORD, register, synced } from "../support/accounts.js";
import { button, eventually, go, PHONE, useBrowser } from "../support/browser.js";
import { guess, records, wordRoute } from "../support/games.js";
import { startProgram } from "../support/site.js";

const visit = useBrowser();
const REFUSED = { expectedErrors: /status of 4\d\d/ };

async function playAndWin(page, word) {
  await go(page, wordRoute(word));
  await page.locator(".keyboard").waitFor();
  await guess(page, word);
  await button(page, "Share").waitFor();
}

async function words(page) {
  return (await records(page)).map(({ deal }) => deal.secret.words[0]);
}

function databases(page) {
  return page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
}

test("a guest's games move into a new account, and logging out leaves nothing", NEEDS_SERVER, async (t) => {
  const page = await visit(t, "account", PHONE);
  await page.getByRole("textbox", { name: "Name" }).waitFor();
  await assertAccessible(page);
  await playAndWin(page, "abide");
  await register(page, "Keeper");
  await page.getByText("On this device: 1 game.").waitFor();
  await assertAccessible(page);
  await button(page, "Keep them").click();
  await synced(page);
  assert.deepEqual(await words(page), ["abide"]);
  await assertAccessible(page);
  await assertFits(page);

  await button(page, "Log out").click();
  await page.getByRole("textbox", { name: "Name" }).waitFor();
  assert.deepEqual([await words(page), await databases(page)], [[], ["parlour"]]);
  await logIn(page, "KEEPER");
  await synced(page);
  assert.deepEqual(await words(page), ["abide"]);
});

test("games that are not the player's stay with the guest", NEEDS_SERVER, async (t) => {
  const page = await visit(t);
  await playAndWin(page, "crane");
  await register(page, "Visitor");
  await button(page, "Not mine").click();
  await synced(page);
  assert.deepEqual(await words(page), []);
  await button(page, "Log out").click();
  await page.getByRole("textbox", { name: "Name" }).waitFor();
  assert.deepEqual(await words(page), ["crane"]);
});

test("logging out offline warns first, and the session ends once there is a network", NEEDS_SERVER, async (t) => {
  const page = await visit(t, "", { expectedErrors: /ERR_FAILED/ });
  await register(page, "Traveller");
  await synced(page);
  await page.route("**/api/**", (route) => route.abort());
  await playAndWin(page, "abide");
  await go(page, "account");
  await button(page, "Log out").click();
  await page.getByText("The server has not got 1 change").waitFor();
  await button(page, "Log out and lose them").click();
  await page.getByRole("heading", { name: "Traveller" }).waitFor({ state: "detached" });
  await page.getByRole("heading", { name: "A copy of your own" }).waitFor();

  await page.unroute("**/api/**");
  await page.reload();
  await page.getByRole("textbox", { name: "Name" }).waitFor();
  assert.deepEqual(await databases(page), ["parlour"]);
});

test("a password can be changed or recovered, and an account deleted", NEEDS_SERVER, async (t) => {
  const [page, other] = [await visit(t, "", REFUSED), await visit(t, "", REFUSED)];
  const code = await register(page, "Forgetful");
  await synced(page);
  await button(page, "Change password").click();
  await assertAccessible(page);
  await fillIn(page, { "Your password": PASSWORD, "New password": "another long phrase" }, "Change it");
  await page.getByText("Your password is changed").waitFor();

  await logIn(other, "Forgetful");
  await other.getByRole("alert").getByText(/wrong/i).waitFor();
  await other.getByRole("radio", { name: "Recover" }).check();
  await fillIn(other, { "Recovery code": code, "New password": PASSWORD }, "Set the password");
  await button(other, "I have kept it").click();
  await synced(other);

  await button(page, "Sync now").click();
  await page.getByText("Your session has ended").waitFor();
  await button(other, "Delete my account").click();
  await fillIn(other, { "Your password": PASSWORD }, "Delete everything");
  await other.getByRole("radio", { name: "Register" }).waitFor();
  await logIn(other, "Forgetful");
  await other.getByRole("alert").getByText(/wrong/i).waitFor();
});

test("a leaderboard lists those who opt in, and marks the coach", NEEDS_SERVER, async (t) => {
  const page = await visit(t);
  await register(page, "<b>Early</b>");
  await synced(page);
  await go(page, "wordguess/daily");
  await button(page, "Hint").click();
  await page.getByText(/words fit/).waitFor();
  await guess(page, await eventually(async () => (await records(page))[0].deal.secret.words[0]));
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await page.getByText("No one yet").waitFor();
  await page.getByRole("switch", { name: /leaderboards/ }).check();
  await page.getByRole("listitem").getByText(/<b>Early<\/b> \(you\)1 guess in .*with the coach or undo/).waitFor();
  await assertAccessible(page);
});

test("an admin makes a class, and lets others in by invitation", NEEDS_SERVER, async (t) => {
  const site = await startProgram();
  const page = await visit(t, "", { site, ...PHONE }).finally(() => t.after(site.stop));
  await register(page, "Teacher");
  await synced(page);
  command(site, "user", "make-admin", "Teacher");
  await page.reload();
  await page.getByRole("link", { name: "Manage this server" }).click();
  await page.getByText("1 account").waitFor();
  await fillIn(page, { Names: "Pupil One\nteacher\nPupil Two" }, "Make the accounts");
  await page.getByText(/^Line 2, teacher/).waitFor();
  const [, password] = (await page.getByRole("textbox", { name: /^Passwords/ }).inputValue()).match(/Pupil One: (.*)/);
  await button(page, "Remove Pupil Two").click();
  await button(page, "Remove").click();
  await page.getByText("2 accounts").waitFor();
  await page.getByLabel("With a code").check();
  await button(page, "New code for one").click();
  const invitation = await page.locator("code").textContent();
  await assertAccessible(page);
  await assertFits(page);

  const pupil = await visit(t, "", { site });
  await logIn(pupil, "Pupil One", password);
  await synced(pupil);
  await go(pupil, "admin");
  await pupil.getByText("For admins only").waitFor();
  const invited = await visit(t, "", { site });
  await register(invited, "Invited", { "Invitation code": invitation });
  await synced(invited);
});
