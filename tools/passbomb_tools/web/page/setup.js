// The set-up page. Each change is checked by the firmware and kept at once.

import { CardBox } from "./card-box.js";
import { Faults, Field, labelOf } from "./fields.js";
import { loadFirmware } from "./firmware.js";
import { fetchPack } from "./pack.js";
import { byId, make, notify, say, speak, start } from "./page.js";
import { Store } from "./store.js";

/**
 * As `passbomb/web/set_up.py` gives them.
 * @typedef {object} Description
 * @property {import("./fields.js").Row[]} fields
 * @property {Record<string, string>} texts
 * @property {Record<string, string>} typed
 * @property {boolean} hasGame
 * @property {number} mostCards
 * @property {number} mostBytes
 * @property {number} mostPlayers
 * @property {number} longestName
 *
 * @typedef {object} Verdict
 * @property {Record<string, string>} unreadable
 * @property {Record<string, string>} clashes
 * @property {boolean} lacksDeck
 * @property {number} names how many
 * @property {Record<string, string>} effective
 */

const WIDE_BOX = "asked"; // comes first, as most own cards are questions
const TYPING_MS = 250;
const FAR_TOO_MUCH = 4; // times the limit: not even worth splitting into lines

/** Where a setting stands, if not among the other settings of play or of the Pico's parts. */
const PLACES = {
  players: ["language", "players", "names"],
  decks: ["decks"],
  build: ["wiring", "sounder"],
};

const boardMenu = byId("board", HTMLSelectElement);
const downloadButton = byId("download", HTMLButtonElement);

class SetUpPage {
  #firmware;
  #store = new Store(() => notify("notice.storage"));
  #deckFaults = new Faults(byId("card-boxes", HTMLElement));
  #imageFaults = new Faults(downloadButton);
  /** @type {Description} */
  #about;
  /** @type {Field[]} */
  #fields = [];
  /** @type {CardBox[]} */
  #boxes = [];
  #timer = 0;

