// The buttons round the game, and the dialogs that they open. What they offer, the firmware says.

import { GameDialog } from "./game-dialog.js";
import { byId, make, say } from "./page.js";
import { Players } from "./players.js";

/**
 * As `in_browser/controls.py` gives it.
 * @typedef {object} Offer
 * @property {string} undo what Undo would take back, if anything
 * @property {[string, string][]} acts rows of the toy's menu: the key and the label of each
 * @property {import("./players.js").Table | null} players none in the timer
 */

/**
 * @typedef {object} Toy
 * @property {(method: string, ...values: unknown[]) => void} act
 * @property {(typed: Record<string, string>) => import("./fields.js").Row[]} trySettings
 * @property {(typed: Record<string, string>) => void} takeSettings
 * @property {(language: string) => void} speak
 */

const menu = byId("menu", HTMLDialogElement);
const undoButtons = [...document.querySelectorAll("button")].filter((one) => one.matches(".undo"));

export class Controls {
  #toy;
  #players;

  /** @param {Toy} toy */
  constructor(toy) {
    this.#toy = toy;
    this.#players = new Players((...change) => toy.act("change_the_players", ...change));
    const game = new GameDialog(toy);
    const actions = {
      "open-players": () => this.#players.open(),
      "open-game": () => game.open(false),
      "open-menu": () => menu.showModal(),
      "open-settings": () => game.open(true),
      "open-rules": () => byId("rules", HTMLDialogElement).showModal(),
      "show-preview": togglePreview,
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", () => {
        menu.close();
        action();
      });
    }
    for (const button of undoButtons) {
      button.addEventListener("click", () => toy.act("choose_in_the_menu", "undo"));
    }
    for (const sheet of document.querySelectorAll(".sheet")) {
      sheet.addEventListener("close", giveTheKeysBackToTheGame);
    }
  }

  /** @param {Offer | null} offer null while a round or a question is open */
  show(offer) {
    byId("open-players", HTMLButtonElement).disabled = !offer?.players;
    byId("open-game", HTMLButtonElement).disabled = !offer;
    byId("open-settings", HTMLButtonElement).disabled = !offer;
    for (const button of undoButtons) {
      button.hidden = !offer?.undo;
      button.children[1].textContent = say("screen.undo", offer?.undo ?? "");
    }
    byId("acts").replaceChildren(...(offer?.acts ?? []).map((act) => this.#buttonFor(...act)));
    this.#players.show(offer?.players ?? null);
  }

  /**
   * @param {string} key
   * @param {string} label
   */
  #buttonFor(key, label) {
    const onclick = () => {
      menu.close();
      this.#toy.act("choose_in_the_menu", key);
    };
    return make("button", { type: "button", className: "button", onclick }, label);
  }
}

function togglePreview() {
  byId("show-preview").ariaPressed = String(document.body.classList.toggle("previewing"));
}

/** The browser has put the focus back on the dialog's opener, where Space would open it again. */
function giveTheKeysBackToTheGame() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.closest("#tools")) focused.blur();
}
