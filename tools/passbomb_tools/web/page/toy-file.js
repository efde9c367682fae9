// The view that makes a UF2 for the builder's Pico, with the settings and the ticked decks.

import { nameOf } from "./deck-names.js";
import { Faults } from "./fields.js";
import { fetchPack } from "./pack.js";
import { byId, make, offer, say } from "./page.js";
import { givenName, whyNotDealt } from "./shelf.js";

/**
 * What becomes of one of the user's decks.
 * @typedef {object} Fate
 * @property {string} name
 * @property {"goes_in" | "not_ticked" | "other_script" | "other_rule" | "no_room"} fate
 * @property {number} count of the cards that the toy can show
 * @property {string[]} unshown the others
 */

const CARDS_NAMED = 3;

const boardMenu = byId("board", HTMLSelectElement);
const downloadButton = byId("download", HTMLButtonElement);

export class ToyFile {
  #firmware;
  #isRight;
  #faults = new Faults(downloadButton);

  /**
   * @param {import("./firmware.js").Firmware} firmware
   * @param {(board: import("./firmware.js").Board) => void} chooseBoard
   * @param {() => Promise<boolean>} isRight whether the settings are without a fault
   */
  constructor(firmware, chooseBoard, isRight) {
    this.#firmware = firmware;
    this.#isRight = isRight;
    boardMenu.append(...firmware.facts.boards.map(({ name, title }) => new Option(title, name)));
    downloadButton.after(this.#faults.element);
    boardMenu.addEventListener("change", () => chooseBoard(this.#board));
    downloadButton.addEventListener("click", () => this.#download());
  }

  get #board() {
    return this.#firmware.facts.boards[boardMenu.selectedIndex];
  }

  /**
   * @param {import("./shelf.js").Shelf} shelf
   * @param {string | undefined} wiring
   * @param {string | undefined} game
   */
  refresh(shelf, wiring, game) {
    byId("its-game").textContent = say("setup.its_game", say(`screen.game_${game}`));
    const model = this.#firmware.call("chosen_model");
    const suiting = this.#firmware.facts.boards.filter((board) => board.wiring === wiring);
    const chosen = suiting.find((board) => board.model === model);
    showBoard(chosen ?? suiting.find(({ images }) => images) ?? suiting[0]);
    /** @type {Fate[]} */
    const fates = this.#firmware.call("fates_of_the_decks", this.#board.deckBytes);
    byId("fates").replaceChildren(...fates.map(described));
    byId("toy-decks").hidden = !fates.length;
    showWhatIsDealt(shelf);
    this.#faults.show([]);
  }

  async #download() {
    if (!(await this.#isRight())) return;
    const { name, images } = this.#board;
    downloadButton.disabled = true;
    const ready = await fetchPack(images?.[document.documentElement.lang] ?? "").catch(() => null);
    downloadButton.disabled = false;
    downloadButton.focus(); // which it lost while it was disabled
    if (!ready) {
      this.#faults.show([say("fault.no_download")]);
    } else if ((await this.#isRight()) && name === this.#board.name) {
      this.#firmware.install(ready);
      this.#firmware.call("personalise_image", this.#board.deckBytes);
      const image = this.#firmware.read("image/image.uf2");
      offer(`passbomb-${name}.uf2`, image, "application/octet-stream");
    }
  }
}

/** @param {import("./firmware.js").Board} board */
function showBoard(board) {
  boardMenu.value = board.name;
  downloadButton.hidden = !board.images;
  byId("no-image").hidden = Boolean(board.images);
  byId("no-image-text").textContent = say("setup.no_image", board.title);
  byId("command").textContent = `passbomb web --board ${board.model}`;
  byId("few-languages").hidden = new Set(Object.values(board.images ?? {})).size < 2;
  byId("steps").dataset.bootloader = board.bootloader;
  byId("drive", SVGElement).textContent = board.drive;
  byId("drag").textContent = say("setup.drag", board.drive);
}

/** @param {import("./shelf.js").Shelf} shelf */
function showWhatIsDealt(shelf) {
  const others = shelf.given.filter(([word]) => shelf.ticked.includes(word)).map(givenName);
  byId("also-dealt").textContent = others.length ? say("fate.also_dealt", others.join(", ")) : "";
  byId("not-dealt").replaceChildren(...whyNotDealt(shelf).map((why) => make("p", {}, why)));
}

/** @param {Fate} deck */
function described(deck) {
  const { fate, count, unshown } = deck;
  const item = make("li", { className: fate }, make("b", {}, nameOf(deck)), " – ");
  item.append(say(`fate.${fate}`, count));
  if (fate === "goes_in" && unshown.length) {
    const named = unshown.slice(0, CARDS_NAMED).join(" · ");
    const words = say("fate.unshown", unshown.length, named + (unshown[CARDS_NAMED] ? " …" : ""));
    item.append(make("div", { className: "faults" }, make("p", {}, words)));
  }
  return item;
}
