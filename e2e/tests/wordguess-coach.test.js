import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits } from "../support/accessibility.js";
import { button, eventually, PHONE, reload, useBrowser } from "../support/browser.js";
import { guess, linkRoute, records, wordRoute } from "../support/games.js";
import { assertMarks, key, marks } from "../support/wordguess.js";

const visit = useBrowser();

function score(guessed, word) {
  const spare = [...word].filter((letter, place) => guessed[place] !== letter);
  return [...guessed].map((letter, place) => {
    if (word[place] === letter) {
      return "G";
    }
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "Y" : "-";
  });
}

async function takeBestGuess(page) {
  await button(page, "Hint").click();
  await page.getByText(/words? fits? what you know/).waitFor();
  await button(page, "Hint").click();
  await button(page, "Hint").click();
  await button(page, "Type it").click();
  const rows = (await marks(page)).length;
  await page.keyboard.press("Enter");
  await eventually(async () => assert.equal((await marks(page)).length, rows + 1));
  return (await marks(page)).at(-1);
}

async function markTiles(page, pattern) {
  await button(page, "Those are my marks").waitFor();
  for (const [place, mark] of [...pattern].entries()) {
    await page.keyboard.type(String(place + 1).repeat("-YG".indexOf(mark)));
  }
  await page.keyboard.press("Enter");
}

test("hints give away more step by step, and following them wins with help", async (t) => {
  const page = await visit(t, wordRoute("plant"), { viewport: PHONE.viewport });
  await guess(page, "moist");
  await assertMarks(page, ["----G"]);
  const keyboard = await page.locator(".keyboard").boundingBox();
  await page.keyboard.type("grunt");
  await button(page, "Hint").click();
  await button(page, "A useful letter").click();
  await page.getByText(/^[A-Z] is in \d+ of the \d+ words left\.$/).waitFor();
  assert.deepEqual(await page.locator(".keyboard").boundingBox(), keyboard);
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await assertMarks(page, ["----G", "---GG"]);
  while ((await takeBestGuess(page)) !== "GGGGG");
  await page.getByText("Won with help.").waitFor();
});

test("the review names the costly guess, its ignored clue and the words left", async (t) => {
  const page = await visit(t, wordRoute("plant"), PHONE);
  await guess(page, "slate", "fuzzy", "plant");
  await button(page, "Review").tap();
  await page.getByRole("heading", { name: /^FUZZY cost the most/ }).waitFor();
  await assertMarks(page, ["-GGY-", "-----"]);
  const move = page.getByRole("group", { name: "This move" });
  await eventually(async () =>
    assert.match(await move.textContent(), /(\d+) before, \1 after.*Skill(0\.\d\d|1\.00) lost.*Clues ignored/),
  );
  await move.locator("summary").tap();
  await move.locator("details[open]", { hasText: "plant" }).waitFor();
  await assertAccessible(page);
});

test("a friend's word is checked, and Enter in its field gives no game up", async (t) => {
  const page = await visit(t, wordRoute("plant"));
  await guess(page, "moist");
  await button(page, "New").click();
  await page.getByLabel("Choose the word").check();
  const field = page.getByLabel(/^Your word/);
  await field.fill("cat");
  await page.getByText("The word needs 4 to 8 letters.").waitFor();
  await field.fill("Zorby");
  await page.locator(".chosen-link .caution + button").click();
  const link = await page.getByRole("textbox", { name: /^A link/ }).inputValue();
  assert.doesNotMatch(link, /zorby/i);
  await assertAccessible(page);
  await field.press("Enter");
  await button(page, "Close").click();
  await assertMarks(page, ["----G"]);

  const friend = await visit(t, link.split("#/")[1]);
  await friend.getByText("any letters will do").waitFor();
  await guess(friend, "darek", "zorby");
  await friend.getByText("Solved in 2 guesses.").waitFor();
  await button(friend, "Review").click();
  await friend.getByText("A hidden word is not one of them").waitFor();
});

test("the adversary dodges, survives a reload, can be cornered and is played again", async (t) => {
  const page = await visit(t, linkRoute("wordguess", { secret: { adversary: { length: 5 } }, tries: 10 }));
  await guess(page, "fuzzy");
  await assertMarks(page, ["-----"]);
  await reload(page);
  while ((await takeBestGuess(page)) !== "GGGGG");
  await page.getByText(/^Solved in/).waitFor();
  const dodges = (await records(page))[0].log.flatMap(([, action]) => action.move?.dodge ?? []);
  assert.deepEqual(
    await marks(page),
    dodges.map(({ guess }) => score(guess, dodges.at(-1).word).join("")),
  );

  await button(page, "Play again").click();
  await assertMarks(page, []);
  await eventually(async () => {
    const deals = (await records(page)).map((record) => record.deal);
    assert.deepEqual(deals, [deals[0], deals[0]]);
  });
});

test("eight boards play on a phone, and solved ones fold away", async (t) => {
  const words = ["plant", "mouse", "chair", "brick", "flood", "grape", "night", "waltz"];
  const page = await visit(t, wordRoute(words, { tries: 13 }), PHONE);
  await guess(page, "crane", "mouse");
  await eventually(async () => assert.equal(await page.locator(".folded .word-row:visible").count(), 1));
  await page.getByRole("button", { name: /^C, board 1 not in the word, .*board 3 correct/ }).waitFor();
  const enter = await key(page, "Enter").boundingBox();
  assert.ok(enter.y + enter.height <= 640);
  await assertFits(page);
  await assertAccessible(page);
  await guess(page, ...words.filter((word) => word !== "mouse"));
  await page.getByText("Solved in 9 guesses.").waitFor();
});

test("the computer finds the player's word", async (t) => {
  const page = await visit(t, "wordguess");
  await button(page, "New").click();
  await page.getByLabel("Computer guesses").check();
  await button(page, "Start").click();
  for (let rows = 1, pattern; pattern !== "GGGGG"; rows++) {
    const guessed = await page.locator(".marking .word-row").textContent();
    pattern = score(guessed.toLowerCase(), "ghost").join("");
    await markTiles(page, pattern);
    await eventually(async () => assert.equal((await marks(page)).length, rows));
  }
  await page.getByRole("heading", { name: "The computer found your word" }).waitFor();
});

test("marks that contradict each other are shown, and can be changed", async (t) => {
  const page = await visit(t, linkRoute("wordguess", { secret: { player: { length: 5 } }, tries: 6 }), PHONE);
  await markTiles(page, "-----");
  await assertMarks(page, ["-----"]);
  // Four in place and the fifth elsewhere: there is no such word.
  await markTiles(page, "GGGGY");
  await page.getByRole("alert").getByText("The marks of row 2 contradict each other").waitFor();
  assert.equal(await page.locator(".word-row.clash").count(), 1);
  await assertAccessible(page);
  await button(page, "Change row 2").tap();
  await page.locator(".marking .tile").last().tap();
  await button(page, "Those are my marks").tap();
  await page.getByRole("heading", { name: "The computer found your word" }).waitFor();
});
