// A labelled control for each row of the settings table, with a place for its fault.

import { make, say } from "./page.js";
import { cleaned } from "./reading.js";

/**
 * As `passbomb/web/form.py` describes it.
 * @typedef {object} Row
 * @property {string} key
 * @property {"number" | "choice" | "categories" | "decks" | "names" | "text"} kind
 * @property {boolean} play false if it describes the Pico's parts
 * @property {string} meaning in English
 * @property {string} unit
 * @property {number} [low]
 * @property {number} [high]
 * @property {[string, string][]} [choices] each value, and its name
 */

const MOST_IN_A_MENU = 12; // numbers
const DECK_CHOICES = ["all", "own", "builtin", "all, classic"];

/** @param {string} key */
export function labelOf(key) {
  return say(`label.${key}`) || say(`screen.set_${key}`) || key;
}

/** Shows faults under a control, and tells a screen reader that they belong to it. */
export class Faults {
  #control;

  /** @param {HTMLElement} control */
  constructor(control) {
    this.#control = control;
    this.element = make("div", { id: `${control.id}-faults`, className: "faults" });
    this.element.setAttribute("aria-live", "polite");
    control.setAttribute("aria-describedby", `${control.id}-hint ${this.element.id}`);
  }

  /** @param {(string | Node)[]} faults */
  show(faults) {
    const shown = make("div", {}, ...faults.map((fault) => make("p", {}, fault)));
    if (shown.textContent !== this.element.textContent) this.element.replaceChildren(shown);
    this.#control.setAttribute("aria-invalid", String(faults.length > 0));
  }
}

export class Field {
  #control;
  #hint;

  /**
   * @param {Row} row
   * @param {string} text
   * @param {string[]} categories
   */
  constructor(row, text, categories) {
    this.row = row;
    const control = row.kind === "categories" ? tickBoxes(text, categories) : controlFor(row, text);
    control.id = `set-${row.key}`;
    this.#control = control;
    this.#hint = make("p", { id: `${control.id}-hint`, className: "hint" });
    this.faults = new Faults(control);
    const title = labelOf(row.key) + (row.unit ? ` (${row.unit})` : "");
    const className = `field ${row.kind}`;
    if (control instanceof HTMLFieldSetElement) {
      control.prepend(make("legend", {}, title));
      this.element = make("div", { className }, control);
    } else {
      const label = make("label", { htmlFor: control.id }, title);
      this.element = make("div", { className }, label, control);
    }
    this.element.append(this.#hint, this.faults.element);
  }

  get text() {
    const control = this.#control;
    if (control instanceof HTMLFieldSetElement) {
      const boxes = [...control.querySelectorAll("input")];
      return boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(", ");
    }
    const line = control.value.replace(/[\n\t]/g, this.row.kind === "names" ? "," : " ");
    return cleaned(line).replace(/\s+/g, " ").trim();
  }

  set text(text) {
    if (!(this.#control instanceof HTMLFieldSetElement)) this.#control.value = text;
  }

  /** @param {string} effective the value that the toy would use */
  explain(effective) {
    const { key, play, meaning } = this.row;
    const note = say(`screen.${key}_${this.text}_note`) || say(`screen.${key}_note`);
    const isKnown = labelOf(key) !== key;
    this.#hint.textContent = say(`hint.${key}`) || note || (isKnown ? "" : meaning);
    const control = this.#control;
    const isUsual = !play && !this.text;
    if (control instanceof HTMLInputElement && isUsual) {
      control.placeholder = nameOf(key, effective);
    } else if (control instanceof HTMLSelectElement && !play) {
      const usual = say("setup.usual");
      control.options[0].text = isUsual ? `${nameOf(key, effective)} (${usual})` : `(${usual})`;
    }
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {string} name if the words have none
 */
function nameOf(key, value, name = value) {
  const isSwitch = ["on", "off"].includes(value);
  const plain = say(`${isSwitch ? "screen" : "value"}.${value}`);
  const slug = value.replace(", ", "_");
  return say(`value.${key}_${slug}`) || say(`screen.${key}_${slug}`) || plain || name;
}

/**
 * @param {Row} row
 * @param {string} text
 */
function controlFor(row, text) {
  const choices = choicesOf(row, text);
  if (choices) {
    const options = choices.map(([value, name]) => new Option(nameOf(row.key, value, name), value));
    const menu = make("select", {}, ...(row.play ? [] : [new Option("", "")]), ...options);
    menu.value = text;
    return menu;
  }
  if (row.kind === "names") {
    const value = text === "none" ? "" : text.replace(/^"(.*)"$/, "$1");
    const placeholder = say("setup.names_example");
    return make("textarea", { value, placeholder, rows: 2, spellcheck: false });
  }
  const inputMode = row.kind === "number" ? "numeric" : "text";
  return make("input", { value: text, inputMode, autocomplete: "off", autocapitalize: "off" });
}

/**
 * @param {Row} row
 * @param {string} text
 * @returns {[string, string][] | undefined}
 */
function choicesOf({ kind, choices, low = 0, high = 0 }, text) {
  if (kind === "decks") return [...new Set([...DECK_CHOICES, text])].map((one) => [one, one]);
  if (kind !== "number" || high - low >= MOST_IN_A_MENU) return choices;
  return Array.from({ length: high - low + 1 }, (_, step) => [`${low + step}`, `${low + step}`]);
}

/**
 * @param {string} text
 * @param {string[]} categories
 */
function tickBoxes(text, categories) {
  const boxes = categories.map((value) => {
    const checked = text === "all" || text.split(", ").includes(value);
    const box = make("input", { type: "checkbox", value, checked });
    return make("label", { className: value }, box, say(`screen.${value}`));
  });
  return make("fieldset", { tabIndex: -1 }, ...boxes);
}
