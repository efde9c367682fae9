// The list of players. Each change goes to the game at once, and Undo takes it back.

import { byId, icon, make, say } from "./page.js";

/**
 * As `in_browser/players.py` gives them.
 * @typedef {{identity: number, name: string, label: string, isANumber: boolean}} Person
 *
 * @typedef {object} Table
 * @property {Person[]} seated clockwise
 * @property {Person[]} away
 * @property {boolean} canJoin
 * @property {boolean} canLeave
 * @property {number} longestName
 *
 * @typedef {(act: string, ...details: unknown[]) => void} Change
 */

const dialog = byId("players", HTMLDialogElement);
const list = byId("seats");
const newName = byId("new-name", HTMLInputElement);

export class Players {
  /** @type {Map<number, Seat>} by identity; they are kept, so that a tap outlasts a new name */
  #seats = new Map();
  /** @type {Table | null} */
  #table = null;
  #change;

  /** @param {Change} change */
  constructor(change) {
    this.#change = change;
    byId("join").addEventListener("click", () => this.#join());
    newName.addEventListener("keydown", (event) => isEnter(event) && this.#join());
    byId("players-done").addEventListener("click", () => nameIn(newName) && this.#join());
  }

  open() {
    newName.value = "";
    dialog.showModal();
    this.show(this.#table);
  }

  /** @param {Table | null} table null if the game has a question, which the list must not hide */
  show(table) {
    this.#table = table;
    if (!table) dialog.close();
    if (!table || !dialog.open) return;
    this.#showSeats(table);
    newName.placeholder = say("play.new_player");
    newName.maxLength = table.longestName;
    byId("newcomer").hidden = !table.canJoin;
    const away = table.canJoin ? table.away : [];
    byId("away").replaceChildren(...away.map((person) => this.#wayBackFor(person)));
  }

  /** @param {Table} table */
  #showSeats(table) {
    const focused = document.activeElement;
    const seats = table.seated.map((person) => {
      const seat = this.#seats.get(person.identity) ?? new Seat(person.identity, this.#change);
      seat.show(person, table);
      return /** @type {const} */ ([person.identity, seat]);
    });
    this.#seats = new Map(seats);
    const rows = seats.map(([, seat]) => seat.element);
    if (rows.length === list.children.length && rows.every((row, at) => row === list.children[at]))
      return;
    list.replaceChildren(...rows);
    if (focused instanceof HTMLElement) (focused.isConnected ? focused : byId("join")).focus();
  }

  /** @param {Person} person */
  #wayBackFor({ identity, label }) {
    const onclick = () => this.#change("come_back", identity);
    const text = say("play.bring_back", label);
    return make("button", { type: "button", className: "button", onclick }, text);
  }

  #join() {
    this.#change("join", nameIn(newName));
    newName.value = "";
  }
}

class Seat {
  #name = make("input", { autocomplete: "off", autocapitalize: "words", spellcheck: false });
  #up = iconButton("up");
  #down = iconButton("down");
  #leave = iconButton("cross");
  #shownName = "";
  element = make("li", {}, this.#name, this.#up, this.#down, this.#leave);

  /**
   * @param {number} identity
   * @param {Change} change
   */
  constructor(identity, change) {
    this.#name.dir = "auto";
    this.#name.addEventListener("change", () => change("rename", identity, nameIn(this.#name)));
    this.#name.addEventListener("keydown", (event) => {
      if (isEnter(event))
        (this.element.nextElementSibling?.querySelector("input") ?? newName).focus();
    });
    this.#up.addEventListener("click", () => change("move", identity, -1));
    this.#down.addEventListener("click", () => change("move", identity, 1));
    this.#leave.addEventListener("click", () => change("leave", identity));
  }

  /**
   * @param {Person} person
   * @param {Table} table
   */
  show({ name, label, isANumber }, { canLeave, longestName }) {
    if (name !== this.#shownName) this.#name.value = isANumber ? "" : name; // someone may be typing
    this.#shownName = name;
    this.#name.placeholder = isANumber ? label : "";
    this.#name.maxLength = longestName;
    this.#name.ariaLabel = say("play.name_of", label);
    this.#up.ariaLabel = say("play.move_up", label);
    this.#down.ariaLabel = say("play.move_down", label);
    this.#leave.ariaLabel = say("screen.undo_left", label);
    this.#leave.disabled = !canLeave;
  }
}

/** @param {string} name */
function iconButton(name) {
  return make("button", { type: "button" }, icon(name));
}

/** @param {KeyboardEvent} event in Chinese or Japanese, Enter first picks the word */
function isEnter(event) {
  return event.key === "Enter" && !event.isComposing;
}

/** @param {HTMLInputElement} input */
function nameIn(input) {
  return input.value
    .replace(/[\s\p{Cc}\p{Cs}\u200b]+/gu, " ")
    .trim()
    .normalize("NFC");
}
