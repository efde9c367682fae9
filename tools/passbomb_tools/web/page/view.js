// The toy's screen in real type, as large as its room allows.

import { make } from "./page.js";

/**
 * As `in_browser/view.py` gives it.
 * @typedef {object} Screen
 * @property {string} screen the name of its class
 * @property {string} category
 * @property {string} face of the Original die
 * @property {[string, string][]} lines the style and the text of each
 * @property {[string, string, boolean][]} rows label, note, and whether it is marked
 * @property {boolean} canChoose whether the rows are choices
 * @property {[string, string]} keys what START and SELECT do
 * @property {string} spoken the card, while it waits to be read aloud
 */

const SMALLEST_PX = 15; // below this it scrolls
const STEP = 1.1; // from size to size; few sizes, as a browser keeps a font for each that was tried
const MOST_COLUMNS = 4;
const TILE_EM = 1.37; // a letter's tile and its gap, as in view.css
const LINES_AT_LEAST = 8; // of plain type, in the room's shorter side

export class View {
  #element;
  #layout = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    new ResizeObserver(() => this.#fit()).observe(element, { box: "border-box" });
    document.fonts.addEventListener("loadingdone", () => this.#fit());
  }

  /** @param {Screen} screen */
  show({ screen, face, lines, rows, canChoose }) {
    const parts = lines.map(([style, text]) => {
      if (style !== "tiles") return make("p", { className: style }, text);
      const tiles = [...text.replaceAll(" ", "")].map((letter) => make("span", {}, letter));
      const element = make("p", { className: style }, ...tiles);
      element.style.width = `${Math.ceil(tiles.length / 2) * TILE_EM}em`;
      return element;
    });
    const items = rows.map(([label, note, isMarked], at) => {
      const className = /\d$/.test(label) ? "numbered" : "";
      const texts = [make("span", { className }, label), make("small", {}, note)];
      const item = canChoose
        ? make("button", { type: "button", value: String(at) }, ...texts)
        : make("p", {}, ...texts);
      item.setAttribute("aria-current", String(isMarked));
      return item;
    });
    const most = rows.length === MOST_COLUMNS ? 2 : MOST_COLUMNS; // two by two allows larger type
    const columns = Math.ceil(rows.length / Math.ceil(rows.length / most));
    const list = make("div", { className: "rows" }, ...items);
    list.style.gridTemplateColumns = `repeat(${columns || 1}, 1fr)`;
    const hadFocus = this.#element.contains(document.activeElement);
    this.#element.dataset.screen = screen;
    this.#element.replaceChildren(
      ...parts,
      ...(face ? [wordBoxes(face)] : []),
      ...(items.length ? [list] : []),
    );
    const layout = this.#element.textContent;
    if (layout !== this.#layout) this.#fit();
    this.#layout = layout;
    const marked = items[rows.findIndex((row) => row[2])];
    marked?.scrollIntoView({ block: "nearest" });
    if (hadFocus) marked?.focus(); // or the next Tab would pass over the new rows
  }

  #fit() {
    const room = this.#element;
    /** @param {number} steps */
    const fits = (steps) => {
      room.style.fontSize = `${SMALLEST_PX * STEP ** steps}px`;
      const isTooWide = [...room.children].some((part) => part.scrollWidth > part.clientWidth);
      return room.scrollHeight <= room.clientHeight && !isTooWide;
    };
    delete room.dataset.overfull;
    const largest = Math.min(room.clientWidth, room.clientHeight) / LINES_AT_LEAST;
    let low = 0;
    let high = Math.ceil(Math.log(largest / SMALLEST_PX) / Math.log(STEP));
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (fits(middle)) low = middle;
      else high = middle;
    }
    if (!fits(low)) room.dataset.overfull = "";
  }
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
