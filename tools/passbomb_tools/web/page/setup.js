// The set-up page and its two views. Each change is checked by the firmware and kept at once.

import { Decks } from "./decks.js";
import { Form, leadToFault } from "./fields.js";
import { loadFirmware } from "./firmware.js";
import { byId, notify, speak, start } from "./page.js";
import { Store } from "./store.js";
import { ToyFile } from "./toy-file.js";

/** @typedef {import("./fields.js").Row} Row */

/** Each view, with the parts of the form that stand in it. */
const VIEWS = { decks: "#dealt", toy: "#build, #parts, #players" };
/** Where a setting stands, if not among the Pico's parts. Those of play are the play page's. */
const PLACES = { players: ["players", "names"], build: ["sounder"] };

class SetUpPage {
  #firmware;
  #store = new Store(() => notify("notice.storage"));
  #form = new Form(
    (typed, isFinal) => this.#keep("form", typed, isFinal),
    (language, rows, place) => this.#layOut(language, rows, place),
  );
  #decks;
  #toyFile;

  /** @param {import("./firmware.js").Firmware} firmware */
  constructor(firmware) {
    this.#firmware = firmware;
    /** @type {import("./firmware.js").Firmware["call"]} */
    const change = (method, ...values) => {
      const result = this.#keep(method, ...values);
      this.#refresh(false);
      return result;
    };
    this.#decks = new Decks(firmware, this.#store, change);
    /** @param {import("./firmware.js").Board} board */
    const chooseBoard = ({ model, wiring }) => {
      this.#form.update(); // a pin that is still being typed belongs to the board before
      change("choose_board", model, wiring);
    };
    this.#toyFile = new ToyFile(firmware, chooseBoard, () => this.#isRight());
    this.#open();
    this.#refresh();
    this.#showView();
    for (const type of ["storage", "pageshow"]) {
      addEventListener(type, () => this.#store.isBehind() && this.#refresh(false));
    }
    addEventListener("hashchange", () => this.#showView());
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
    const row = (/** @type {string} */ name) => rows.find(({ key }) => key === name);
    const shelf = this.#firmware.call("shelf");
    this.#decks.refresh(shelf, row("decks")?.fault?.[0] === "no_deck");
    if (viewNow() === "toy") {
      this.#toyFile.refresh(shelf, row("wiring")?.effective, row("game")?.text);
    }
  }

  #showView() {
    for (const name of Object.keys(VIEWS)) {
      const link = /** @type {HTMLElement} */ (document.querySelector(`nav [href="#${name}"]`));
      const isShown = name === viewNow();
      byId(`view-${name}`).hidden = !isShown;
      link.setAttribute("aria-current", isShown ? "page" : "false");
    }
    showTitle();
    this.#refresh();
    this.#decks.arrive();
  }

  /**
   * @param {string} language
   * @param {Row[]} rows
   * @param {(row: Row) => HTMLElement} place
   */
  #layOut(language, rows, place) {
    speak(language, this.#firmware.facts.words);
    showTitle();
    const placed = [...Object.values(PLACES).flat(), "wiring"]; // which the board sets
    const parts = rows.filter(({ key, play }) => !play && !placed.includes(key));
    for (const [id, keys] of Object.entries(PLACES)) {
      const fields = keys.flatMap((key) => rows.filter((row) => row.key === key));
      byId(id).replaceChildren(...fields.map(place));
    }
    byId("parts").replaceChildren(...parts.map(place));
  }

  /** Otherwise it leads to the first fault, in whichever view that is. */
  async #isRight() {
    await this.#decks.finish();
    this.#refresh();
    for (const [name, parts] of Object.entries(VIEWS)) {
      if (!document.querySelector(`:is(${parts}) [aria-invalid=true]`)) continue;
      if (name !== viewNow()) history.pushState(null, "", `#${name}`);
      this.#showView();
      leadToFault(parts);
      return false;
    }
    return true;
  }
}

function viewNow() {
  return location.hash === "#toy" ? "toy" : "decks";
}

function showTitle() {
  document.title = `${byId(`view-${viewNow()}`).querySelector("h1")?.textContent} – passbomb`;
}

start(async () => {
  new SetUpPage(await loadFirmware("set_up"));
});
