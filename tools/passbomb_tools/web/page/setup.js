// The set-up page. Each change is checked by the firmware and kept at once.

import { Decks, nameOf } from "./decks.js";
import { Faults, Form, leadToFault } from "./fields.js";
import { loadFirmware } from "./firmware.js";
import { fetchPack } from "./pack.js";
import { byId, notify, offer, say, speak, start } from "./page.js";
import { Store } from "./store.js";

/** @typedef {import("./fields.js").Row} Row */

/** Where a setting stands, if not among the other settings of play or of the Pico's parts. */
const PLACES = {
  players: ["language", "players", "names"],
  dealt: ["decks"],
  build: ["sounder"],
};
const WITHOUT_A_FIELD = ["mode", "wiring"]; // the game and the board choose them
const SETTINGS = "#players, #game, #dealt, #build, #parts";

const boardMenu = byId("board", HTMLSelectElement);
const downloadButton = byId("download", HTMLButtonElement);

class SetUpPage {
  #firmware;
  #store = new Store(() => notify("notice.storage"));
  #imageFaults = new Faults(downloadButton);
  #form = new Form(
    (typed, isFinal) => this.#keep("form", typed, isFinal),
    (language, rows, place) => this.#layOut(language, rows, place),
  );
  #decks;

  /** @param {import("./firmware.js").Firmware} firmware */
  constructor(firmware) {
    this.#firmware = firmware;
    this.#decks = new Decks(firmware, (method, ...values) => {
      const result = this.#keep(method, ...values);
      this.#refresh(false);
      return result;
    });
    boardMenu.append(...firmware.facts.boards.map(({ name, title }) => new Option(title, name)));
    downloadButton.after(this.#imageFaults.element);
    this.#open();
    this.#refresh();
    this.#listen();
    this.#decks.receive();
  }

  #listen() {
    for (const type of ["storage", "pageshow"]) {
      addEventListener(type, () => this.#store.isBehind() && this.#refresh(false));
    }
    for (const id of ["players", "game", "dealt"]) {
      byId(id).addEventListener("change", () => this.#refresh());
    }
    boardMenu.addEventListener("change", () => {
      const { model, wiring } = this.#board;
      this.#keep("choose_model", model);
      this.#form.update({ wiring });
      this.#refresh();
    });
    byId("try").addEventListener("click", () => this.#tryIt());
    downloadButton.addEventListener("click", () => this.#download());
  }

  get #board() {
    return this.#firmware.facts.boards[boardMenu.selectedIndex];
  }

  #open() {
    const { preset } = this.#firmware.facts;
    this.#firmware.call("open", this.#store.load(), preset, navigator.languages);
  }

  /**
   * Makes a call on top of what another tab has saved, and saves what it changes.
   * @type {import("./firmware.js").Firmware["call"]}
   */
  #keep(method, ...values) {
    if (this.#store.isBehind()) this.#open();
    const result = this.#firmware.call(method, ...values);
    const changed = this.#firmware.call("kept");
    if (changed) this.#store.save(changed);
    return result;
  }

  #refresh(isFinal = true) {
    const rows = this.#form.update({}, isFinal);
    /** @type {{decks: import("./decks.js").Deck[], leftOut: string[], model: string}} */
    const { decks, leftOut, model } = this.#firmware.call("describe");
    this.#decks.list(decks);
    const names = decks.filter(({ file }) => leftOut.includes(file)).map(nameOf);
    byId("left-out").textContent = say("setup.left_out", names.join(", "));
    byId("left-out").hidden = !names.length;
    this.#showBoard(rows.find(({ key }) => key === "wiring")?.effective, model);
  }

  /**
   * @param {string} language
   * @param {Row[]} rows
   * @param {(row: Row) => HTMLElement} place
   */
  #layOut(language, rows, place) {
    speak(language, this.#firmware.facts.words);
    document.title = `${say("play.set_up")} – passbomb`;
    const placed = [...Object.values(PLACES).flat(), ...WITHOUT_A_FIELD];
    const others = rows.filter(({ key }) => !placed.includes(key));
    for (const [id, keys] of Object.entries(PLACES)) {
      const fields = keys.flatMap((key) => rows.filter((row) => row.key === key));
      byId(id).replaceChildren(...fields.map(place));
    }
    byId("game").replaceChildren(...others.filter(({ play }) => play).map(place));
    byId("parts").replaceChildren(...others.filter(({ play }) => !play).map(place));
  }

  /**
   * @param {string | undefined} wiring
   * @param {string} model
   */
  #showBoard(wiring, model) {
    const suiting = this.#firmware.facts.boards.filter((board) => board.wiring === wiring);
    const chosen = suiting.find((board) => board.model === model);
    const board = chosen ?? suiting.find(({ images }) => images) ?? suiting[0];
    boardMenu.value = board.name;
    downloadButton.hidden = !board.images;
    byId("no-image").hidden = Boolean(board.images);
    byId("no-image-text").textContent = say("setup.no_image", board.title);
    byId("command").textContent = `passbomb web --board ${board.model}`;
    byId("few-languages").hidden = new Set(Object.values(board.images ?? {})).size < 2;
    byId("steps").dataset.bootloader = board.bootloader;
    byId("drive", SVGElement).textContent = board.drive;
    byId("drag").textContent = say("setup.drag", board.drive);
  }

  /**
   * Otherwise it leads to the first fault.
   * @param {string} parts selects the parts of the form that must be right
   */
  async #isRight(parts) {
    await this.#decks.finish();
    this.#refresh();
    return !leadToFault(parts);
  }

  async #tryIt() {
    if (!(await this.#isRight("#players, #game"))) return;
    const deck = this.#decks.playable;
    const list = byId("deck-text", HTMLTextAreaElement);
    if (!deck && list.value.trim()) return list.focus(); // or other cards would be dealt, unremarked
    location.assign(deck ? `./?deck=${deck}` : "./");
  }

  async #download() {
    this.#imageFaults.show([]);
    if (!(await this.#isRight(SETTINGS))) return;
    const { name, images } = this.#board;
    downloadButton.disabled = true;
    const ready = await fetchPack(images?.[document.documentElement.lang] ?? "").catch(() => null);
    downloadButton.disabled = false;
    downloadButton.focus(); // which it lost while it was disabled
    if (!ready) {
      this.#imageFaults.show([say("fault.no_download")]);
    } else if ((await this.#isRight(SETTINGS)) && name === this.#board.name) {
      this.#firmware.install(ready);
      this.#firmware.call("personalise_image");
      const image = this.#firmware.read("image/image.uf2");
      offer(`passbomb-${name}.uf2`, image, "application/octet-stream");
    }
  }
}

start(async () => {
  new SetUpPage(await loadFirmware("set_up"));
});
