import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, assertFits } from "../support/accessibility.js";
import { button, eventually, go, heading, PHONE, ready, reload, useBrowser } from "../support/browser.js";
import { shelf } from "../support/games.js";
import { assertBoard, key, nextGame, secret } from "../support/hangman.js";
import { chooseFile, createList, listLink, play, shownWords } from "../support/lists.js";

const visit = useBrowser();

function assertWords(page, words) {
  return eventually(async () => assert.deepEqual(await shownWords(page), words));
}

test("words are added, searched, edited, removed and put back, and last", async (t) => {
  const page = await visit(t, "lists", PHONE);
  await assertAccessible(page);
  await createList(page, "Week <3>");
  const add = async (word, clue = "") => {
    await page.getByLabel("Word or phrase").fill(word);
    await page.getByLabel("Clue").fill(clue);
    await button(page, "Add").click();
  };
  await add(" OWL ", "Hoots");
  await add("ice cream");
  await assertWords(page, ["ice cream", "owl"]);
  await add("Owl");
  await page.getByText("“owl” is in the list already.").waitFor();
  await add("r2d2");
  await page.getByText("“2” is not a letter").waitFor();

  await page.getByRole("searchbox").fill("hoot");
  await assertWords(page, ["owl"]);
  await page.getByRole("searchbox").fill("");
  await button(page, "Edit owl").click();
  await page.getByRole("dialog").getByLabel("Word or phrase").fill("barn owl");
  await assertAccessible(page);
  await button(page, "Save").click();
  await assertWords(page, ["barn owl", "ice cream"]);
  await button(page, "Remove barn owl").click();
  await assertWords(page, ["ice cream"]);
  await assertAccessible(page);
  await assertFits(page);
  await button(page, "Undo").click();
  await assertWords(page, ["barn owl", "ice cream"]);

  await reload(page);
  await page.getByText("Hoots").waitFor();
  const [[id, json]] = Object.entries(await shelf(page, "lists"));
  assert.equal(JSON.parse(json).words.find(({ word }) => word === "owl").deleted, true);
  assert.ok(`lists/${id}` in (await shelf(page, "outbox")));
});

