// Keeps the toy's files between visits, as one record, so that they are replaced all or not at all.

/** @typedef {Record<string, string>} Files the text of each, by its path */

const VERSION = 1;
const KEY = `passbomb ${new URL(".", location.href).pathname}`; // one host may have several sites
const OPEN_DECK = `${KEY} open deck`;

export class Store {
  /** @type {string | null} the record as this tab last read or wrote it */
  #known = null;
  #onFailure;
  isSafe = true; // whether the browser has kept what was last saved

  /** @param {() => void} onFailure told once, when the browser keeps nothing */
  constructor(onFailure) {
    this.#onFailure = () => {
      this.#onFailure = () => {};
      onFailure();
    };
  }

  /** @returns {Files} */
  load() {
    if (this.isBehind() && this.#known !== null) window.name = "";
    this.#known = this.#stored();
    const files = filesIn(window.name) ?? filesIn(this.#known);
    if (this.#known !== null && !filesIn(this.#known)) this.#write(`${KEY} unread`, this.#known);
    return files ?? {};
  }

  /** Whether another tab has saved since this one last looked. */
  isBehind() {
    return this.#stored() !== this.#known;
  }

  /**
   * A file that another tab has changed meanwhile stays as that one has it.
   * @param {Files} files
   * @returns {boolean} false if another tab has saved, so that this one must load again
   */
  save(files) {
    const isBehind = this.isBehind();
    const all = isBehind ? joined(filesIn(this.#known), files, filesIn(this.#stored())) : files;
    if (!all) return false;
    const record = JSON.stringify({ passbomb: VERSION, files: all });
    const written = this.#write(KEY, record);
    this.isSafe = written;
    if (written) this.#known = record;
    // A tab's name outlasts a reload and the way to the other page, and no setting blocks it.
    window.name = written ? "" : record;
    return !isBehind;
  }

  /** The deck in the editor. It lies outside the record, so that looking disturbs no other tab. */
  get openDeck() {
    return this.#stored(OPEN_DECK) ?? "";
  }

  set openDeck(file) {
    this.#write(OPEN_DECK, file);
  }

  #stored(key = KEY) {
    try {
      return localStorage.getItem(key);
    } catch {
      this.#onFailure();
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #write(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      this.#onFailure();
      return false;
    }
  }
}

/**
 * @param {Files | null} before
 * @param {Files} ours
 * @param {Files | null} theirs
 */
function joined(before, ours, theirs) {
  if (!theirs) return null;
  const free = Object.entries(ours).filter(([path]) => theirs[path] === before?.[path]);
  return { ...theirs, ...Object.fromEntries(free) };
}

/**
 * @param {string | null} record
 * @returns {Files | null} null unless it is whole, and of this version
 */
function filesIn(record) {
  try {
    const { passbomb, files } = JSON.parse(record ?? "");
    const isText = Object.values(files).every((text) => typeof text === "string");
    return passbomb === VERSION && isText && !Array.isArray(files) ? files : null;
  } catch {
    return null;
  }
}
