// Reads a card aloud, only with a voice that is on the device: any other would send it away.

export class Voice {
  #button;
  #text = "";
  #language = "";
  #hasHadAGesture = false;

  /**
   * @param {HTMLElement} button turns it on and off
   * @param {(isOn: boolean) => void} onSwitched
   */
  constructor(button, onSwitched) {
    this.#button = button;
    button.addEventListener("click", () => {
      this.isOn = !this.isOn;
      this.#hasHadAGesture = true;
      this.#read();
      onSwitched(this.isOn);
    });
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.#read());
    for (const type of ["click", "keyup"]) addEventListener(type, () => this.#unlock());
  }

  get isOn() {
    return this.#button.ariaPressed === "true";
  }

  set isOn(isOn) {
    this.#button.ariaPressed = String(isOn);
  }

  /**
   * @param {string} text empty only ends what is being said
   * @param {string} language
   */
  offer(text, language) {
    if (text === this.#text && language === this.#language) return;
    this.#text = text;
    this.#language = language;
    this.#read();
  }

  /** An iPhone drops all speech until the page has spoken in a gesture, if only to say nothing. */
  #unlock() {
    if (this.#hasHadAGesture || !this.isOn) return;
    this.#hasHadAGesture = true;
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    this.#read();
  }

  #read() {
    const voice = localVoiceFor(this.#language);
    this.#button.hidden = !(voice && this.#text);
    if (!voice || !this.#hasHadAGesture) return;
    speechSynthesis.cancel();
    if (!this.isOn || !this.#text) return;
    const speech = new SpeechSynthesisUtterance(this.#text);
    speechSynthesis.speak(Object.assign(speech, { voice, lang: voice.lang }));
  }
}

/** @param {string} language */
function localVoiceFor(language) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
}
