// The dialog that hands a deck's link on: as a QR code, by the device's share sheet, or copied.

import { nameOf } from "./deck-names.js";
import { linkTo } from "./link.js";
import { byId, say } from "./page.js";

const MOST_IN_A_CODE = 2953; // letters, in the largest QR code
const QUIET_ZONE = 4; // squares of white round it

const linkBox = byId("deck-link", HTMLInputElement);
const canvas = byId("share-code", HTMLCanvasElement);

/** @param {import("./link.js").Shared} deck */
export async function share(deck) {
  const url = await linkTo(deck);
  const fits = url.length <= MOST_IN_A_CODE;
  const library = fits && (await import("./lib-uqr-index.js").catch(() => null));
  if (library) draw(library.encode(url, { ecc: "L", border: QUIET_ZONE }).data);
  canvas.hidden = !library;
  linkBox.value = url;
  byId("share-title").textContent = nameOf(deck);
  byId("share-how").textContent = fits ? say("decks.share_how") : say("decks.long_link");
  byId("share-copied").textContent = "";
  byId("share-send").hidden = !navigator.share;
  byId("share-send").onclick = () => {
    navigator.share({ title: nameOf(deck), url }).catch(() => {}); // she has closed the sheet
  };
  byId("share-copy").onclick = copy;
  byId("share", HTMLDialogElement).showModal();
}

async function copy() {
  linkBox.select();
  try {
    await navigator.clipboard.writeText(linkBox.value);
    byId("share-copied").textContent = say("decks.copied");
  } catch {
    linkBox.focus(); // without https there is no clipboard, so she copies it from its box
  }
}

/** @param {boolean[][]} squares true for the dark ones */
function draw(squares) {
  canvas.width = canvas.height = squares.length;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [y, row] of squares.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "black" : "white";
      pen.fillRect(x, y, 1, 1);
    }
  }
}
