// The play page: wires the firmware to what people see and tap. The game itself is all in Python.

import { mustWarnOfLocking, stayAwake } from "./awake.js";
import { Buttons } from "./buttons.js";
import { Controls } from "./controls.js";
import { loadFirmware } from "./firmware.js";
import { byId, notify, speak, start } from "./page.js";
import { rules } from "./rules.js";
import { Runner } from "./runner.js";
import { Scenery } from "./scenery.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";
import { ignoreStrayTaps } from "./taps.js";
import { TrialStore } from "./trial.js";
import { Voice } from "./voice.js";

const pauseDialog = byId("pause", HTMLDialogElement);
const address = new URLSearchParams(location.search);

class PlayPage {
  #firmware;
  #runner;
  /** @type {Store | TrialStore} */
  #store = new Store(() => notify("notice.storage"));
  #sound = new Sound(() => this.#isLive() && this.#pause());
  #scenery = new Scenery();
  #voice = new Voice(byId("voice"), (isOn) => this.#change("switch", "voice", isOn));
  #buttons = new Buttons((name, down) => this.#press(name, down));
  #controls = new Controls({
    act: (method, ...values) => this.#runner.tell(method, ...values),
    trySettings: (typed) => this.#firmware.call("try_settings", typed),
    takeSettings: (typed) => this.#takeSettings(typed),
    speak: (language) => this.#speak(language),
  });
  #language = "";
  #hasRolled = false;
  #isAway = false;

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
      keep: (files) => (this.#store.isBehind() ? this.#startAgain(files) : this.#store.save(files)),
    });
    this.#listen();
    this.#openTheFiles();
    this.#askToKeepTheDecks();
    if (address.has("deck")) this.#beginTheTrial(address.get("deck") ?? "");
    this.#powerOn();
    this.#followVisibility();
  }

  #listen() {
    ignoreStrayTaps();
    document.addEventListener("visibilitychange", () => this.#followVisibility());
    addEventListener("pageshow", () => this.#followVisibility());
    addEventListener("pagehide", () => this.#setAway(true));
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
        if (!document.querySelector(".sheet[open]")) event.preventDefault();
      });
    }
    const table = byId("table");
    table.addEventListener("mousedown", (event) => event.preventDefault()); // Space stays START
    table.addEventListener("click", ({ target }) => {
      const row = target instanceof Element && target.closest(".rows button");
      this.#runner.touch(row instanceof HTMLButtonElement ? Number(row.value) : null);
    });
    byId("safe").addEventListener("click", () => this.#runner.tell("pass_safely"));
    pauseDialog.addEventListener("click", () => pauseDialog.close());
    pauseDialog.addEventListener("close", () => this.#goOn());
  }

  #openTheFiles() {
    const { preset } = this.#firmware.facts;
    this.#firmware.call("open", this.#store.load(), preset, navigator.languages);
  }

  /** Firefox asks the user, so this happens once, and not while she types her cards. */
  #askToKeepTheDecks() {
    const firmware = this.#firmware;
    if (!firmware.call("has_own_decks") || firmware.call("is_on", "asked_to_keep")) return;
    navigator.storage?.persist?.();
    this.#change("switch", "asked_to_keep", true);
  }

  /** @param {string} deck */
  #beginTheTrial(deck) {
    const files = this.#firmware.call("files_for_a_trial", deck);
    if (!files) return;
    this.#store = new TrialStore(files);
    byId("trial").hidden = false;
  }

  /** With the files that are open. */
  #powerOn() {
    const asked = Number.parseInt(address.get("seed") ?? "", 10);
    const seed = Number.isNaN(asked) ? crypto.getRandomValues(new Uint32Array(1))[0] : asked;
    this.#sound.forget();
    this.#runner.powerOn(seed >>> 0);
    this.#voice.isOn = this.#firmware.call("is_on", "voice");
    this.#scenery.reset();
    pauseDialog.close();
  }

  /** @param {import("./store.js").Files | null} unsaved what the toy has just written, if anything */
  #restart(unsaved = null) {
    this.#firmware.call("set_in_use", false);
    const files = this.#firmware.call("changed_files") ?? unsaved;
    if (files) this.#store.save(files);
    this.#openTheFiles();
    this.#powerOn();
  }

  /** @param {import("./store.js").Files | null} unsaved */
  #startAgain(unsaved = null) {
    this.#restart(unsaved);
    notify("notice.other_tab");
  }

  /** If another tab has saved, this one starts again from that, but never in mid-round. */
  #catchUp() {
    if (!this.#store.isBehind() || this.#isLive()) return;
    if (this.#hasRolled) this.#startAgain();
    else this.#restart();
  }

  /** @type {import("./firmware.js").Firmware["call"]} a call whose changes are saved */
  #change(method, ...values) {
    this.#catchUp();
    this.#firmware.call(method, ...values);
    const files = this.#firmware.call("changed_files");
    if (files) this.#store.save(files);
  }

  /** @param {Record<string, string>} typed */
  #takeSettings(typed) {
    this.#change("take_settings", typed);
    this.#restart();
  }

  #isLive() {
    return document.body.dataset.phase !== "waiting" || this.#runner.isAboutToTick;
  }

  #followVisibility() {
    if (document.hidden) this.#pause();
    this.#setAway(document.hidden);
    if (!document.hidden && !pauseDialog.open) this.#runner.run();
  }

  /** @param {boolean} isAway a page that is out of sight may be closed without notice */
  #setAway(isAway) {
    if (isAway !== this.#isAway) this.#change("set_in_use", !isAway);
    this.#isAway = isAway;
  }

  #pause() {
    this.#runner.stop();
    this.#buttons.letGoOfAll();
    this.#sound.close();
    if (this.#isLive() && !pauseDialog.open) pauseDialog.showModal();
  }

  async #goOn() {
    await this.#sound.wake();
    if (document.hidden) this.#pause();
    else if (!pauseDialog.open) this.#runner.run();
  }

  /**
   * @param {string} name
   * @param {boolean} down
   */
  #press(name, down) {
    if (down && !this.#runner.isRunning) return;
    if (down) this.#sound.wake();
    this.#runner.press(name, down);
  }

  /** @param {import("./runner.js").Sight[]} sights */
  #show(sights) {
    this.#scenery.show(sights);
    for (const sight of sights) {
      if (sight[1] === "state" && sight[3] !== this.#language) this.#speak(sight[3]);
      if (sight[1] === "view") this.#present(sight[2]);
    }
  }

  /** @param {import("./view.js").Screen} screen */
  #present(screen) {
    this.#hasRolled = Boolean(screen.category);
    this.#scenery.present(screen);
    this.#controls.show(screen.controls);
    this.#voice.offer(screen.spoken, this.#language);
    const isBetweenRounds = screen.controls && !this.#hasRolled;
    if (isBetweenRounds && mustWarnOfLocking()) notify("notice.may_lock");
  }

  /** @param {string} language */
  #speak(language) {
    this.#language = language;
    speak(language, this.#firmware.facts.words);
    byId("rules-text").replaceChildren(...rules(this.#firmware.facts));
  }
}

start(async () => {
  new PlayPage(await loadFirmware("play"));
});
