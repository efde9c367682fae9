// Starts MicroPython with the firmware's files, and calls into `in_browser/bridge.py`.

import { loadMicroPython } from "./micropython.js";
import { fetchPack } from "./pack.js";

/**
 * What the builder tells the pages.
 * @typedef {object} Facts
 * @property {string[]} categories
 * @property {string[]} withSecondDie those of the categories that have one
 * @property {string[]} games
 * @property {Record<string, string>} preset the settings given with --set
 * @property {Board[]} boards
 * @property {number} mostCards in one deck
 * @property {number} mostBytes of one deck
 * @property {number} mostDecks
 * @property {number} mostInAll cards
 * @property {number} mostMegabytes of a file that is opened
 * @property {number} mostUnpacked megabytes of a workbook
 * @property {Record<string, Record<string, string>>} headings by language, for each kind of column
 * @property {Record<string, Record<string, string>>} words by language
 * @property {Record<string, number>} rates of each sound, in samples a second
 *
 * @typedef {object} Board one that a builder may hold: a wiring, with a kind of Pico
 * @property {string} name
 * @property {string} title
 * @property {string} wiring
 * @property {string} model
 * @property {string} bootloader
 * @property {string} drive
 * @property {number} deckBytes the room that its image has for own cards
 * @property {Record<string, string> | null} images the pack for each language, if the site has it
 */

/** @typedef {Awaited<ReturnType<typeof loadFirmware>>} Firmware */

const ROOT = "/toy";
const HEAP_BYTES = 2 << 20;

/**
 * The runtime throws one for each file that is not there, which is twice for each import. Its own
 * class is an Error, and collecting those stack traces took a tenth of the start.
 */
class PlainErrnoError {
  name = "ErrnoError";

  /** @param {number} errno */
  constructor(errno) {
    this.errno = errno;
  }
}

/** @param {"play" | "set_up"} page */
export async function loadFirmware(page) {
  const url = new URL("micropython.wasm", import.meta.url).href;
  const [python, pack] = await Promise.all([
    loadMicroPython({ url, heapsize: HEAP_BYTES }),
    fetchPack("toy.bin"),
  ]);

  /** @param {Map<string, Uint8Array>} files */
  function install(files) {
    for (const [name, data] of files) {
      const path = `${ROOT}/${name}`;
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, data);
    }
  }

  python.FS.ErrnoError = PlainErrnoError;
  install(pack);
  python.FS.mkdirTree(`${ROOT}/decks`);
  python.FS.chdir(ROOT);
  const door = python.pyimport("passbomb_tools.web.in_browser.bridge").call;
  /** @type {Facts} */
  const facts = JSON.parse(new TextDecoder().decode(pack.get("site/facts.json")));
  return {
    facts,
    install,
    read: (/** @type {string} */ name) => python.FS.readFile(`${ROOT}/${name}`),
    /** @type {(method: string, ...values: unknown[]) => any} */
    call: (method, ...values) => JSON.parse(door(JSON.stringify([page, method, values]))),
  };
}
