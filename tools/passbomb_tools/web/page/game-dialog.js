// Chooses the game and its settings. Until OK, each choice is only tried out.

import { Form, leadToFault } from "./fields.js";
import { byId } from "./page.js";

const AT_HAND = ["game", "rounds", "lives"];
const FIRST_OF_THE_REST = ["language", "volume"];
const ELSEWHERE = ["mode", "players", "names"]; // the game and the list of players see to them

const dialog = byId("our-game", HTMLDialogElement);
const more = byId("more", HTMLDetailsElement);

export class GameDialog {
  /** @type {Record<string, string>} all that was changed since it opened */
  #chosen = {};
  #before = "";
  #form;

  /** @param {import("./controls.js").Toy} toy */
  constructor(toy) {
    this.#form = new Form(
      (typed) => toy.trySettings(Object.assign(this.#chosen, typed)),
      (language, rows, place) => {
        toy.speak(language);
        layOut(rows, place);
      },
    );
    byId("done").addEventListener("click", (event) => {
      const hasChanged = this.#settings() !== this.#before;
      if (leadToFault("#our-game")) event.preventDefault();
      else if (hasChanged) toy.takeSettings(this.#chosen); // a mere look costs no roll
    });
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault(); // or it would go on to press the button that opened the dialog
      byId("done").click();
    });
    more.addEventListener("toggle", () => {
      if (more.open) more.scrollIntoView(); // on a phone its fields lie below the edge
    });
    dialog.addEventListener("close", () => this.#forget());
  }

  /** @param {boolean} withAllSettings */
  open(withAllSettings) {
    this.#before = this.#settings();
    more.open = withAllSettings;
    dialog.showModal();
    if (withAllSettings) more.scrollIntoView();
    else dialog.scrollTop = 0;
  }

  #settings() {
    return JSON.stringify(this.#form.update().map(({ effective }) => effective));
  }

  #forget() {
    this.#form.update(); // it hands over what was still being typed
    this.#chosen = {};
    this.#form.update(); // and the page speaks the toy's language again
  }
}

/**
 * @param {import("./fields.js").Row[]} rows
 * @param {(row: import("./fields.js").Row) => HTMLElement} place
 */
function layOut(rows, place) {
  /** @param {string[]} keys */
  const named = (keys) => keys.flatMap((key) => rows.filter((row) => row.key === key));
  const placed = [...AT_HAND, ...FIRST_OF_THE_REST, ...ELSEWHERE];
  const others = rows.filter(({ key, play }) => play && !placed.includes(key));
  byId("at-hand").replaceChildren(...named(AT_HAND).map(place));
  byId("further").replaceChildren(...[...named(FIRST_OF_THE_REST), ...others].map(place));
}
