// Decks that come from elsewhere, in a link or a file. Where there is doubt, the user is asked.

import { nameOf } from "./deck-names.js";
import { deckIn, LONGEST_NAME, MOST_LETTERS } from "./link.js";
import { byId, make, say } from "./page.js";
import { cardsAsRead, pleaseWait } from "./preview.js";
import { read } from "./reader.js";
import { cleaned } from "./reading.js";

/**
 * @typedef {import("./firmware.js").Firmware} Firmware
 * @typedef {import("./link.js").Shared} Shared
 */

const ZIP = "PK\x03\x04"; // how an xlsx begins
const LONGEST_SAMPLE = 60;
const SAMPLE_LINES = 2;

const dialog = byId("question", HTMLDialogElement);
const yesButton = byId("question-yes", HTMLButtonElement);

/**
 * @param {string} title
 * @param {HTMLElement[]} body
 * @returns {Promise<boolean>} whether she wants it added
 */
function ask(title, ...body) {
  byId("question-title").textContent = title;
  byId("question-body").replaceChildren(...body);
  yesButton.hidden = yesButton.disabled = false;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/**
 * Shows the deck that the address carries.
 * @param {Firmware} firmware
 * @returns {Promise<Shared | null>} if she wants it
 */
export async function deckInLink(firmware) {
  const { hash } = location;
  const shared = await deckIn(hash, firmware.facts.categories);
  if (shared === null) return null;
  const isWhole = typeof shared !== "string";
  const cards = make("div", { className: "read" }, isWhole ? pleaseWait() : "");
  const name = make("h3", { id: "gift-name" }, isWhole ? nameOf(shared) : say(shared));
  const answer = ask(say("decks.gift"), name, cards);
  yesButton.hidden = !isWhole;
  if (isWhole) read(firmware, shared).then((one) => cards.replaceChildren(...cardsAsRead(one)));
  const isWanted = await answer;
  history.replaceState(null, "", "#decks");
  return isWhole && isWanted ? shared : null;
}

/**
 * @param {Firmware} firmware
 * @param {File} file
 * @returns {Promise<Shared[] | string>} a string says why the file is of no use
 */
export async function decksInFile(firmware, file) {
  const { mostMegabytes } = firmware.facts;
  if (file.size > mostMegabytes << 20) return say("file.too_large", file.name, mostMegabytes);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return say("file.unreadable", file.name);
  const isWorkbook = (await file.slice(0, ZIP.length).text()) === ZIP;
  const found = await (isWorkbook ? ofAWorkbook : ofAText)(
    firmware,
    file.name,
    new Uint8Array(bytes),
  );
  if (typeof found === "string") return found;
  return found.some(({ text }) => text.length > MOST_LETTERS) ? say("fault.too_long") : found;
}

/** @typedef {(firmware: Firmware, name: string, bytes: Uint8Array) => Promise<Shared[] | string>} Opener */

/** @type {Opener} */
async function ofAText(_firmware, fileName, bytes) {
  if (!bytes.length) return say("file.empty", fileName);
  const library = await import("./text-file.js").catch(() => null);
  if (!library) return say("file.offline");
  const texts = library.likelyTexts(bytes);
  if (!texts.length) return say("file.unreadable", fileName);
  if (!/[^\s,;"]/.test(texts[0])) return say("file.empty", fileName);
  const decks = texts.map((text) => ({ name: withoutEnding(fileName), text, category: "asked" }));
  if (decks.length === 1) return decks;
  const boxes = texts.map(() => make("input", { type: "radio", name: "text" }));
  const labels = texts.map((text) => sampleOf(text, texts));
  return picked(fileName, say("file.which_letters"), decks, boxes, labels);
}

/**
 * The first lines that tell it from the others.
 * @param {string} text
 * @param {string[]} all
 */
function sampleOf(text, all) {
  const tables = all.map((one) => one.split("\n"));
  const own = text.split("\n");
  const telling = tables.flatMap((lines) => own.find((line, at) => line !== lines[at]) ?? []);
  const foreign = own.filter((line) => /\P{ASCII}/u.test(line)).slice(0, SAMPLE_LINES);
  const lines = [...new Set([...foreign, ...telling])];
  return lines.map(aroundItsAccents).join("\n");
}

/** @param {string} line */
function aroundItsAccents(line) {
  const start = Math.max(0, line.search(/\P{ASCII}/u) - LONGEST_SAMPLE / 2);
  return line.slice(start, start + LONGEST_SAMPLE);
}

/** @type {Opener} */
async function ofAWorkbook(firmware, fileName, bytes) {
  const { categories, mostUnpacked } = firmware.facts;
  const library = await import("./workbook.js").catch(() => null);
  if (!library) return say("file.offline");
  const all = await library.sheetsOf(bytes, mostUnpacked << 20).catch(() => undefined);
  if (all === undefined) return say("file.unreadable", fileName);
  if (all === null) return say("file.unpacks_too_large", fileName, mostUnpacked);
  const sheets = all.filter(({ text }) => text);
  if (!sheets.length) return say("file.empty", fileName);
  const meanings = sheets.map(({ name }) => firmware.call("meaning_of", cleaned(name)));
  const decks = sheets.map(({ name, text }, at) => ({
    name: sheets.length > 1 ? name.slice(0, LONGEST_NAME) : withoutEnding(fileName),
    text,
    category: categories.includes(meanings[at]) ? meanings[at] : "asked",
  }));
  if (sheets.length === 1 && !sheets[0].isHidden) return decks;
  const boxes = sheets.map(({ isHidden }, at) =>
    make("input", { type: "checkbox", checked: !isHidden && meanings[at] !== "about" }),
  );
  const labels = sheets.map(({ name, isHidden }) => (isHidden ? say("file.hidden", name) : name));
  return picked(fileName, say("file.which_sheets"), decks, boxes, labels);
}

/**
 * @param {string} title
 * @param {string} question
 * @param {Shared[]} decks
 * @param {HTMLInputElement[]} boxes one for each deck
 * @param {string[]} labels
 */
async function picked(title, question, decks, boxes, labels) {
  const choices = boxes.map((box, at) => make("label", {}, box, labels[at]));
  const group = make("fieldset", {}, make("legend", {}, question), ...choices);
  const answer = ask(title, group);
  const waitForAChoice = () => {
    yesButton.disabled = !boxes.some(({ checked }) => checked);
  };
  group.addEventListener("change", waitForAChoice);
  waitForAChoice();
  const isWanted = await answer;
  return decks.filter((_, at) => isWanted && boxes[at].checked);
}

/** @param {string} fileName */
function withoutEnding(fileName) {
  return fileName.replace(/\.\w+$/, "").slice(0, LONGEST_NAME);
}
