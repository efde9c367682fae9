// Reads a deck's text. A long one takes seconds, so a worker does that while the page goes on.

import { readCards } from "./reading.js";

/**
 * @typedef {import("./firmware.js").Firmware} Firmware
 * @typedef {import("./reading.js").Reading} Reading
 * @typedef {{text: string, category: string}} Typed
 */

const SHORT = 2000; // letters; they are read sooner than a worker starts

/**
 * Asked is also the reader's own guess. Left to guess, it heeds rows such as "famous: QZ".
 * @param {Firmware} firmware
 * @param {Typed} typed
 * @returns {Reading}
 */
export function readAtOnce(firmware, { text, category }) {
  const reading = readCards(firmware, text, category === "asked" ? "" : category);
  return { ...reading, notes: reading.notes.filter(({ key }) => key !== "taken_as_asked") };
}

/**
 * @param {Firmware} firmware
 * @param {Typed} typed
 * @returns {Promise<Reading>}
 */
export async function read(firmware, typed) {
  if (typed.text.length <= SHORT) return readAtOnce(firmware, typed);
  const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
  const reading = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null); // as when its files can no longer be fetched
    worker.postMessage(typed);
  });
  worker.terminate();
  return reading ?? readAtOnce(firmware, typed);
}
