// My decks: which one is open, saving it as it is typed, and adding, deleting and restoring.

import { deckInLink, decksInFile } from "./arrivals.js";
import { backUp } from "./backup.js";
import { freeName, nameOf, stemOf } from "./deck-names.js";
import { Editor, tell } from "./editor.js";
import { Faults } from "./fields.js";
import { LONGEST_NAME } from "./link.js";
import { byId, say } from "./page.js";
import { onPaper } from "./preview.js";
import { share } from "./share.js";
import { EMPTY_SHELF, showShelf } from "./shelf.js";

/**
 * @typedef {import("./shelf.js").Deck} Deck
 * @typedef {import("./link.js").Shared} Shared
 */

const fileButton = byId("deck-file", HTMLInputElement);

export class Decks {
  #firmware;
  #store;
  #change;
  #editor;
  #faults = new Faults(byId("deck-text"));
  #shelf = EMPTY_SHELF;
  #lacksCards = false;
  /** @type {Deck | null} the one in the editor */
  #deck = null;
  #isChanged = false; // in the editor, since it was saved
  #timer = 0;

  /**
   * @param {import("./firmware.js").Firmware} firmware
   * @param {import("./store.js").Store} store
   * @param {import("./firmware.js").Firmware["call"]} change a call whose result is kept and shown
   */
  constructor(firmware, store, change) {
    this.#firmware = firmware;
    this.#store = store;
    this.#change = change;
    this.#editor = new Editor(
      firmware,
      (ms) => this.#saveIn(ms),
      () => this.#do(() => this.#split()),
    );
    byId("deck-text").after(this.#faults.element);
    this.#listen();
  }