  /** @param {import("./firmware.js").Firmware} firmware */
  constructor(firmware) {
    this.#firmware = firmware;
    boardMenu.append(...firmware.facts.boards.map(({ name, title }) => new Option(title, name)));
    downloadButton.after(this.#imageFaults.element);
    this.#about = this.#open();
    this.#build(this.#about.texts, this.#about.typed);
    this.#listen();
  }

  #listen() {
    byId("form", HTMLElement).addEventListener("input", ({ target }) => {
      clearTimeout(this.#timer);
      const id = target instanceof HTMLElement ? target.id : "";
      if (id === "set-language") {
        this.#build(this.#texts(), this.#typed());
        document.getElementById(id)?.focus();
      }
      if (id === "set-names") this.#countPlayers();
      this.#timer = setTimeout(() => this.#save(), TYPING_MS);
    });
    const savePending = () => this.#timer && this.#save();
    addEventListener("pagehide", savePending);
    document.addEventListener("visibilitychange", savePending);
    addEventListener("storage", () => this.#catchUp());
    addEventListener("pageshow", () => this.#catchUp());
    byId("back", HTMLElement).addEventListener("click", savePending);
    byId("try", HTMLElement).addEventListener("click", () => this.#tryIt());
    byId("csv", HTMLElement).addEventListener("click", () => this.#saveCsv());
    downloadButton.addEventListener("click", () => this.#download());
  }

  /** @returns {Description} */
  #open() {
    const { preset } = this.#firmware.facts;
    this.#firmware.call("open", this.#store.load(), preset, navigator.languages);
    return this.#firmware.call("describe");
  }

  /** Takes over what another tab has changed, and keeps the rest of what was typed here. */
  #catchUp() {
    if (!this.#store.isBehind()) return;
    const earlier = { texts: this.#texts(), typed: this.#typed() };
    const own = this.#firmware.call("describe");
    this.#about = this.#open();
    const texts = { ...earlier.texts, ...changes(own.texts, this.#about.texts) };
    this.#build(texts, { ...earlier.typed, ...changes(own.typed, this.#about.typed) });
  }

  /**
   * @param {Record<string, string>} texts
   * @param {Record<string, string>} typed
   */
  #build(texts, typed) {
    const { words, categories, boards } = this.#firmware.facts;
    speak(texts.language, words);
    document.title = `${say("play.set_up")} – passbomb`;
    boardMenu.value = typed.board ?? (boards.find(({ ready }) => ready) ?? boards[0]).name;
    this.#fields = this.#about.fields.map(
      (row) => new Field(row, texts[row.key] ?? "", categories),
    );
    const rest = new Map(this.#fields.map((field) => [field.row.key, field]));
    for (const [place, keys] of Object.entries(PLACES)) {
      fill(
        place,
        keys.flatMap((key) => rest.get(key) ?? []),
      );
      for (const key of keys) rest.delete(key);
    }
    const others = [...rest.values()];
    const ofPlay = others.filter(({ row }) => row.play);
    const ofParts = others.filter(({ row }) => !row.play);
    fill("game", ofPlay);
    fill("parts", ofParts);
    this.#boxes = [...new Set([WIDE_BOX, ...categories])].map(
      (name) => new CardBox(name, typed[name] ?? ""),
    );
    fill("card-boxes", this.#boxes);
    byId("card-boxes", HTMLElement).append(this.#deckFaults.element);
    byId("ends-game", HTMLElement).hidden = !this.#about.hasGame;
    this.#check();
  }

  #texts() {
    return Object.fromEntries(this.#fields.map((field) => [field.row.key, field.text]));
  }

  /** @returns {Record<string, string>} */
  #typed() {
    const cards = this.#boxes.map((box) => [box.category, box.text]);
    return { board: boardMenu.value, ...Object.fromEntries(cards) };
  }

  /** As with `passbomb config`, names say how many play. */
  #countPlayers() {
    const { names } = this.#checkSettings();
    const players = this.#fields.find(({ row }) => row.key === "players");
    if (players && names > 1) players.text = String(names);
  }

  #check() {
    this.#checkCards();
    this.#checkSettings();
    const board = this.#firmware.facts.boards[boardMenu.selectedIndex];
    downloadButton.hidden = !board.ready;
    byId("no-image", HTMLElement).hidden = board.ready;
    byId("no-image-text", HTMLElement).textContent = say("setup.no_image", board.title);
    byId("command", HTMLElement).textContent = `passbomb web --board ${board.name}`;
    if (!document.querySelector("#form [aria-invalid=true]")) {
      byId("mend", HTMLElement).hidden = true;
    }
  }

  #checkCards() {
    const { mostCards, mostBytes } = this.#about;
    const limits = [mostCards, mostBytes / 1000];
    const letters = this.#boxes.reduce((sum, box) => sum + box.text.length, 0);
    const isSane = letters <= FAR_TOO_MUCH * mostBytes;
    if (isSane) for (const box of this.#boxes) box.check(this.#firmware);
    const count = this.#boxes.reduce((sum, box) => sum + box.count, 0);
    const fits = isSane && count <= mostCards && this.#firmware.call("deck_bytes") <= mostBytes;
    if (fits) this.#firmware.call("keep_cards");
    this.#firmware.call("keep_typed", isSane ? this.#typed() : { board: boardMenu.value });
    this.#deckFaults.show(fits ? [] : [say("fault.too_many", ...limits)]);
    byId("card-boxes-hint", HTMLElement).textContent = say("setup.limit", ...limits);
    byId("csv", HTMLButtonElement).disabled = count === 0;
  }

  #checkSettings() {
    /** @type {Verdict} */
    const verdict = this.#firmware.call("check_settings", this.#texts());
    for (const field of this.#fields) {
      field.explain(verdict.effective[field.row.key]);
      field.faults.show(this.#faultsOf(field.row, verdict));
    }
    return verdict;
  }

  /**
   * @param {import("./fields.js").Row} row
   * @param {Verdict} verdict
   */
  #faultsOf({ key, kind, low = 0, high = 0 }, { unreadable, clashes, lacksDeck }) {
    const inEnglish = (/** @type {string} */ text) => make("small", { lang: "en" }, `${text}.`);
    if (key in unreadable) {
      const { mostPlayers, longestName } = this.#about;
      const values = kind === "names" ? [mostPlayers, longestName] : [low, high];
      return [say(`fault.${kind}`, ...values) || inEnglish(unreadable[key])];
    }
    if (key in clashes) {
      const others = Object.keys(clashes).filter((k) => k !== key && clashes[k] === clashes[key]);
      const lead = others.length ? say("fault.clash", others.map(labelOf).join(", ")) : "";
      return [lead || say("fault.unfit"), inEnglish(clashes[key])];
    }
    return kind === "decks" && lacksDeck ? [say("fault.no_deck")] : [];
  }

  #save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#catchUp();
    this.#check();
    this.#store.save(this.#firmware.call("kept"));
  }

  /**
   * Otherwise it leads to the first fault.
   * @param {string} part the id of the part of the form that must be right
   */
  #isRight(part = "form") {
    this.#save();
    const wrong = document.querySelector(
      `#${part}[aria-invalid=true], #${part} [aria-invalid=true]`,
    );
    byId("mend", HTMLElement).hidden = !wrong;
    if (!(wrong instanceof HTMLElement)) return true;
    wrong.closest("details")?.setAttribute("open", "");
    wrong.focus({ preventScroll: true });
    document.getElementById(`${wrong.id}-faults`)?.scrollIntoView({ block: "center" });
    return false;
  }

  #tryIt() {
    if (!this.#isRight()) return;
    this.#firmware.call("end_game");
    this.#store.save(this.#firmware.call("kept"));
    location.assign("./");
  }

  #saveCsv() {
    if (this.#isRight("card-boxes")) offer("my-cards.csv", this.#firmware.call("csv"), "text/csv");
  }

  async #download() {
    this.#imageFaults.show([]);
    if (!this.#isRight()) return;
    const board = boardMenu.value;
    downloadButton.disabled = true;
    const ready = await fetchPack(`${board}.bin`).catch(() => null);
    downloadButton.disabled = false;
    if (!ready) {
      this.#imageFaults.show([say("fault.no_download")]);
    } else if (this.#isRight()) {
      this.#firmware.install(ready);
      this.#firmware.call("personalise_image");
      const image = this.#firmware.read("image/image.uf2");
      offer(`passbomb-${board}.uf2`, image, "application/octet-stream");
    }
  }
}

/**
 * @param {string} id
 * @param {{element: HTMLElement}[]} parts
 */
function fill(id, parts) {
  byId(id, HTMLElement).replaceChildren(...parts.map(({ element }) => element));
}

/**
 * @param {Record<string, string>} before
 * @param {Record<string, string>} after
 */
function changes(before, after) {
  return Object.fromEntries(Object.entries(after).filter(([key, text]) => before[key] !== text));
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
function offer(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

start(async () => {
  new SetUpPage(await loadFirmware("set_up"));
});
