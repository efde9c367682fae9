// Saves a deck as a file that holds all that the user typed.

import { tell } from "./editor.js";
import { offer, say } from "./page.js";

const LEFT_OUT = ["title", "own_column", "unknown_level"]; // notes on text that is in no card
const UTF_8_MARK = "\ufeff"; // by which Excel knows it

/**
 * A CSV has only the cards. Where there is more, the file is the text itself.
 * @param {import("./firmware.js").Firmware} firmware
 * @param {import("./shelf.js").Deck} deck
 * @param {import("./reading.js").Reading} reading
 */
export function backUp(firmware, { file, text, category }, { cards, faults, notes }) {
  if (!faults.length && !notes.some(({ key }) => LEFT_OUT.includes(key))) {
    offer(`${file}.csv`, UTF_8_MARK + firmware.call("csv", cards), "text/csv");
    return;
  }
  const heading = category === "asked" ? "" : `${say(`screen.${category}`)}:\n`;
  offer(`${file}.txt`, UTF_8_MARK + heading + text, "text/plain");
  tell("deck-news", say("decks.saved_as_text"));
}
