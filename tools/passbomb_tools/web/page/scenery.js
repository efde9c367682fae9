// All that the table watches: the bomb, the card, the explosion, the confetti, and the big button.

import { Display } from "./display.js";
import { byId, make, say } from "./page.js";
import { View } from "./view.js";

const RUMBLE_MS = [500, 40, 250, 60, 120];
const FULL = 255;
const FLAKES = 60;

const body = document.body;
const spark = byId("spark", SVGElement);

export class Scenery {
  #display = new Display(byId("pixels", HTMLCanvasElement), byId("display"), byId("caption"));
  #view = new View(byId("view"));
  #light = 0;

  reset() {
    this.#light = 0;
    enter("waiting");
  }

  /** @param {import("./runner.js").Sight[]} sights */
  show(sights) {
    let brightest = 0; // a tick's flash may begin and end between two turns
    for (const sight of sights) {
      if (sight[1] === "light") {
        this.#light = sight[2];
        brightest = Math.max(brightest, sight[2]);
      } else if (sight[1] === "picture") {
        this.#display.show(sight[2], sight[3]);
      } else if (sight[1] === "state") {
        enter(sight[2]);
      }
    }
    const light = Math.max(brightest, this.#light) / FULL;
    spark.style.setProperty("--light", light.toFixed(2));
    spark.classList.toggle("lit", light > 0);
    this.#display.paint(performance.now());
  }

  /** @param {import("./view.js").Screen} screen */
  present(screen) {
    if (screen.scene !== body.dataset.scene) {
      byId("confetti").replaceChildren(...(screen.scene === "winner" ? confetti() : []));
    }
    body.dataset.scene = screen.scene;
    byId("window").className = screen.category;
    labelTheButtons(screen);
    this.#view.show(screen);
  }
}

/** @param {import("./runner.js").Phase} phase */
function enter(phase) {
  if (phase === "exploding" && body.dataset.phase !== phase) navigator.vibrate?.(RUMBLE_MS);
  body.dataset.phase = phase;
  for (const id of ["tools", "above"]) {
    byId(id).inert = phase !== "waiting"; // the phone is being passed around
  }
}

/** @param {import("./view.js").Screen} screen */
function labelTheButtons({ scene, keys: [startDoes, selectDoes], safety }) {
  const isTicking = body.dataset.phase === "ticking";
  const onlyStops = isTicking && !startDoes;
  const start = byId("start");
  start.textContent = onlyStops ? say("play.hold_to_stop") : startDoes;
  start.classList.toggle("stops", onlyStops);
  start.hidden = scene === "choice" || !start.textContent; // a choice is tapped itself
  if (isTicking && startDoes) start.append(make("small", {}, say("play.hold_to_stop")));
  byId("back-does").textContent = selectDoes;
  byId("back").hidden = !(isTicking && selectDoes);
  byId("safe").textContent = safety;
  byId("safe").hidden = !safety;
}

function confetti() {
  return Array.from({ length: FLAKES }, () => {
    const flake = make("i", {});
    for (const name of ["--across", "--late", "--spin"]) {
      flake.style.setProperty(name, Math.random().toFixed(2));
    }
    return flake;
  });
}
