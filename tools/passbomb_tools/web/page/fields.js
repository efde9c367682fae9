// The settings as a form: a labelled control for each, with a place for its fault.

import { make, say } from "./page.js";
import { cleaned } from "./reading.js";

/**
 * As `in_browser/form.py` describes it.
 * @typedef {object} Row
 * @property {string} key
 * @property {"number" | "choice" | "list" | "names" | "pin"} kind
 * @property {boolean} play false if it describes the Pico's parts
 * @property {string} unit
 * @property {string} text what the field holds
 * @property {string} effective what the toy uses
 * @property {[string, string] | null} fault its reason, and the text or other key at fault
 * @property {[number, number]} [limits]
 * @property {[string, string][]} [choices] each value, and its name if the words have none
 */

const MOST_IN_A_MENU = 12; // numbers
const ALL_IN_VIEW = ["game", "language"]; // so that choosing takes one tap
const TYPING_MS = 250;

export class Form {
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Record<string, string>} since the firmware was last asked */
  #typed = {};
  #timer = 0;
  #language = "";
  #ask;
  #lay;

  /**
   * @param {(typed: Record<string, string>, isFinal: boolean) => Row[]} ask
   * @param {(language: string, rows: Row[], place: (row: Row) => HTMLElement) => void} lay
   */
  constructor(ask, lay) {
    this.#ask = ask;
    this.#lay = lay;
    const finish = () => Object.keys(this.#typed).length && this.update();
    addEventListener("pagehide", finish);
    document.addEventListener("visibilitychange", finish);
  }

  /**
   * Until it is final, what is typed is only a draft: 9 on the way to 90 changes nothing.
   * @param {Record<string, string>} typed
   */
  update(typed = {}, isFinal = true) {
    clearTimeout(this.#timer);
    const rows = this.#ask(Object.assign(this.#typed, typed), isFinal);
    if (isFinal) this.#typed = {};
    const language = rows.find(({ key }) => key === "language")?.text ?? "";
    const isNew = language !== this.#language;
    const focused = document.activeElement?.id ?? "";
    this.#language = language;
    if (isNew) this.#lay(language, rows, (row) => this.#place(row));
    for (const row of rows) {
      const field = this.#fields.get(row.key);
      if (field && field.choices !== String(row.choices))
        field.element.replaceWith(this.#place(row));
      this.#fields.get(row.key)?.show(row, isNew || !(row.key in this.#typed));
    }
    document.getElementById(focused)?.focus({ preventScroll: true });
    return rows;
  }

  /** @param {Row} row */
  #place(row) {
    const field = new Field(row);
    this.#fields.set(row.key, field);
    field.element.addEventListener("input", () => {
      this.#typed[row.key] = field.text;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.update({}, false), TYPING_MS);
    });
    field.element.addEventListener("change", () => this.update({ [row.key]: field.text }));
    return field.element;
  }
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

/**
 * @param {string} parts selects where to look
 * @returns {boolean} whether there is one
 */
export function leadToFault(parts) {
  const wrong = document.querySelector(`:is(${parts}) [aria-invalid=true]`);
  if (!(wrong instanceof HTMLElement)) return false;
  wrong.closest("details")?.setAttribute("open", "");
  wrong.focus({ preventScroll: true });
  document.getElementById(`${wrong.id}-faults`)?.scrollIntoView({ block: "center" });
  return true;
}

class Field {
  #control;
  #hint;
  #faults;

  /** @param {Row} row */
  constructor(row) {
    const control = controlFor(row);
    control.id = `set-${row.key}`;
    this.choices = String(row.choices);
    this.#control = control;
    this.#hint = make("p", { id: `${control.id}-hint`, className: "hint" });
    this.#faults = new Faults(control);
    const title = labelOf(row.key) + (row.unit ? ` (${row.unit})` : "");
    this.element = make("div", { className: `field ${row.kind}` }, control);
    if (control instanceof HTMLFieldSetElement) control.prepend(make("legend", {}, title));
    else control.before(make("label", { htmlFor: control.id }, title));
    this.element.append(this.#hint, this.#faults.element);
  }

  get text() {
    const control = this.#control;
    if (control instanceof HTMLFieldSetElement) {
      const boxes = [...control.querySelectorAll("input")];
      return boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(", ");
    }
    const line = control.value.replace(/[\n\t]/g, ",");
    return cleaned(line).replace(/\s+/g, " ").trim();
  }

  /**
   * @param {Row} row
   * @param {boolean} withText false while someone types here
   */
  show(row, withText) {
    const { key, text, play, effective } = row;
    const control = this.#control;
    if (control instanceof HTMLFieldSetElement) {
      const chosen = text.split(", ");
      for (const box of control.querySelectorAll("input")) box.checked = chosen.includes(box.value);
    } else if (withText) {
      control.value = text;
    }
    const note = say(`screen.${key}_${text}_note`) || say(`screen.${key}_note`);
    this.#hint.textContent = key === "game" ? "" : say(`hint.${key}`) || note; // each game has its own
    if (control instanceof HTMLInputElement && !play) {
      control.placeholder = effective; // not translated, as "none" must be typed like that
    } else if (control instanceof HTMLSelectElement && !play) {
      const usual = `(${say("setup.usual")})`;
      control.options[0].text = text ? usual : `${nameOf(key, effective)} ${usual}`;
      for (const option of control.options) option.hidden = !text && option.value === effective;
    }
    this.#faults.show(row.fault ? [worded(row, ...row.fault)] : []);
  }
}

/** @param {string} key */
function labelOf(key) {
  return say(`label.${key}`) || say(`screen.set_${key}`) || key;
}

/**
 * @param {Row} row
 * @param {string} reason
 * @param {string} other
 */
function worded({ kind, limits = [0, 0] }, reason, other) {
  const isKey = labelOf(other) !== other && kind !== "names";
  const special = say(`fault.${reason}`, isKey ? labelOf(other) : other, limits[1]);
  return special || say(`fault.${kind}`, ...limits) || say("fault.unfit");
}

/**
 * @param {string} key
 * @param {string} value
 */
function nameOf(key, value) {
  const keys = [`value.${key}_${value}`, `screen.${key}_${value}`, `value.${value}`];
  keys.push(`screen.${value}`, key === "decks" ? "decks.unnamed" : "");
  return keys.map((one) => say(one)).find(Boolean) ?? value;
}

/** @param {Row} row */
function controlFor(row) {
  const { key, kind, play } = row;
  const choices = choicesOf(row)?.map(([value, name]) => [value, name || nameOf(key, value)]);
  if (choices && (kind === "list" || ALL_IN_VIEW.includes(key))) {
    const type = kind === "list" ? "checkbox" : "radio";
    const boxes = choices.map(([value, name]) => {
      const box = make("input", { id: `set-${key}-${value}`, type, name: key, value });
      const label = make("label", { className: key === "categories" ? value : "" }, box, name);
      if (key === "game") label.append(make("small", {}, say(`screen.game_${value}_note`)));
      return label;
    });
    return make("fieldset", { tabIndex: -1 }, ...boxes);
  }
  if (choices) {
    const options = choices.map(([value, name]) => new Option(name, value));
    return make("select", {}, ...(play ? [] : [new Option("", "")]), ...options);
  }
  if (kind === "names") {
    const placeholder = say("setup.names_example");
    return make("textarea", { placeholder, rows: 2, spellcheck: false });
  }
  const inputMode = kind === "number" ? "numeric" : "text";
  return make("input", { inputMode, autocomplete: "off", autocapitalize: "off" });
}

/** @param {Row} row */
function choicesOf({ kind, choices, limits: [low, high] = [0, 0] }) {
  if (kind !== "number" || high - low >= MOST_IN_A_MENU) return choices;
  return Array.from({ length: high - low + 1 }, (_, step) => [`${low + step}`, ""]);
}
