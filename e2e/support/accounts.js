import { execFileSync } from "node:child_process";
import { button, go, heading } from "./browser.js";
import { PROGRAM } from "./site.js";

export const PASSWORD = "lantern moss quietly 7";
export const NEEDS_SERVER = { skip: !PROGRAM && "set PARLOUR_BIN to test against the server" };

export async function fillIn(page, fields, action) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(new RegExp(`^${label}`)).fill(value);
  }
  await button(page, action).click();
}

/** Returns the recovery code. `more` holds further fields by label, and `shared` for a device that others use. */
export async function register(page, name, { shared, ...more } = {}) {
  await openForm(page, "Register", shared);
  await fillIn(page, { Name: name, Password: PASSWORD, ...more }, "Make my account");
  return keepRecoveryCode(page);
}

export async function keepRecoveryCode(page) {
  await heading(page, "Keep this recovery code");
  const code = await page.getByRole("textbox", { name: "Recovery code" }).inputValue();
  await button(page, "I have kept it").click();
  return code;
}

async function openForm(page, form, shared) {
  await go(page, "account");
  await page.getByRole("radio", { name: form }).check();
  if (shared) {
    await page.getByRole("radio", { name: "Shared" }).check();
  }
}

export async function logIn(page, name, password = PASSWORD, { shared } = {}) {
  await openForm(page, "Log in", shared);
  await fillIn(page, { Name: name, Password: password }, "Log in");
}

export function synced(page) {
  return page.getByText("Everything is synced").waitFor();
}

/** Syncs from the account page, and waits until that is over. */
export async function syncNow(page) {
  await go(page, "account");
  const answered = page.waitForResponse(/api\/sync$/);
  await button(page, "Sync now").click();
  await answered;
  await button(page, "Sync now").locator(".spinner").waitFor({ state: "detached" });
}

export function command(site, ...words) {
  return execFileSync(PROGRAM, [...words, "--data", site.data], { encoding: "utf8" });
}
