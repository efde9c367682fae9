// The play page: wires the firmware to the cartoon bomb. The game itself is all in Python.

import { stayAwake } from "./awake.js";
import { Buttons } from "./buttons.js";
import { Display } from "./display.js";
import { Form, leadToFault } from "./fields.js";
import { loadFirmware } from "./firmware.js";
import { byId, notify, speak, start } from "./page.js";
import { rules } from "./rules.js";
import { Runner } from "./runner.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";
import { View } from "./view.js";
import { readAloud, voiceFor } from "./voice.js";

const RUMBLE_MS = [500, 40, 250, 60, 120];
const SECOND_TAP_MS = 400; // of a double tap, which must not land on what the first one brought up
const FULL = 255;
const AT_HAND = ["game", "language", "names", "players", "lives"]; // settings

const body = document.body;
const pauseDialog = byId("pause", HTMLDialogElement);
const rulesDialog = byId("rules", HTMLDialogElement);
const gameDialog = byId("our-game", HTMLDialogElement);
const timerButton = byId("timer");
const voiceButton = byId("voice");
const pixelsButton = byId("show-pixels");
const screen = byId("window");
const tools = byId("tools");
const spark = byId("spark", SVGElement);

class PlayPage {
  #firmware;
  #runner;
  #store = new Store(() => notify("notice.storage"));
  #sound = new Sound(() => this.#isLive() && this.#pause());
  #display = new Display(byId("pixels", HTMLCanvasElement), screen, byId("caption"));
  #view = new View(byId("view"));
  #form = new Form(
    (typed, isFinal) => this.#change("form", typed, isFinal),
    (language, rows, place) => {
      this.#speak(language);
      const fields = AT_HAND.flatMap((key) => rows.filter((row) => row.key === key));
      byId("at-hand").replaceChildren(...fields.map(place));
    },
  );
  #buttons = new Buttons({ start: byId("start"), select: byId("select") }, (name, down) =>
    this.#press(name, down),
  );
  #language = "";
  #light = 0;
  #deafUntilMs = 0;
  #touchedMs = Number.NEGATIVE_INFINITY;
  #spoken = "";
  #hasRolled = false;

  /** @param {import("./firmware.js").Firmware} firmware */
  constructor(firmware) {
    this.#firmware = firmware;
    for (const [name, rate] of Object.entries(firmware.facts.rates)) {
      this.#sound.learn(name, rate, firmware.read(`site/sounds/${name}`));
    }
    this.#runner = new Runner(firmware, {
      show: (sights) => this.#show(sights),
      schedule: (noise, now) => {
        const [at, seconds] = [noise[0] / 1e6, now / 1e6];
        if (noise[1] === "tone") this.#sound.tone(at, seconds, noise[2], noise[3]);
        else this.#sound.sample(at, seconds, noise[2], noise[3]);
      },
      keep: (files) => this.#store.save(files) || this.#startAgain(),
    });
    this.#listen();
    this.#powerOn();
    this.#followVisibility();
  }

  #listen() {
    document.addEventListener("visibilitychange", () => this.#followVisibility());
    addEventListener("pageshow", () => this.#followVisibility());
    addEventListener("storage", () => document.hidden || this.#catchUp());
    // A finger counts as a gesture only when it lifts.
    for (const type of ["pointerup", "touchend", "keyup"]) {
      addEventListener(type, () => {
        stayAwake();
        if (this.#runner.isRunning || pauseDialog.open) this.#sound.wake();
      });
    }
    for (const type of ["contextmenu", "gesturestart"]) {
      addEventListener(type, (event) => {
        if (!rulesDialog.open && !gameDialog.open) event.preventDefault();
      });
    }
    for (const part of [tools, screen]) {
      part.addEventListener("mousedown", (event) => event.preventDefault()); // Space stays START
    }
    screen.addEventListener("click", ({ target }) => this.#touch(target));
    timerButton.addEventListener("click", (event) => {
      if (event.detail > 1 || this.#isLive()) return;
      this.#change("switch", "timer", !isPressed(timerButton));
      this.#restart();
    });
    pixelsButton.addEventListener("click", () => {
      pixelsButton.ariaPressed = String(!isPressed(pixelsButton));
    });
    voiceButton.addEventListener("click", () => {
      voiceButton.ariaPressed = String(!isPressed(voiceButton));
      this.#change("switch", "voice", isPressed(voiceButton));
      this.#readAloud();
    });
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.#readAloud());
    byId("open-rules").addEventListener("click", () => rulesDialog.showModal());
    byId("open-game").addEventListener("click", () => this.#askForTheGame());
    gameDialog.addEventListener("submit", (event) => {
      this.#form.update();
      if (leadToFault("#at-hand")) event.preventDefault();
    });
    pauseDialog.addEventListener("click", () => pauseDialog.close());
    pauseDialog.addEventListener("close", () => this.#goOn());
  }

  #powerOn() {
    const address = new URLSearchParams(location.search);
    const asked = Number.parseInt(address.get("seed") ?? "", 10);
    const seed = Number.isNaN(asked) ? crypto.getRandomValues(new Uint32Array(1))[0] : asked;
    this.#sound.forget();
    const found = this.#runner.powerOn(this.#store.load(), seed >>> 0, address.get("deck") ?? "");
    voiceButton.ariaPressed = String(found.speaks);
    if (found.isOnTrial) notify("notice.on_trial").onclick = () => location.assign("./");
    this.#light = 0;
    body.dataset.phase = "waiting";
    pauseDialog.close();
  }

  /** @type {import("./firmware.js").Firmware["call"]} a call whose changes are saved */
  #change(method, ...values) {
    this.#catchUp();
    const result = this.#firmware.call(method, ...values);
    this.#store.save(this.#firmware.call("kept"));
    return result;
  }

  /** The toy starts again only if its settings have changed, so that a look costs no roll. */
  #askForTheGame() {
    const settings = () => JSON.stringify(this.#form.update().map(({ effective }) => effective));
    const before = settings();
    gameDialog.onclose = () => settings() !== before && this.#restart();
    gameDialog.showModal();
  }

  /** If another tab has saved, this one starts again from that, but never in mid-round. */
  #catchUp() {
    if (!this.#store.isBehind() || this.#isLive()) return;
    if (this.#hasRolled) this.#startAgain();
    else this.#powerOn();
  }

  #restart() {
    this.#change("switch_off");
    this.#powerOn();
  }

  #startAgain() {
    this.#powerOn();
    notify("notice.other_tab");
  }

  /** @param {EventTarget | null} target */
  #touch(target) {
    const row = target instanceof Element && target.closest(".rows button");
    const isSecondTap = performance.now() - this.#touchedMs < SECOND_TAP_MS;
    if (performance.now() < this.#deafUntilMs) return;
    const isChosen = row instanceof HTMLButtonElement && !isSecondTap;
    if (isChosen) this.#touchedMs = performance.now();
    this.#runner.touch(isChosen ? Number(row.value) : null);
  }

  #isLive() {
    return body.dataset.phase !== "waiting" || this.#runner.isAboutToTick;
  }

  #followVisibility() {
    if (document.hidden) {
      this.#pause();
    } else {
      this.#catchUp();
      if (!pauseDialog.open) this.#runner.run();
    }
  }

  #pause() {
    this.#runner.stop();
    this.#buttons.letGoOfAll();
    this.#sound.close();
    if (this.#isLive() && !pauseDialog.open) pauseDialog.showModal();
  }

  async #goOn() {
    this.#deafUntilMs = performance.now() + SECOND_TAP_MS;
    await this.#sound.wake();
    if (document.hidden) this.#pause();
    else if (!pauseDialog.open) this.#runner.run();
  }

  /**
   * @param {string} name
   * @param {boolean} down
   */
  #press(name, down) {
    if (down) {
      if (!this.#runner.isRunning || performance.now() < this.#deafUntilMs) return;
      this.#sound.wake();
    }
    this.#runner.press(name, down);
  }

  /** @param {import("./runner.js").Sight[]} sights */
  #show(sights) {
    let brightest = 0; // a tick's flash may begin and end between two turns
    for (const sight of sights) {
      if (sight[1] === "light") {
        this.#light = sight[2];
        brightest = Math.max(brightest, sight[2]);
      } else if (sight[1] === "picture") {
        this.#display.show(sight[2], sight[3]);
      } else if (sight[1] === "view") {
        this.#present(sight[2]);
      } else {
        this.#enter(sight[2], sight[3], sight[4]);
      }
    }
    const light = Math.max(brightest, this.#light) / FULL;
    spark.style.setProperty("--light", light.toFixed(2));
    spark.classList.toggle("lit", light > 0);
    this.#display.paint(performance.now());
  }

  /** @param {import("./view.js").Screen} shown */
  #present(shown) {
    screen.className = shown.category;
    this.#view.show(shown);
    this.#hasRolled = Boolean(shown.category);
    byId("start-does").textContent = shown.keys[0];
    byId("select-does").textContent = shown.keys[1];
    if (shown.spoken === this.#spoken) return;
    this.#spoken = shown.spoken;
    this.#readAloud();
  }

  #readAloud() {
    voiceButton.hidden = !(this.#spoken && voiceFor(this.#language));
    readAloud(isPressed(voiceButton) ? this.#spoken : "", this.#language);
  }

  /**
   * @param {import("./runner.js").Phase} phase
   * @param {string} language
   * @param {boolean} isTimer
   */
  #enter(phase, language, isTimer) {
    body.dataset.phase = phase;
    for (const part of [tools, byId("notices")]) {
      part.inert = phase !== "waiting"; // the phone is being passed around
    }
    timerButton.ariaPressed = String(isTimer);
    if (phase === "exploding") navigator.vibrate?.(RUMBLE_MS);
    if (language !== this.#language) this.#speak(language);
  }

  /** @param {string} language */
  #speak(language) {
    this.#language = language;
    speak(language, this.#firmware.facts.words);
    byId("rules-text").replaceChildren(...rules(this.#firmware.facts));
  }
}

/** @param {HTMLElement} button */
function isPressed(button) {
  return button.ariaPressed === "true";
}

start(async () => {
  new PlayPage(await loadFirmware("play"));
});
