// START and SELECT, by finger, mouse, key or screen reader. A button is down while any holds it.

/** @typedef {"start" | "select"} Name */

/** @type {Record<string, Name>} */
const KEYS = {
  " ": "start",
  Enter: "start",
  PageDown: "start", // the two keys of a slide clicker
  PageUp: "select",
  ArrowRight: "select",
  ArrowDown: "select",
  s: "select",
  S: "select",
};

const FOR_THE_FOCUS = [" ", "Enter"];

export class Buttons {
  /** @type {Map<string | number, Name>} by key or pointer */
  #holders = new Map();
  #onChange;

  /** @param {(name: Name, down: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const name of /** @type {const} */ (["start", "select"])) {
      for (const element of elementsOf(name)) this.#watch(element, name);
    }
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => {
      if (this.#holders.has(event.code)) event.preventDefault();
      this.#letGo(event.code);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#letGo(event.pointerId));
    }
    addEventListener("blur", () => this.letGoOfAll());
  }

  letGoOfAll() {
    for (const holder of this.#holders.keys()) this.#letGo(holder);
  }

  /**
   * @param {HTMLElement} element
   * @param {Name} name
   */
  #watch(element, name) {
    let touched = false;
    element.addEventListener("pointerdown", (event) => {
      touched = true;
      if (event.button === 0) this.#hold(event.pointerId, name);
    });
    element.addEventListener("click", (event) => {
      if (!touched || event.detail === 0) {
        this.#hold("screen reader", name);
        this.#letGo("screen reader");
      }
      touched = false;
    });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    let name = KEYS[event.key];
    if (!name || event.ctrlKey || event.altKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
    const focused = document.activeElement;
    if (FOR_THE_FOCUS.includes(event.key) && focused !== document.body) {
      const pressed = focused?.getAttribute("data-button");
      if (pressed !== "start" && pressed !== "select") return; // Tab has led to another control
      name = pressed;
    }
    event.preventDefault();
    if (!event.repeat) this.#hold(event.code, name);
  }

  /**
   * @param {string | number} holder
   * @param {Name} name
   */
  #hold(holder, name) {
    this.#letGo(holder); // in case its release was lost
    const wasDown = this.#isDown(name);
    this.#holders.set(holder, name);
    if (!wasDown) this.#report(name, true);
  }

  /** @param {string | number} holder */
  #letGo(holder) {
    const name = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (name && !this.#isDown(name)) this.#report(name, false);
  }

  /** @param {Name} name */
  #isDown(name) {
    return [...this.#holders.values()].includes(name);
  }

  /**
   * @param {Name} name
   * @param {boolean} down
   */
  #report(name, down) {
    for (const element of elementsOf(name)) element.classList.toggle("down", down);
    this.#onChange(name, down);
    // Or the next Space would press Relay's Back again, and not pass the bomb on.
    const back = document.getElementById("back");
    if (!down && back === document.activeElement) back?.blur();
  }
}

/** @param {Name} name */
function elementsOf(name) {
  return [...document.querySelectorAll("button")].filter(({ dataset }) => dataset.button === name);
}
