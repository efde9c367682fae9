// Stands in for the Store while a deck is tried, so that nothing of the trial is kept.

export class TrialStore {
  #files;

  /** @param {import("./store.js").Files} files */
  constructor(files) {
    this.#files = files;
  }

  load() {
    return this.#files;
  }

  isBehind() {
    return false;
  }

  /** @param {import("./store.js").Files} files */
  save(files) {
    this.#files = files;
    return true;
  }
}