test("a file as people save it is previewed, imported, exported and imported back", async (t) => {
  const page = await visit(t, "lists");
  await button(page, "New list").click();
  await chooseFile(page, "photo.csv", "%PDF-1.7");
  await page.getByText("this is a PDF, not a word list").waitFor();
  await page.getByLabel("Name").fill("");
  const text = "\ufeffWord;Clue\r\nBÄR;=1+1\r\n\r\nr2d2;Robot\r\nEule;Sieht, bei Nacht\r\nbär;Again\r\n";
  await chooseFile(page, "Tiere.csv", Buffer.from(text, "utf16le"));
  await heading(page, "2 words found, 2 lines skipped");
  assert.deepEqual(await page.locator(".list-skipped li").allTextContents(), [
    "Line 4: “2” is not a letter",
    "Line 6: “bär” is a duplicate of line 2",
  ]);
  await assertAccessible(page);
  await button(page, "Create").click();
  await assertWords(page, ["bär", "eule"]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const csv = await readFile(await download.path());
  assert.equal(download.suggestedFilename(), "Tiere.csv");
  assert.match(csv.toString(), /"bär","'=1\+1"/);
  await button(page, "Import").click();
  await chooseFile(page, "Tiere.csv", csv);
  await heading(page, "2 words found, 2 in the list already");
  await button(page, "Add the words").click();
  await page.getByText("0 words added or changed").waitFor();
});

test("games stay with the list, and repeat no word until it is used up", async (t) => {
  const page = await visit(t, "lists");
  await createList(page, "Pets", "cat\ndog\nhen");
  await play(page, "Hangman");
  const words = [];
  while (words.length < 4) {
    words.push(await secret(page));
    await page.keyboard.type(words.at(-1));
    await nextGame(page, () => button(page, "Play again").click());
  }
  assert.deepEqual(words.slice(0, 3).sort(), ["cat", "dog", "hen"]);
  assert.notEqual(words[3], words[2]);
});

test("each alphabet gets its keyboard", async (t) => {
  const page = await visit(t, "", PHONE);
  for (const [word, keys, spelled] of [
    ["größe", "GRÖẞE", "GRÖẞE"],
    ["montaña", "MONTAÑ", "MONTAÑA"],
    ["ışıltı iyi", "IŞLTİY", "IŞILTI İYİ"],
    ["ήλιος", "ΗΛΙΟΣ", "ΉΛΙΟΣ"],
    ["щука", "ЩУКА", "ЩУКА"],
  ]) {
    await go(page, `hangman/list/${listLink(word, [word])}`);
    await page.locator(".list-note").getByText(word).waitFor();
    await assertFits(page);
    for (const letter of keys) {
      await key(page, letter).tap();
    }
    await assertBoard(page, spelled, "");
  }
});

test("a short list travels in a link with its rules, and stays on the other device", async (t) => {
  const page = await visit(t, "lists");
  await createList(page, "Español", "árbol");
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Accents count" }).check();
  await page.getByRole("switch", { name: "Hints" }).uncheck();
  await page.getByLabel("Name").fill("Semana 2");
  await assertAccessible(page);
  await button(page, "Save").click();
  await heading(page, "Semana 2");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "A link that holds the words" }).inputValue();
  await assertAccessible(page);

  const pupil = await visit(t, link.split("#/")[1]);
  await pupil.getByText("Hints are off for this list.").waitFor();
  await assertAccessible(pupil);
  await play(pupil, "Hangman");
  await key(pupil, "A").click();
  await key(pupil, "Á").click();
  await assertBoard(pupil, "Á____", "A");
  await button(pupil, "New").click();
  await pupil.getByRole("link", { name: "Lists" }).click();
  await pupil.getByRole("link", { name: "Semana 2 1 word" }).click();
  await button(pupil, "Remove from this device").click();
  await pupil.getByText("Play with your own words").waitFor();

  await pupil.goto(link.slice(0, -6));
  await pupil.getByText("This link is damaged or cut short.").waitFor();
});

test("two tabs lose no word, and a deleted list gives way to the built-in words", async (t) => {
  const page = await visit(t, "lists", { expectedErrors: /404.*api\/shared\// });
  await createList(page, "Birds", "owl");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await ready(other);
  await other.getByLabel("Word or phrase").fill("wren");
  await button(other, "Add").click();
  await assertWords(page, ["owl", "wren"]);

  await play(other, "Hangman");
  await button(page, "Settings").click();
  await button(page, "Delete the list").click();
  await button(page, "Delete").click();
  await page.getByText("Play with your own words").waitFor();
  await other.keyboard.type(await secret(other));
  await nextGame(other, () => button(other, "Play again").click());
  await other.getByText("The built-in words take its place.").waitFor();
  assert.equal(await other.locator(".list-note").count(), 0);
});

test("a list of 200,000 words imports, is searched and plays", async (t) => {
  const page = await visit(t, "lists");
  page.setDefaultTimeout(300_000);
  // Only the first letter is a Q, whichever word is drawn.
  const spell = (number) => number.toString(25).padStart(5, "0").replace(/./g, (digit) => "abcdefghijklmnoprstuvwxyz"[parseInt(digit, 25)]);
  await button(page, "New list").click();
  await chooseFile(page, "Big.txt", Array.from({ length: 200_000 }, (_, number) => `q${spell(number)}`).join("\n"));
  await heading(page, "200,000 words found");
  await button(page, "Create").click();
  await page.getByRole("searchbox").fill(`q${spell(199_999)}`);
  await assertWords(page, [`q${spell(199_999)}`]);
  await play(page, "Hangman");
  await page.keyboard.type("q");
  await assertBoard(page, "Q_____", "");
});