  #listen() {
    const actions = {
      try: () => this.#tryIt(),
      "deck-add": () => this.#begin(),
      "deck-delete": () => this.#setDeleted(true),
      "deck-undo": () => this.#setDeleted(false),
      "deck-erase": () => this.#erase(),
      "deck-share": () => share(this.#open),
      "deck-print": () => print(),
      "deck-save": () => backUp(this.#firmware, this.#open, this.#editor.reading),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", ({ detail: taps }) => taps < 2 && this.#do(action));
    }
    byId("shelf").addEventListener("click", ({ target }) => {
      const file = target instanceof Element && target.closest("button")?.value;
      if (file) this.#do(() => this.#choose(file));
    });
    byId("shelf").addEventListener("change", ({ target }) => {
      if (target === fileButton) this.#openFile();
      else if (target instanceof HTMLInputElement)
        this.#change("tick", target.value, target.checked);
    });
    byId("deck-open").addEventListener("click", () => fileButton.click());
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
    addEventListener("beforeprint", () => this.#putOnPaper());
    addEventListener("afterprint", () => byId("sheet").replaceChildren());
  }

  /** Saves what is still waiting for the typing to end. */
  async finish() {
    if (this.#isChanged) await this.#editor.finishReading();
    this.#save();
  }

  /**
   * Shows the decks as they are stored now, perhaps by another tab.
   * @param {import("./shelf.js").Shelf} shelf
   * @param {boolean} lacksCards whether the settings leave no card of the ticked decks
   */
  refresh(shelf, lacksCards) {
    this.#shelf = shelf;
    this.#lacksCards = lacksCards;
    this.#show();
  }

  /** For a page that has opened or changed its view. The address may carry a deck. */
  async arrive() {
    tell("shelf-news");
    tell("deck-news");
    const shared = await deckInLink(this.#firmware);
    if (shared) this.#do(() => this.#add([shared]));
  }

  /** @param {() => unknown} action needs what was typed to be saved, and outdates all news */
  async #do(action) {
    await this.#editor.finishReading();
    this.#save();
    tell("shelf-news");
    tell("deck-news");
    await action();
  }

  get #kept() {
    return this.#shelf.decks.filter(({ isDeleted }) => !isDeleted);
  }

  get #open() {
    return this.#deck ?? this.#blank();
  }

  #show() {
    if (!this.#isChanged) {
      const file = this.#deck?.file ?? this.#store.openDeck;
      const stored = this.#shelf.decks.find((deck) => deck.file === file);
      if (this.#deck?.file !== "") this.#deck = stored ?? this.#kept[0] ?? null;
      this.#editor.show(this.#open);
    }
    const { file, text, count, isRefused, isDeleted } = this.#open;
    showShelf(this.#shelf, file, this.#lacksCards);
    for (const [id, isOfUse] of Object.entries({
      share: text,
      print: count,
      save: text,
      delete: file,
    })) {
      byId(`deck-${id}`, HTMLButtonElement).disabled = !isOfUse && !this.#isChanged;
    }
    byId("deck-actions").hidden = isDeleted;
    byId("deck-deleted").hidden = !isDeleted;
    byId("deck-deleted-text").textContent = say("decks.deleted", nameOf(this.#open));
    const { mostCards, mostBytes, mostInAll } = this.#firmware.facts;
    const tooMany = say("fault.too_many", mostCards, mostBytes / 1000, mostInAll);
    this.#faults.show(isRefused ? [tooMany] : []);
    this.#showWhetherSaved();
  }

  #showWhetherSaved() {
    let state = this.#store.isSafe ? "saved" : "not_saved";
    if (!this.#open.file || this.#open.isDeleted) state = "";
    if (this.#isChanged) state = "saving";
    byId("deck-saved").className = state;
    byId("deck-saved").textContent = say(`decks.${state}`);
  }

  /** @param {number} ms */
  #saveIn(ms) {
    const wasSaved = !this.#isChanged;
    this.#isChanged = true;
    tell("deck-news");
    if (wasSaved) this.#show();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.finish(), ms);
  }

  /** Her text is always saved. Its cards replace the earlier ones unless they are too many. */
  #save() {
    if (!this.#isChanged) return;
    const deck = { ...this.#open, ...this.#editor.typed };
    const { cards, faults } = this.#editor.reading;
    const others = this.#kept.filter(({ file }) => file !== deck.file);
    const total = others.reduce((sum, { count }) => sum + count, cards.length);
    const areTooMany =
      total > this.#firmware.facts.mostInAll || faults.some(({ key }) => key === "too_many_cards");
    const dealt = areTooMany ? null : cards;
    const file = this.#change("save_deck", deck, stemOf(deck), deck.isDeleted ? [] : dealt);
    this.#isChanged = false; // only now, as the editor must stay until its new file is known
    this.#deck = { ...deck, file };
    this.#store.openDeck = file;
    this.#show();
  }

  /** @param {string} file */
  #choose(file) {
    // If it is not found, it is the open one, which has just been renamed.
    this.#deck = this.#shelf.decks.find((deck) => deck.file === file) ?? this.#open;
    this.#store.openDeck = this.#deck.file;
    this.#show();
    byId("editor").focus({ preventScroll: true });
    byId("deck-name").scrollIntoView({ block: "nearest" });
  }

  /** @returns {Deck} */
  #blank() {
    const place = Math.max(0, ...this.#shelf.decks.map((deck) => deck.place)) + 1;
    const flags = { isRefused: false, isDeleted: false };
    return { file: "", word: "", name: "", text: "", category: "asked", place, count: 0, ...flags };
  }

  /**
   * Otherwise it says so.
   * @param {number} more decks
   * @param {"shelf-news" | "deck-news"} place
   */
  #hasRoomFor(more, place) {
    const { mostDecks } = this.#firmware.facts;
    const hasRoom = this.#kept.length + more <= mostDecks;
    if (!hasRoom) tell(place, say("fault.too_many_decks", mostDecks));
    return hasRoom;
  }

  #begin() {
    if (!this.#hasRoomFor(1, "shelf-news")) return;
    this.#deck = this.#blank();
    this.#show();
    byId("deck-name").focus();
  }

  /** @param {Deck} deck is saved with its cards, and stays open */
  async #put(deck) {
    this.#deck = deck;
    this.#editor.show(deck);
    this.#isChanged = true;
    await this.finish();
  }

  /**
   * One that she has already is only opened.
   * @param {Shared[]} decks
   */
  async #add(decks) {
    /** @param {Shared} one */
    const twinOf = (one) => this.#kept.find((deck) => areTheSame(deck, one));
    const fresh = decks.filter((one) => !twinOf(one));
    if (!this.#hasRoomFor(fresh.length, "shelf-news")) return;
    const twins = decks.flatMap((one) => twinOf(one) ?? []);
    const files = [];
    for (const one of fresh) {
      await this.#put({ ...this.#blank(), ...one, name: freeName(one.name, this.#kept) });
      files.push(this.#open.file);
    }
    this.#choose(files[0] ?? twins[0].file);
    tell("shelf-news", ...twins.map((deck) => say("decks.have_it", nameOf(deck))));
  }

  async #openFile() {
    const file = fileButton.files?.[0];
    if (!file) return;
    tell("shelf-news", say("decks.reading"));
    const found = await decksInFile(this.#firmware, file);
    fileButton.value = "";
    this.#do(() => {
      if (typeof found === "string") return tell("shelf-news", found);
      return found.length && this.#add(found);
    });
  }

  /** Makes a deck of each name in the column of decks. The table itself goes among the deleted. */
  async #split() {
    const { cards } = this.#editor.reading;
    const decks = [...new Set(cards.map(({ deck }) => deck))].map((name) => {
      const own = cards.filter(({ deck }) => deck === name).map((card) => ({ ...card, deck: "" }));
      const text = this.#firmware.call("csv", own);
      return { name: (name || this.#open.name).slice(0, LONGEST_NAME), text, category: "asked" };
    });
    if (!this.#hasRoomFor(decks.length - 1, "deck-news")) return;
    await this.#put({ ...this.#open, isDeleted: true });
    await this.#add(decks);
  }

  /** @param {boolean} isDeleted */
  async #setDeleted(isDeleted) {
    if (!isDeleted && !this.#hasRoomFor(1, "deck-news")) return;
    await this.#put({ ...this.#open, isDeleted });
    byId(isDeleted ? "deck-undo" : "editor").focus({ preventScroll: !isDeleted });
  }

  #erase() {
    if (!confirm(say("decks.really_erase"))) return;
    this.#change("erase_deleted_decks");
    byId("deck-add").focus();
  }

  #tryIt() {
    const { file, count } = this.#open;
    if (count) return location.assign(`./?deck=${file}`);
    tell("deck-news", say("decks.no_cards"));
    this.#editor.askForCards();
  }

  /** The browser's own command to print comes here too. Other views print as they are. */
  #putOnPaper() {
    const cards = byId("view-decks").hidden ? [] : this.#editor.reading.cards;
    const sheets = cards.length ? onPaper(cards, nameOf(this.#editor.typed)) : [];
    byId("sheet").replaceChildren(...sheets);
  }
}

/**
 * Whatever she has named it since. A box makes every line end alike.
 * @param {Shared} kept
 * @param {Shared} other
 */
function areTheSame(kept, other) {
  return kept.category === other.category && kept.text === other.text.replace(/\r\n?/g, "\n");
}
