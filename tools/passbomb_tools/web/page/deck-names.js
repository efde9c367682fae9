// What a deck is called, on the page and as a file.

import { LONGEST_NAME } from "./link.js";
import { say } from "./page.js";

const LONGEST_STEM = 36;

/** @param {{name: string}} deck */
export function nameOf({ name }) {
  return name.trim() || say("decks.unnamed");
}

/**
 * With a number, if one of the decks has that name.
 * @param {string} name
 * @param {{name: string}[]} decks
 */
export function freeName(name, decks) {
  const taken = decks.map(nameOf);
  let free = name;
  for (let number = 2; taken.includes(nameOf({ name: free })); number++) {
    free = `${nameOf({ name }).slice(0, LONGEST_NAME - " (30)".length)} (${number})`;
  }
  return free;
}

/**
 * The start of its file's name. Only plain letters are safe everywhere.
 * @param {{name: string}} deck
 */
export function stemOf({ name }) {
  const plain = name.toLowerCase().replaceAll("ß", "ss").normalize("NFKD").replace(/\p{M}/gu, "");
  return (plain.match(/[a-z0-9]+/g) ?? ["my", "cards"]).join("-").slice(0, LONGEST_STEM);
}
