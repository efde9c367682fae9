// The page's way to the card reader, which is Python that the command line runs too.

import { say } from "./page.js";

/**
 * @typedef {object} Card
 * @property {string} category
 * @property {string} text
 * @property {string[]} answers
 * @property {string} level "easy", "hard" or ""
 * @property {number} row from 1; a line break within a quoted cell does not count
 * @property {string} rule its list's own, or ""
 * @property {string} deck its name, where the list has a column of decks
 * @property {string} column its letter, where a row holds several cards
 *
 * @typedef {object} Remark a fault or a note
 * @property {string} key of its text, in the table [reading] of web.toml
 * @property {string[]} fields for that text
 * @property {number} row 0 for the whole list
 * @property {number} line of the text, where that row begins
 * @property {string} column
 * @property {string[][]} [rows] a table's first, where the key "which_columns" asks for a header
 * @property {string[]} [header] a likely one for them: "card", "answers", "category" or "notes"
 * @property {string} [delimiter] that parts their cells
 * @property {boolean} [has_headings] whether the first of them seems to be no card
 *
 * @typedef {object} Reading
 * @property {Card[]} cards the good ones, doubles included
 * @property {string} rule what stands in place of Asked's title and rule, or ""
 * @property {Remark[]} faults
 * @property {Remark[]} notes on what was passed over, assumed or doubled
 */

/**
 * The cards in a paste or a text file. It keeps nothing.
 * @param {import("./firmware.js").Firmware} firmware
 * @param {string} text
 * @param {string} category for cards that name none; without it they are Asked, with a note
 * @returns {Reading}
 */
export function readCards(firmware, text, category = "") {
  return firmware.call("read_cards", cleaned(text), category);
}

/**
 * In the page's language.
 * @param {Remark} remark
 */
export function worded({ key, fields }) {
  return say(key === "spoilt" ? "fault.marked_cell" : `reading.${key}`, ...fields);
}

/**
 * With composed letters and plain spaces, and without invisible marks. MicroPython cannot do this.
 * @param {string} text
 */
export function cleaned(text) {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/[\u2010\u2011\u2212]/g, "-")
    .replace(/\u2028/g, "\v")
    .replace(/[\p{Z}\x85]/gu, " ")
    .normalize("NFC");
}
