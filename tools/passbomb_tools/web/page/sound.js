// Plays the toy's sounds through Web Audio, each at the time that the firmware planned.
//
// Times are seconds on the toy's clock. The audio clock is another one and moves in jumps, so the
// offset between the two is kept for as long as it is good enough: that keeps the ticks even.

const LEAD = 0.03; // how long Web Audio may need to start a sound
const DRIFT = 0.1;
const FULL = 255;
const TONE_GAIN = 0.2; // a square wave is far louder than a sample with the same peak
const WAKE_MS = 400;
const PLAYBACK = { type: "playback" };

export class Sound {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Map<string, AudioBuffer>} */
  #samples = new Map();
  /** @type {Set<AudioScheduledSourceNode>} */
  #scheduled = new Set();
  /** @type {AudioScheduledSourceNode | null} */
  #last = null;
  #offset = Number.NEGATIVE_INFINITY;
  #onInterrupted;

  /** @param {() => void} onInterrupted told when the sound stops, as for a phone call */
  constructor(onInterrupted) {
    this.#onInterrupted = onInterrupted;
  }

  /**
   * @param {string} name
   * @param {number} rate
   * @param {Uint8Array<ArrayBuffer>} bytes signed 16-bit
   */
  learn(name, rate, bytes) {
    const levels = new Float32Array(new Int16Array(bytes.buffer)).map((level) => level / 0x8000);
    const buffer = new AudioBuffer({ length: levels.length, sampleRate: rate });
    buffer.copyToChannel(levels, 0);
    this.#samples.set(name, buffer);
  }

  /** Browsers allow sound only from a gesture on, so call this in each. */
  async wake() {
    if (!this.#context) {
      // Or an iPhone's silent switch would let it explode unheard.
      if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, PLAYBACK);
      const context = new AudioContext();
      context.addEventListener("statechange", () => {
        if (context !== this.#context || context.state === "running") return;
        this.close();
        this.#onInterrupted();
      });
      this.#context = context;
    }
    // With no loudspeaker at all it never resumes, and the game goes on by light.
    const givenUp = new Promise((resolve) => setTimeout(resolve, WAKE_MS));
    await Promise.race([this.#context.resume().catch(() => {}), givenUp]);
  }

  /** After a lock or an app switch, an iPhone's context can stay dead. `wake` makes a new one. */
  close() {
    this.forget();
    this.#context?.close().catch(() => {});
    this.#context = null;
    this.#offset = Number.NEGATIVE_INFINITY;
  }

  forget() {
    for (const source of this.#scheduled) source.stop();
    this.#scheduled.clear();
    this.#last = null;
  }

  /**
   * @param {number} at
   * @param {number} now
   * @param {string} name
   * @param {number} loudness
   */
  sample(at, now, name, loudness) {
    if (!this.#context) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#samples.get(name) });
    this.#play(source, this.#timeOf(this.#context, at, now), loudness / FULL);
  }

  /**
   * @param {number} at
   * @param {number} now
   * @param {number} frequency
   * @param {number} loudness 0 ends any sound
   */
  tone(at, now, frequency, loudness) {
    if (!this.#context) return;
    if (loudness) {
      const source = new OscillatorNode(this.#context, { type: "square", frequency });
      this.#play(source, this.#timeOf(this.#context, at, now), (TONE_GAIN * loudness) / FULL);
    } else {
      this.#last?.stop(Math.max(0, at + this.#offset));
      this.#last = null;
    }
  }

  /**
   * @param {AudioContext} context
   * @param {number} at
   * @param {number} now
   */
  #timeOf(context, at, now) {
    const wanted = context.currentTime + LEAD - now;
    const isLate = at + this.#offset < context.currentTime + LEAD / 2;
    if (isLate || Math.abs(wanted - this.#offset) > DRIFT) {
      this.#offset = wanted + Math.max(0, now - at);
      if (context.state !== "running") this.forget(); // or they would all sound at once
    }
    return at + this.#offset;
  }

  /**
   * @param {AudioScheduledSourceNode} source
   * @param {number} when
   * @param {number} gain
   */
  #play(source, when, gain) {
    const volume = new GainNode(source.context, { gain });
    source.connect(volume).connect(source.context.destination);
    source.addEventListener("ended", () => {
      volume.disconnect();
      this.#scheduled.delete(source);
    });
    source.start(when);
    this.#last?.stop(when); // the toy has one voice
    this.#last = source;
    this.#scheduled.add(source);
  }
}
