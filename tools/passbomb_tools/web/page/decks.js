// The user's own decks on the set-up page: choosing one, editing it, and taking it elsewhere.

import { Faults } from "./fields.js";
import { deckIn, linkTo, MOST_LETTERS } from "./link.js";
import { byId, make, offer, say } from "./page.js";
import { cardsAsRead, printedCards } from "./preview.js";
import { read, readAtOnce } from "./reader.js";

/**
 * As `in_browser/decks.py` lists it.
 * @typedef {{file: string, place: number, count: number, isRefused: boolean}} Stored
 * @typedef {import("./link.js").Shared & Stored} Deck
 * @typedef {import("./reading.js").Reading} Reading
 */

const TYPING_MS = 700;
const LONGEST_STEM = 36;

const nameBox = byId("deck-name", HTMLInputElement);
const textBox = byId("deck-text", HTMLTextAreaElement);
const categoryMenu = byId("deck-category", HTMLSelectElement);
const fileButton = byId("deck-file", HTMLInputElement);
const linkBox = byId("deck-link", HTMLInputElement);
const cardList = byId("deck-cards");
const news = byId("deck-news");
const gift = byId("gift", HTMLDialogElement);

export class Decks {
  #firmware;
  #change;
  #faults = new Faults(textBox);
  /** @type {Deck[]} */
  #all = [];
  /** @type {Deck} the one in the editor; it has no file until something is typed */
  #deck = blank();
  /** @type {{typed: ReturnType<typeof typedNow>, reading: Reading} | null} the last */
  #read = null;
  /** @type {Promise<void> | null} */
  #underWay = null;
  #isChanged = false; // in the editor, since it was saved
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
    textBox.addEventListener("input", () => this.#saveIn(TYPING_MS));
    nameBox.addEventListener("input", () => this.#saveIn(TYPING_MS));
    categoryMenu.addEventListener("change", () => this.#saveIn(0));
    byId("deck-open").addEventListener("click", () => fileButton.click());
    fileButton.addEventListener("change", () => this.#openFile());
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
    addEventListener("hashchange", () => this.receive());
    const actions = {
      "deck-add": () => this.#add(),
      "deck-delete": () => this.#delete(),
      "deck-share": () => this.#share(),
      "deck-print": () => this.#print(),
      csv: () => this.#saveCsv(),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", async () => {
        await this.finish();
        action();
      });
    }
  }

  /** The file of the deck in the editor, if it has cards. */
  get playable() {
    return this.#deck.count ? this.#deck.file : "";
  }

  /** Saves what is still waiting for the typing to end. */
  async finish() {
    if (this.#isChanged) await this.#readTheEditor();
    this.#save();
  }

  /** @param {Deck[]} all as they are stored now, perhaps by another tab */
  list(all) {
    this.#all = all;
    if (this.#isChanged) return;
    const isUnsaved = !this.#deck.file && this.#deck.place > 0;
    const stored = all.find(({ file }) => file === this.#deck.file) ?? all[0];
    this.#show(isUnsaved || !stored ? { ...blank(), place: this.#deck.place } : stored);
  }

  /** Offers the deck that the address carries. */
  async receive() {
    const { hash } = location;
    const shared = await deckIn(hash, this.#firmware.facts.categories);
    if (shared === null) return;
    const isWhole = typeof shared !== "string";
    byId("gift-name").textContent = isWhole ? nameOf(shared) : say(shared);
    byId("gift-cards").replaceChildren(isWhole ? pleaseWait() : "");
    byId("gift-yes").hidden = true;
    gift.returnValue = "";
    gift.onclose = async () => {
      history.replaceState(null, "", location.pathname);
      await this.finish();
      if (isWhole && gift.returnValue === "yes") this.#add(shared);
    };
    if (!gift.open) gift.showModal();
    if (!isWhole) return;
    const reading = await read(this.#firmware, shared);
    if (hash !== location.hash) return;
    byId("gift-cards").replaceChildren(...cardsAsRead(reading));
    byId("gift-yes").hidden = !reading.cards.length;
  }

  /** @param {Deck} deck */
  #show(deck) {
    this.#deck = deck;
    this.#isChanged = false;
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
    byId("deck-tabs").replaceChildren(...this.#all.map((one) => this.#tab(one)));
    if (focused.startsWith("deck-tab-")) document.getElementById(focused)?.focus();
    for (const id of ["deck-share", "deck-print", "csv"]) {
      byId(id, HTMLButtonElement).disabled = !deck.count;
    }
    byId("deck-delete", HTMLButtonElement).disabled = !deck.file;
    this.#showCards();
    const { mostCards, mostBytes } = this.#firmware.facts;
    this.#faults.show(deck.isRefused ? [say("fault.too_many", mostCards, mostBytes / 1000)] : []);
  }

  /** @param {Deck} deck */
  #tab(deck) {
    const count = make("small", {}, String(deck.count));
    const properties = { id: `deck-tab-${deck.file}`, className: "button" };
    const tab = make("button", { type: "button", ...properties }, nameOf(deck), count);
    tab.setAttribute("aria-pressed", String(deck.file === this.#deck.file));
    tab.addEventListener("click", async () => {
      await this.finish();
      this.#show(this.#all.find(({ file }) => file === deck.file) ?? this.#deck);
    });
    return tab;
  }

  #showCards() {
    if (this.#isRead) cardList.replaceChildren(...cardsAsRead(this.#reading(), selectLine));
    else this.#readTheEditor();
  }

  get #isRead() {
    const typed = this.#read?.typed;
    return typed?.text === textBox.value && typed.category === categoryMenu.value;
  }

  /** Again and again, if the text changes meanwhile. */
  async #readTheEditor() {
    while (!this.#isRead) {
      const typed = typedNow();
      cardList.replaceChildren(pleaseWait());
      this.#underWay ??= read(this.#firmware, typed).then((reading) => {
        this.#read = { typed, reading };
        this.#underWay = null;
        if (this.#isRead) this.#showCards();
      });
      await this.#underWay;
    }
  }

  /** Only a page that is being left cannot wait for `readTheEditor`. */
  #reading() {
    const known = this.#isRead && this.#read?.reading;
    return known || readAtOnce(this.#firmware, typedNow());
  }

  /** @param {number} ms */
  #saveIn(ms) {
    if (textBox.value.length > MOST_LETTERS) {
      textBox.value = this.#deck.text;
      tell(say("fault.too_long"));
    }
    this.#isChanged = true;
    clearTimeout(this.#timer);
    if (ms) this.#timer = setTimeout(() => this.finish(), ms);
    else this.finish();
  }

  #save() {
    if (!this.#isChanged) return;
    const deck = { ...this.#deck, ...typedNow() };
    const reading = this.#reading();
    const isRefused = reading.faults.some(({ key }) => key.startsWith("too_many"));
    const others = this.#all.filter(({ file }) => file !== deck.file);
    const total = others.reduce((sum, { count }) => sum + count, reading.cards.length);
    const { mostDecks, mostInAll } = this.#firmware.facts;
    if (others.length >= mostDecks || total > mostInAll) {
      tell(say("fault.too_many_decks", mostDecks, mostInAll));
      return; // it stays in the editor, waiting
    }
    const file = this.#change("save_deck", deck, stemOf(deck), isRefused ? null : reading.cards);
    this.#isChanged = false; // only now, as the editor must stay until its new file is known
    this.#deck = { ...deck, file };
    this.list(this.#all);
  }

  /** @param {import("./link.js").Shared} [contents] */
  #add(contents) {
    const place = Math.max(0, ...this.#all.map((deck) => deck.place)) + 1;
    this.#show({ ...blank(), place, ...contents });
    if (contents) this.#saveIn(0);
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
    await this.finish();
    const name = file.name.replace(/\.\w+$/, "").slice(0, nameBox.maxLength);
    this.#add({ name, text, category: blank().category });
  }

  #delete() {
    const deck = this.#deck;
    this.#deck = blank();
    this.#change("remove_deck", deck.file);
    const undo = make("button", { type: "button", className: "button" }, say("decks.undo"));
    const line = tell(say("decks.deleted", nameOf(deck)), " ", undo);
    undo.addEventListener("click", async () => {
      line.remove();
      await this.finish();
      this.#show({ ...deck, file: "" });
      this.#saveIn(0);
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

  async #print() {
    await this.#readTheEditor();
    const cards = printedCards(this.#reading().cards, nameOf(this.#deck));
    byId("sheet").replaceChildren(...cards);
    print();
  }

  async #saveCsv() {
    await this.#readTheEditor();
    const csv = this.#firmware.call("csv", this.#reading().cards);
    offer(`${this.#deck.file}.csv`, csv, "text/csv");
  }
}

function typedNow() {
  return { name: nameBox.value, text: textBox.value, category: categoryMenu.value };
}

function pleaseWait() {
  return make("h3", { className: "busy" }, say("decks.reading"));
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
