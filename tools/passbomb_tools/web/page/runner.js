// Keeps the toy's clock, gives the firmware its turns, and hands on each output at its time.
// `in_browser/toy.py` is the other half. Times are microseconds on the toy's clock.

/** @typedef {"waiting" | "ticking" | "exploding"} Phase */

/**
 * @typedef {[number, "light", number]
 *   | [number, "picture", string, string[]]
 *   | [number, "view", import("./view.js").Screen]
 *   | [number, "state", Phase, string]} Sight
 * @typedef {[number, "tone", number, number] | [number, "sample", string, number]} Noise
 */

/**
 * @typedef {object} Outputs
 * @property {(sights: Sight[]) => void} show those that are due, at each turn
 * @property {(noise: Noise, now: number) => void} schedule as soon as it is known
 * @property {(files: import("./store.js").Files) => void} keep
 */

const TURN_MS = 16;
// The firmware runs this far ahead. If the browser stalls for longer, the toy's time stands still,
// and it does not rush through the ticks that it missed.
const LONGEST_STEP_US = 150_000;

export class Runner {
  #firmware;
  #outputs;
  #now = 0;
  #wake = 0;
  #lookedMs = 0;
  #timer = 0;
  /** @type {Sight[]} */
  #sights = [];

  /**
   * @param {import("./firmware.js").Firmware} firmware
   * @param {Outputs} outputs
   */
  constructor(firmware, outputs) {
    this.#firmware = firmware;
    this.#outputs = outputs;
  }

  /** @param {number} seed */
  powerOn(seed) {
    this.#now = this.#wake = 0;
    this.#sights = [];
    this.#firmware.call("power_on", Object.keys(this.#firmware.facts.rates), seed);
  }

  get isRunning() {
    return this.#timer !== 0;
  }

  /** Whether the fuse burns, or will as soon as the clock moves on. */
  get isAboutToTick() {
    return this.#sights.some((sight) => sight[1] === "state" && sight[2] === "ticking");
  }

  run() {
    if (this.isRunning) return;
    this.#lookedMs = performance.now();
    this.#timer = setInterval(() => this.#turn(), TURN_MS);
    this.#turn();
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  /**
   * @param {string} button
   * @param {boolean} down
   */
  press(button, down) {
    if (this.isRunning) this.#moveClock();
    this.tell("press", button, down, this.#now);
  }

  /** @param {number | null} row of the screen's choices, if the tap was on one */
  touch(row) {
    if (this.isRunning) this.#moveClock();
    this.tell("touch", row, this.#now);
  }

  /**
   * @param {string} method
   * @param {unknown[]} values
   */
  tell(method, ...values) {
    this.#firmware.call(method, ...values);
    this.#wake = 0;
    if (this.isRunning) this.#turn();
  }

  #moveClock() {
    const ms = performance.now();
    this.#now += Math.min(Math.round(1000 * (ms - this.#lookedMs)), LONGEST_STEP_US);
    this.#lookedMs = ms;
  }

  #turn() {
    this.#moveClock();
    if (this.#now >= this.#wake) this.#runFirmware();
    const later = this.#sights.findIndex(([at]) => at > this.#now);
    this.#outputs.show(this.#sights.splice(0, later < 0 ? this.#sights.length : later));
  }

  #runFirmware() {
    /** @type {{wake: number, outputs: (Sight | Noise)[], kept: Record<string, string> | null}} */
    const { wake, outputs, kept } = this.#firmware.call("run", this.#now);
    this.#wake = wake;
    for (const output of outputs) {
      if (output[1] === "tone" || output[1] === "sample") this.#outputs.schedule(output, this.#now);
      else this.#sights.push(output);
    }
    if (kept) this.#outputs.keep(kept);
  }
}
