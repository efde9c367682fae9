// The list of decks: a tick and a button for each, and the deleted ones below.

import { nameOf } from "./deck-names.js";
import { Faults } from "./fields.js";
import { byId, make, say } from "./page.js";

/**
 * As `in_browser/decks.py` lists it.
 * @typedef {object} Stored
 * @property {string} file empty until it is first saved
 * @property {string} word for it in the setting `decks`
 * @property {number} place in the list
 * @property {number} count of the cards that it deals
 * @property {boolean} isRefused
 * @property {boolean} isDeleted
 *
 * @typedef {import("./link.js").Shared & Stored} Deck
 *
 * @typedef {object} Shelf
 * @property {Deck[]} decks
 * @property {[string, string][]} given the word and name of each that comes with the site
 * @property {string[]} ticked words
 * @property {boolean} dealsAStandIn
 * @property {string[]} unsuited the names of ticked decks of which the game deals no card
 * @property {string[]} categories that the game deals
 * @property {string} difficulty
 */

/** @type {Shelf} */
export const EMPTY_SHELF = {
  decks: [],
  given: [],
  ticked: [],
  dealsAStandIn: false,
  unsuited: [],
  categories: [],
  difficulty: "all",
};

const faults = new Faults(byId("given-decks"));
byId("dealt").append(faults.element);
let shown = "";

/**
 * @param {Shelf} shelf
 * @param {string} openFile
 * @param {boolean} lacksCards whether the settings leave no card of the ticked decks
 */
export function showShelf(shelf, openFile, lacksCards) {
  const { decks, given, ticked, dealsAStandIn } = shelf;
  const deleted = decks.filter(({ isDeleted }) => isDeleted);
  const kept = decks.filter(({ isDeleted }) => !isDeleted);
  const listed = decks.map((deck) => [deck.file, deck.name, deck.isDeleted]);
  const layout = JSON.stringify([document.documentElement.lang, listed]);
  if (layout !== shown) {
    shown = layout; // a button that is replaced under the finger gets no click
    const focused = document.activeElement?.id ?? "";
    byId("own-decks").replaceChildren(...kept.map(itemFor));
    byId("deleted-decks").replaceChildren(...deleted.map(itemFor));
    byId("given-decks").replaceChildren(...given.map(givenDeck));
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  for (const { file, count } of decks) {
    byId(`open-${file}`).setAttribute("aria-current", String(file === openFile));
    byId(`count-${file}`).textContent = String(count);
  }
  for (const box of byId("shelf").querySelectorAll("input")) {
    box.checked = ticked.includes(box.value);
  }
  byId("bin").hidden = !deleted.length;
  byId("bin-title").textContent = say("decks.bin", deleted.length);
  const standIn = dealsAStandIn ? [say("decks.stand_in")] : [];
  faults.show([...(lacksCards ? [say("fault.no_deck")] : standIn), ...whyNotDealt(shelf)]);
  byId("given-decks").setAttribute("aria-invalid", String(lacksCards)); // a stand-in does play
}

/** @param {Shelf} shelf */
export function whyNotDealt({ unsuited, categories, difficulty }) {
  const kinds = categories.map((category) => say(`screen.${category}`)).join(", ");
  const dealt =
    difficulty === "all" ? kinds : `${kinds} (${say(`screen.difficulty_${difficulty}`)})`;
  const names = unsuited.map((name) => nameOf({ name })).join(", ");
  return names ? [say("decks.unsuited", names, dealt)] : [];
}

/** @param {[string, string]} deck */
export function givenName([word, name]) {
  return name || say(`screen.${word}`);
}

/** @param {Deck} deck */
function itemFor(deck) {
  const count = make("small", { id: `count-${deck.file}`, hidden: deck.isDeleted });
  const properties = { id: `open-${deck.file}`, value: deck.file };
  const button = make("button", { type: "button", ...properties }, nameOf(deck), count);
  const box = tickFor(deck.word);
  box.setAttribute("aria-label", nameOf(deck));
  return make("li", {}, deck.isDeleted ? "" : make("label", {}, box), button);
}

/** @param {[string, string]} deck */
function givenDeck(deck) {
  return make("label", {}, tickFor(deck[0]), givenName(deck));
}

/** @param {string} word */
function tickFor(word) {
  return make("input", { id: `tick-${word}`, type: "checkbox", value: word });
}
