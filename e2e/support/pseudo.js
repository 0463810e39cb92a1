// The pseudo-locale: every text from a catalogue is 40% longer, right to left, and has no ASCII letter.

import { readFileSync } from "node:fs";

const ALPHABET = [..."áƀçďéƒĝĥíĵķĺɱñóþǫŕšťúṽŵẋýž"];
const CAPITALS = [..."ÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ"];

const read = (path) => readFileSync(new URL(`../../crates/${path}`, import.meta.url), "utf8");
const LISTS = [
  "hangman/data/categories.txt",
  "hangman/data/daily.txt",
  ...[4, 5, 6, 7, 8].map((length) => `words/data/guesses-${length}.txt`),
];
/** The words, clues and categories of the built-in lists, which are English in any interface. */
const LISTED = new Set(LISTS.flatMap((path) => read(path).split(/\t|\n|# /)));
/** A message puts these marks around each argument. */
const ARGUMENT = /\u2068([^\u2068\u2069]*)\u2069/g;

/** A pattern for the whole of an English text as the pseudo-locale spells it. */
export function spelt(english) {
  const letter = (plain) => `${(plain < "a" ? CAPITALS : ALPHABET)[parseInt(plain, 36) - 10]}{1,2}`;
  return new RegExp(`^${english.replace(/[a-z]/gi, letter)}$`);
}

/** Texts, seen or spoken, with English in them. Words in capitals are the games', and `own` matches the player's. */
export async function untranslated(page, own) {
  const texts = await page.evaluate(() => {
    const SPOKEN = [
      "aria-label",
      "aria-description",
      "aria-roledescription",
      "aria-valuetext",
      "alt",
      "placeholder",
      "title",
    ];
    const texts = [document.title];
    for (const element of document.querySelectorAll(
      "body *:not(script, style, noscript, textarea, code, [translate=no], [translate=no] *)",
    )) {
      texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data));
      texts.push(...SPOKEN.map((name) => element.getAttribute(name) ?? ""));
      const added = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
      texts.push(...added.flatMap((content) => content.match(/(?<!url\()"[^"]*"/g) ?? []));
    }
    return texts;
  });
  const unlisted = (text) =>
    LISTED.has(text) && /[A-Z]/.test(text)
      ? ""
      : text.replace(ARGUMENT, (whole, inner) => (LISTED.has(inner) ? "" : whole));
  return texts.filter((text) =>
    /[A-Za-z][a-z]/.test(
      unlisted(text)
        .replace(/https?:\S+/g, "")
        .replace(own, ""),
    ),
  );
}

/** Texts that stick out of their box or the window, where nothing scrolls and no ellipsis says so. */
export function overflowing(page) {
  return page.evaluate(() => {
    const SLACK = 2;
    const root = document.documentElement;
    const found = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
    const sticksOut = (text, box) => text.left < box.left - SLACK || text.right > box.right + SLACK;
    const hangsOut = (text, box) => text.top + text.height / 4 < box.top || text.bottom - text.height / 4 > box.bottom;

    const fits = (text, element) => {
      if (!element) {
        return !sticksOut(text, { left: 0, right: root.clientWidth });
      }
      const { display, position, overflowX, overflowY, textOverflow, clipPath } = getComputedStyle(element);
      if (/auto|scroll/.test(overflowX) && !element.matches("dialog, .dialog-body")) return true;
      if (textOverflow === "ellipsis" || clipPath !== "none") return true;
      const box = element.getBoundingClientRect();
      if (!/^(inline|contents)$/.test(display) && sticksOut(text, box)) return false;
      if ((element.matches("button, .button") || /hidden|clip/.test(overflowY)) && hangsOut(text, box)) return false;
      const standsAlone = /absolute|fixed/.test(position) || /auto|scroll/.test(overflowY);
      return fits(text, standsAlone ? null : element.parentElement);
    };

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = texts.nextNode());) {
      const range = new Range();
      range.selectNode(node);
      const isSeen =
        node.parentElement.checkVisibility({ visibilityProperty: true }) && !node.parentElement.closest(".unseen, svg");
      if (
        isSeen &&
        /\p{L}{2}/u.test(node.data) &&
        ![...range.getClientRects()].every((text) => fits(text, node.parentElement))
      ) {
        found.push(`${node.data} in .${node.parentElement.closest("[class]").className}`);
      }
    }
    return found;
  });
}
