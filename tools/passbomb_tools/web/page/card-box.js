// The box for one category's own cards.

import { Faults } from "./fields.js";
import { make, say } from "./page.js";
import { readCards, worded } from "./reading.js";

const REMARKS_LISTED = 5;
const CARDS_SHOWN = 3;

export class CardBox {
  #area;
  #count;
  #faults;
  #read = make("div", { className: "read" });
  /** Of the good cards, and without limit where there are too many to read. */
  count = 0;
  /** @type {string | null} */
  #checked = null;

  /**
   * @param {string} category
   * @param {string} text
   */
  constructor(category, text) {
    this.category = category;
    const id = `cards-${category}`;
    const placeholder = say(`example.${category}`);
    this.#area = make("textarea", { id, value: text, rows: 3, placeholder, wrap: "off" });
    this.#area.spellcheck = false;
    this.#faults = new Faults(this.#area);
    this.#count = make("span", { className: "count" });
    this.element = make(
      "div",
      { className: `field cards ${category}` },
      make("label", { htmlFor: id }, say(`screen.${category}`)),
      this.#count,
      this.#area,
      make("p", { id: `${id}-hint`, className: "hint" }, say(`paper.categories.${category}.hint`)),
      this.#faults.element,
      this.#read,
    );
  }

  get text() {
    return this.#area.value;
  }

  /** @param {import("./firmware.js").Firmware} firmware */
  check(firmware) {
    if (this.#checked === this.text) return;
    this.#checked = this.text;
    const { cards: all, faults, notes } = readCards(firmware, this.text, this.category);
    const cards = all.filter(({ category }) => category === this.category);
    for (const { category, row, column } of all.filter((card) => card.category !== this.category)) {
      faults.push({ key: "belongs_elsewhere", fields: [say(`screen.${category}`)], row, column });
    }
    faults.sort((one, other) => one.row - other.row);
    firmware.call("set_cards", this.category, cards);
    this.count = faults[0]?.key.startsWith("too_many") ? Infinity : cards.length;
    this.#count.textContent = cards.length ? String(cards.length) : "";
    this.#faults.show(this.#listed(faults));
    const shown = cards.slice(0, CARDS_SHOWN).map(({ text, answers }) => {
      return make("li", {}, make("b", {}, text), ` ${answers.join(" · ")}`);
    });
    const noted = this.#listed(notes).map((note) => make("p", { className: "hint" }, note));
    this.#read.replaceChildren(...noted, make("ul", {}, ...shown));
  }

  /** @param {import("./reading.js").Remark[]} remarks */
  #listed(remarks) {
    /** @type {(string | Node)[]} */
    const shown = remarks.slice(0, REMARKS_LISTED).map((remark) => {
      if (!remark.row) return worded(remark);
      const link = make("button", { type: "button" }, say("fault.line", remark.row));
      link.addEventListener("click", () => this.#select(remark.row));
      return make("span", {}, link, ` ${worded(remark)}`);
    });
    if (remarks.length > shown.length) shown.push(say("fault.more", remarks.length - shown.length));
    return shown;
  }

  /** @param {number} number of the line */
  #select(number) {
    const lines = this.text.split("\n");
    const begin = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    this.#area.focus();
    this.#area.setSelectionRange(begin, begin + (lines[number - 1] ?? "").length);
    this.#area.scrollTop = ((number - 2) * this.#area.scrollHeight) / lines.length;
  }
}
