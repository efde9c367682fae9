// The boxes in which a deck is typed, and its cards as they are read. It stores nothing.

import { columnQuestion } from "./columns.js";
import { MOST_LETTERS } from "./link.js";
import { byId, make, say } from "./page.js";
import { cardsAsRead, pleaseWait } from "./preview.js";
import { read, readAtOnce } from "./reader.js";

/** @typedef {import("./reading.js").Reading} Reading */

const TYPING_MS = 700;

const nameBox = byId("deck-name", HTMLInputElement);
const textBox = byId("deck-text", HTMLTextAreaElement);
const categoryMenu = byId("deck-category", HTMLSelectElement);
const cardList = byId("deck-cards");

export class Editor {
  #firmware;
  #onChange;
  #onSplit;
  /** @type {{typed: import("./link.js").Shared, reading: Reading} | null} the last */
  #read = null;
  /** @type {Promise<void> | null} */
  #underWay = null;
  #textBefore = ""; // comes back if far too much is pasted
  #shown = "";

  /**
   * @param {import("./firmware.js").Firmware} firmware
   * @param {(waitMs: number) => void} onChange told how long more typing may take to follow
   * @param {() => void} onSplit told when the decks that a column names are to be made
   */
  constructor(firmware, onChange, onSplit) {
    this.#firmware = firmware;
    this.#onChange = onChange;
    this.#onSplit = onSplit;
    textBox.addEventListener("input", () => this.#takeTheText());
    nameBox.addEventListener("input", () => onChange(TYPING_MS));
    categoryMenu.addEventListener("change", () => onChange(0));
  }

  get typed() {
    return { name: nameBox.value, text: textBox.value, category: categoryMenu.value };
  }

  /** Only a page that is being left or printed cannot wait for `finishReading`. */
  get reading() {
    return (this.#isRead && this.#read?.reading) || readAtOnce(this.#firmware, this.typed);
  }

  get #isRead() {
    const typed = this.#read?.typed;
    return typed?.text === textBox.value && typed.category === categoryMenu.value;
  }

  /** @param {import("./shelf.js").Deck} deck */
  show({ name, text, category, isDeleted }) {
    const language = document.documentElement.lang;
    const shown = JSON.stringify([language, text, category, isDeleted]);
    if (nameBox.value !== name) nameBox.value = name;
    if (textBox.value !== text) textBox.value = text;
    if (categoryMenu.lang !== language) {
      const menu = this.#firmware.facts.categories.map((one) => [say(`screen.${one}`), one]);
      categoryMenu.replaceChildren(...menu.map(([label, one]) => new Option(label, one)));
      categoryMenu.lang = language;
    }
    categoryMenu.value = category;
    this.#textBefore = text;
    nameBox.placeholder = say("decks.unnamed");
    textBox.placeholder = say(`example.${category}`);
    for (const box of [nameBox, textBox, categoryMenu]) box.disabled = isDeleted;
    if (!this.#isRead) this.finishReading();
    else if (shown !== this.#shown) this.#showCards();
  }

  /** Again and again, if the text changes meanwhile. */
  async finishReading() {
    while (!this.#isRead) {
      const typed = this.typed;
      cardList.replaceChildren(pleaseWait());
      this.#shown = "";
      this.#underWay ??= read(this.#firmware, typed).then((reading) => {
        this.#read = { typed, reading };
        this.#underWay = null;
      });
      await this.#underWay;
      if (this.#isRead && !this.#shown) this.#showCards();
    }
  }

  /** Leads to the question about the columns, if that is what keeps them back. */
  askForCards() {
    (cardList.querySelector("select") ?? textBox).focus();
  }

  #takeTheText() {
    if (textBox.value.length > MOST_LETTERS) {
      textBox.value = this.#textBefore;
      tell("deck-news", say("fault.too_long"));
      return;
    }
    this.#textBefore = textBox.value;
    this.#onChange(TYPING_MS);
  }

  #showCards() {
    const { reading, typed } = this;
    const language = document.documentElement.lang;
    this.#shown = JSON.stringify([language, typed.text, typed.category, textBox.disabled]);
    const question = reading.faults.find(({ key }) => key === "which_columns");
    if (textBox.disabled) {
      cardList.replaceChildren(...cardsAsRead(reading));
    } else if (question) {
      const words = this.#firmware.facts.headings[language];
      cardList.replaceChildren(
        ...columnQuestion(question, words, (lead) => this.#putBefore(question.line, lead)),
      );
    } else {
      const faults = reading.faults.filter(({ key }) => key !== "too_many_cards"); // said below the box
      const parts = cardsAsRead({ ...reading, faults }, selectLine);
      cardList.replaceChildren(...parts, ...this.#offerToSplit(reading));
    }
  }

  /**
   * A faulty row belongs to no deck yet, so it must be mended first.
   * @param {Reading} reading
   */
  #offerToSplit({ cards, faults }) {
    const count = new Set(cards.map(({ deck }) => deck)).size;
    if (count < 2 || faults.length) return [];
    const properties = { id: "deck-split", className: "button", onclick: this.#onSplit };
    const button = make("button", { type: "button", ...properties }, say("decks.split", count));
    return [make("div", { className: "actions" }, button)];
  }

  /**
   * @param {number} line
   * @param {string} lead
   */
  #putBefore(line, lead) {
    if (!this.#isRead) return; // she has typed on, and the line may be another
    textBox.setRangeText(lead, startOf(line), startOf(line));
    this.#textBefore = textBox.value;
    this.#onChange(0);
    byId("editor").focus({ preventScroll: true });
  }
}

/**
 * Replaces the news in one place of the view.
 * @param {"shelf-news" | "deck-news"} place
 * @param {string[]} lines
 */
export function tell(place, ...lines) {
  byId(place).replaceChildren(...lines.map((line) => make("p", {}, line)));
  if (lines.length) byId(place).scrollIntoView({ block: "nearest" });
}

/** @param {number} line from 1 */
function startOf(line) {
  const above = textBox.value.split("\n").slice(0, line - 1);
  return above.reduce((sum, text) => sum + text.length + 1, 0);
}

/** @param {number} line */
function selectLine(line) {
  const start = startOf(line);
  textBox.focus();
  textBox.setSelectionRange(start, startOf(line + 1) - 1);
  // Lines wrap, so a twin of the box measures how much text lies above this one.
  const twin = make("textarea", { value: textBox.value.slice(0, start), rows: 1 });
  textBox.after(twin);
  textBox.scrollTop = twin.scrollHeight - textBox.clientHeight / 2;
  twin.remove();
}
