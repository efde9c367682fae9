// The user's own decks on the set-up page: choosing one, editing it, and taking it elsewhere.

import { Faults } from "./fields.js";
import { deckIn, linkTo, MOST_LETTERS } from "./link.js";
import { byId, make, offer, say } from "./page.js";
import { cardsAsRead, printedCards } from "./preview.js";
import { readCards } from "./reading.js";

/**
 * As `passbomb/web/decks.py` lists it.
 * @typedef {{file: string, place: number, count: number, isRefused: boolean}} Stored
 * @typedef {import("./link.js").Shared & Stored} Deck
 * @typedef {import("./reading.js").Reading} Reading
 */

const TYPING_MS = 700; // reading a long list takes seconds
const LONGEST_STEM = 36;

const nameBox = byId("deck-name", HTMLInputElement);
const textBox = byId("deck-text", HTMLTextAreaElement);
const categoryMenu = byId("deck-category", HTMLSelectElement);
const fileButton = byId("deck-file", HTMLInputElement);
const linkBox = byId("deck-link", HTMLInputElement);
const news = byId("deck-news", HTMLElement);
const gift = byId("gift", HTMLDialogElement);

export class Decks {
  #firmware;
  #change;
  #faults = new Faults(textBox);
  /** @type {Deck[]} */
  #all = [];
  /** @type {Deck} the one in the editor; it has no file until something is typed */
  #deck = blank();
  /** @type {{of: string, reading: Reading} | null} */
  #read = null;
  #timer = 0;
  #shown = "";

