// The toy's screen in real type, as large as its room allows.

import { icon, make, say } from "./page.js";

/**
 * As `in_browser/view.py` gives it.
 * @typedef {object} Screen
 * @property {string} scene the name of its layout
 * @property {string} category
 * @property {string} face of the Original die
 * @property {[string, string][]} lines the style and the text of each
 * @property {Row[]} rows
 * @property {"" | "cards" | "lives"} counted by the rows' notes
 * @property {[string, string]} keys what START and SELECT do
 * @property {string} safety the label of the button that passes it on safely, if there is one
 * @property {import("./controls.js").Offer | null} controls
 * @property {string} spoken the card, while it waits to be read aloud
 *
 * @typedef {[string, string, "" | "marked" | "out"]} Row label, note, and how it stands out
 */

const SMALLEST_PX = 14; // below this it scrolls
const STEP = 1.1; // from size to size; few sizes, as a browser keeps a font for each that was tried
const COLUMNS = [1, 2, 3, 4];
const CRAMPED_COLUMN_PX = 170; // at most, where no size of type lets all fit
const EVEN_IS_WORTH = 1.5; // steps
const MOST_TILES_IN_A_LINE = 5;
const LINES_AT_LEAST = 9; // of plain type, in the room's shorter side

export class View {
  #room;
  #words = "";

  /** @param {HTMLElement} room */
  constructor(room) {
    this.#room = room;
    new ResizeObserver(() => this.#fit()).observe(room, { box: "border-box" });
    document.fonts.addEventListener("loadingdone", () => this.#fit());
  }

  /** @param {Screen} screen */
  show(screen) {
    const { face, lines, rows } = screen;
    const items = rows.map((row, at) => itemFor(screen, row, at));
    const hadFocus = this.#room.contains(document.activeElement);
    this.#room.replaceChildren(
      ...lines.map(([style, text]) => (style === "tiles" ? tiles(text) : line(style, text))),
      ...(face ? [wordBoxes(face)] : []),
      ...(items.length ? [make("div", { className: "rows" }, ...items)] : []),
    );
    if (this.#room.textContent !== this.#words) this.#fit();
    this.#words = this.#room.textContent;
    const marked = items[rows.findIndex((row) => row[2] === "marked")];
    if (screen.scene === "choice") marked?.scrollIntoView({ block: "nearest" });
    if (hadFocus) marked?.focus(); // or the next Tab would pass over the new rows
  }

  /** The rows get the columns that allow the largest type, or nearly that and no gap. */
  #fit() {
    const room = this.#room;
    const count = room.querySelector(".rows")?.children.length ?? 1;
    delete room.dataset.overfull;
    const mostColumns = Math.ceil(room.clientWidth / CRAMPED_COLUMN_PX);
    let best = { columns: Math.min(count, mostColumns), steps: -1, merit: -1 };
    for (const columns of COLUMNS.filter((columns) => fillsItsColumns(count, columns))) {
      const steps = this.#largestThatFits(columns);
      const merit = steps + (count % columns ? 0 : EVEN_IS_WORTH);
      if (steps >= 0 && merit > best.merit) best = { columns, steps, merit };
    }
    if (!this.#fits(best.columns, Math.max(0, best.steps))) room.dataset.overfull = "";
  }

  /**
   * @param {number} columns
   * @returns {number} in steps above the smallest type, or -1
   */
  #largestThatFits(columns) {
    const largest = Math.min(this.#room.clientWidth, this.#room.clientHeight) / LINES_AT_LEAST;
    let low = -1;
    let high = Math.max(1, Math.ceil(Math.log(largest / SMALLEST_PX) / Math.log(STEP)));
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (this.#fits(columns, middle)) low = middle;
      else high = middle;
    }
    return low;
  }

  /**
   * @param {number} columns
   * @param {number} steps
   */
  #fits(columns, steps) {
    const room = this.#room;
    room.style.setProperty("--columns", String(columns));
    room.style.fontSize = `${SMALLEST_PX * STEP ** steps}px`;
    const parts = [...room.querySelectorAll(":scope > *, .rows > *, .rows span")];
    const isTooWide = parts.some((part) => part.scrollWidth > part.clientWidth);
    return room.scrollHeight <= room.clientHeight && !isTooWide;
  }
}

/**
 * Four rows in three columns would look worse than in two, and be no lower.
 * @param {number} count
 * @param {number} columns
 */
function fillsItsColumns(count, columns) {
  return Math.ceil(count / Math.ceil(count / columns)) === columns;
}

/**
 * @param {string} style
 * @param {string} text
 */
function line(style, text) {
  // The toy's own sentence names START, which the page has only in its preview.
  const worded = text.replace(say("screen.how_to_relay"), say("play.how_to_relay"));
  // An Arabic name at its start must not turn round one of the page's own sentences.
  const dir = /\p{Script=Latin}/u.test(text) ? "ltr" : "auto";
  return make("p", { className: style, dir }, worded);
}

/** @param {string} text loose letters, in at least two lines so that they read as no word */
function tiles(text) {
  const letters = [...text.replaceAll(" ", "")].map((letter) => make("span", {}, letter));
  const lines = [];
  for (let left = Math.max(2, Math.ceil(letters.length / MOST_TILES_IN_A_LINE)); left; left--) {
    lines.push(make("div", {}, ...letters.splice(0, Math.ceil(letters.length / left))));
  }
  return make("div", { className: "tiles" }, ...lines);
}

/**
 * @param {Screen} screen
 * @param {Row} row
 * @param {number} at
 */
function itemFor({ scene, counted }, [label, note, state], at) {
  const name = make("span", { className: /\d$/.test(label) ? "numbered" : "", dir: "auto" }, label);
  const small = make("small", {}, state === "out" ? say("play.out") : note);
  if (counted && state !== "out") small.append(icon(counted, say(`play.counted_${counted}`)));
  const item =
    scene === "choice"
      ? make("button", { type: "button", value: String(at) }, name, small)
      : make("p", { className: state === "out" ? "out" : counted }, name, small);
  item.setAttribute("aria-current", String(state === "marked"));
  return item;
}

/**
 * A word's start, middle and end, crossed out where the letters may not stand.
 * @param {string} face
 */
function wordBoxes(face) {
  const boxes = [face === "tick", false, face === "bomb"].map((isBarred) =>
    make("span", { className: isBarred ? "barred" : "" }, isBarred ? "×" : ""),
  );
  return make("p", { className: "boxes", ariaHidden: "true" }, ...boxes);
}