  /**
   * @param {import("./firmware.js").Firmware} firmware
   * @param {import("./firmware.js").Firmware["call"]} change a call whose result is kept and shown
   */
  constructor(firmware, change) {
    this.#firmware = firmware;
    this.#change = change;
    textBox.after(this.#faults.element);
    textBox.addEventListener("input", () => this.#saveSoon());
    nameBox.addEventListener("input", () => this.#saveSoon());
    categoryMenu.addEventListener("change", () => this.#save());
    fileButton.addEventListener("change", () => this.#openFile());
    addEventListener("pagehide", () => this.finish());
    document.addEventListener("visibilitychange", () => this.finish());
    addEventListener("hashchange", () => this.receive());
    const actions = {
      "deck-add": () => this.#add(),
      "deck-open": () => fileButton.click(),
      "deck-delete": () => this.#delete(),
      "deck-share": () => this.#share(),
      "deck-print": () => this.#print(),
      csv: () => this.#saveCsv(),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id, HTMLElement).addEventListener("click", () => {
        this.finish();
        action();
      });
    }
  }

  /** The file of the deck in the editor, if it has cards. */
  get playable() {
    return this.#deck.count ? this.#deck.file : "";
  }

  /** Saves what is still waiting for the typing to end. */
  finish() {
    if (this.#timer) this.#save();
  }

  /** @param {Deck[]} all as they are stored now, perhaps by another tab */
  list(all) {
    this.#all = all;
    if (this.#timer) return;
    const isUnsaved = !this.#deck.file && this.#deck.place > 0;
    const stored = all.find(({ file }) => file === this.#deck.file) ?? all[0];
    this.#show(isUnsaved || !stored ? { ...blank(), place: this.#deck.place } : stored);
  }

  /** Offers the deck that the address carries. */
  async receive() {
    const shared = await deckIn(location.hash, this.#firmware.facts.categories);
    if (shared === null) return;
    const isWhole = typeof shared !== "string";
    const reading = isWhole ? read(this.#firmware, shared.text, shared.category) : null;
    byId("gift-name", HTMLElement).textContent = isWhole ? nameOf(shared) : say(shared);
    byId("gift-cards", HTMLElement).replaceChildren(...(reading ? cardsAsRead(reading) : []));
    byId("gift-yes", HTMLElement).hidden = !reading?.cards.length;
    gift.returnValue = "";
    gift.onclose = () => {
      history.replaceState(null, "", location.pathname);
      if (isWhole && gift.returnValue === "yes") this.#add(shared);
    };
    if (!gift.open) gift.showModal();
  }

  /** @param {Deck} deck */
  #show(deck) {
    this.#deck = deck;
    const shown = JSON.stringify([document.documentElement.lang, deck, this.#all]);
    if (shown === this.#shown) return; // a button that is replaced under the finger gets no click
    this.#shown = shown;
    const menu = this.#firmware.facts.categories.map(
      (one) => new Option(say(`screen.${one}`), one),
    );
    categoryMenu.replaceChildren(...menu);
    categoryMenu.value = deck.category;
    if (nameBox.value !== deck.name) nameBox.value = deck.name;
    if (textBox.value !== deck.text) textBox.value = deck.text;
    nameBox.placeholder = say("decks.unnamed");
    textBox.placeholder = say(`example.${deck.category}`);
    linkBox.hidden = true;
    const focused = document.activeElement?.id ?? "";
    byId("deck-tabs", HTMLElement).replaceChildren(...this.#all.map((one) => this.#tab(one)));
    if (focused.startsWith("deck-tab-")) document.getElementById(focused)?.focus();
    for (const id of ["deck-share", "deck-print", "csv"]) {
      byId(id, HTMLButtonElement).disabled = !deck.count;
    }
    byId("deck-delete", HTMLButtonElement).disabled = !deck.file;
    byId("deck-cards", HTMLElement).replaceChildren(...cardsAsRead(this.#reading(), selectLine));
    const { mostCards, mostBytes } = this.#firmware.facts;
    this.#faults.show(deck.isRefused ? [say("fault.too_many", mostCards, mostBytes / 1000)] : []);
  }

  /** @param {Deck} deck */
  #tab(deck) {
    const count = make("small", {}, String(deck.count));
    const properties = { id: `deck-tab-${deck.file}`, className: "button" };
    const tab = make("button", { type: "button", ...properties }, nameOf(deck), count);
    tab.setAttribute("aria-pressed", String(deck.file === this.#deck.file));
    tab.addEventListener("click", () => {
      this.finish();
      this.#show(this.#all.find(({ file }) => file === deck.file) ?? this.#deck);
    });
    return tab;
  }

  #reading() {
    const of = `${categoryMenu.value} ${textBox.value}`;
    if (this.#read?.of !== of) {
      this.#read = { of, reading: read(this.#firmware, textBox.value, categoryMenu.value) };
    }
    return this.#read.reading;
  }

  #saveSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), TYPING_MS);
  }

  #save() {
    clearTimeout(this.#timer);
    if (textBox.value.length > MOST_LETTERS) {
      textBox.value = this.#deck.text;
      tell(say("fault.too_long"));
    }
    const typed = { name: nameBox.value, text: textBox.value, category: categoryMenu.value };
    const deck = { ...this.#deck, ...typed };
    const reading = this.#reading();
    const isRefused = reading.faults.some(({ key }) => key.startsWith("too_many"));
    const others = this.#all.filter(({ file }) => file !== deck.file);
    const total = others.reduce((sum, { count }) => sum + count, reading.cards.length);
    const { mostDecks, mostInAll } = this.#firmware.facts;
    if (others.length >= mostDecks || total > mostInAll) {
      tell(say("fault.too_many_decks", mostDecks, mostInAll));
      return; // it stays in the editor, waiting
    }
    this.#timer = -1; // the editor stays as it is, until the deck's new file is known
    const file = this.#change("save_deck", deck, stemOf(deck), isRefused ? null : reading.cards);
    this.#timer = 0;
    this.#deck = { ...deck, file };
    this.list(this.#all);
    navigator.storage?.persist?.();
  }

  /** @param {import("./link.js").Shared} [contents] */
  #add(contents) {
    const place = Math.max(0, ...this.#all.map((deck) => deck.place)) + 1;
    this.#show({ ...blank(), place, ...contents });
    if (contents) this.#save();
    nameBox.focus();
  }

  async #openFile() {
    const file = fileButton.files?.[0];
    if (!file) return;
    const bytes = await file.slice(0, MOST_LETTERS + 1).arrayBuffer();
    fileButton.value = "";
    if (bytes.byteLength > MOST_LETTERS) return tell(say("fault.too_long"));
    const text = new TextDecoder().decode(bytes);
    if (/[\0\ufffd]/.test(text)) return tell(say("fault.not_text", file.name));
    const name = file.name.replace(/\.\w+$/, "").slice(0, nameBox.maxLength);
    this.#add({ name, text, category: blank().category });
  }

  #delete() {
    const deck = this.#deck;
    this.#deck = blank();
    this.#change("remove_deck", deck.file);
    const undo = make("button", { type: "button", className: "button" }, say("decks.undo"));
    const line = tell(say("decks.deleted", nameOf(deck)), " ", undo);
    undo.addEventListener("click", () => {
      this.finish();
      line.remove();
      this.#show({ ...deck, file: "" });
      this.#save();
      nameBox.focus();
    });
    undo.focus();
  }

  async #share() {
    linkBox.value = await linkTo(this.#deck);
    linkBox.hidden = false;
    linkBox.select();
    await navigator.clipboard?.writeText(linkBox.value).then(
      () => tell(say("decks.copied")),
      () => {}, // it can be copied from its box
    );
  }

  #print() {
    const cards = printedCards(this.#reading().cards, nameOf(this.#deck));
    byId("sheet", HTMLElement).replaceChildren(...cards);
    print();
  }

  #saveCsv() {
    const csv = this.#firmware.call("csv", this.#reading().cards);
    offer(`${this.#deck.file}.csv`, csv, "text/csv");
  }
}

/**
 * Asked is also the reader's own guess. Left to guess, it heeds rows such as "famous: QZ".
 * @type {typeof readCards}
 */
function read(firmware, text, category) {
  const reading = readCards(firmware, text, category === "asked" ? "" : category);
  return { ...reading, notes: reading.notes.filter(({ key }) => key !== "taken_as_asked") };
}

/** @returns {Deck} */
function blank() {
  return { file: "", name: "", text: "", category: "asked", place: 0, count: 0, isRefused: false };
}

/** @param {{name: string}} deck */
export function nameOf({ name }) {
  return name.trim() || say("decks.unnamed");
}

/**
 * The start of its file's name. Only plain letters are safe everywhere.
 * @param {Deck} deck
 */
function stemOf({ name }) {
  const plain = name.toLowerCase().replaceAll("ß", "ss").normalize("NFKD").replace(/\p{M}/gu, "");
  return (plain.match(/[a-z0-9]+/g) ?? ["my", "cards"]).join("-").slice(0, LONGEST_STEM);
}

/**
 * It replaces earlier news, but not an offer to undo.
 * @param {(string | Node)[]} parts
 */
function tell(...parts) {
  for (const line of news.querySelectorAll("p:not(:has(button))")) line.remove();
  const line = news.appendChild(make("p", { className: "warning" }, ...parts));
  line.scrollIntoView({ block: "nearest" });
  return line;
}

/** @param {number} number from 1 */
function selectLine(number) {
  const lines = textBox.value.split("\n");
  const begin = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  textBox.focus();
  textBox.setSelectionRange(begin, begin + (lines[number - 1] ?? "").length);
  textBox.scrollTop = ((number - 2) * textBox.scrollHeight) / lines.length;
}
