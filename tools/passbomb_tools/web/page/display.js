// The builder's preview of the toy's display: its exact pixels on a canvas, and its texts for a screen reader.

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [235, 248, 255, 255];
const DARK = [0, 0, 0, 255];

// The explosion's pictures change eight times a second. That is harmless on a display of one inch,
// but not on a television. So a picture that differs over a large area waits for its turn.
// A flash is two such changes, and three flashes a second are the limit of WCAG 2.3.1.
const LARGE_AREA = (WIDTH * HEIGHT) / 32;
const TURN_MS = 200;
const CALM_TURN_MS = 2000; // for an animation, with reduced motion

export class Display {
  #context;
  #caption;
  #image = new ImageData(WIDTH, HEIGHT);
  #shown = new Uint8Array(WIDTH * HEIGHT);
  /** @type {{pixels: Uint8Array<ArrayBuffer>, text: string} | null} */
  #waiting = null;
  #changedMs = Number.NEGATIVE_INFINITY;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} room the most that the canvas may take
   * @param {HTMLElement} caption
   */
  constructor(canvas, room, caption) {
    this.#context = canvas.getContext("2d");
    this.#caption = caption;
    const fit = () => {
      // Each of the toy's pixels gets the same whole number of the screen's.
      const most = Math.min(room.clientWidth / WIDTH, room.clientHeight / HEIGHT);
      const scale = Math.max(1, Math.floor(most * devicePixelRatio));
      room.style.setProperty("--scale", String(scale / devicePixelRatio));
    };
    new ResizeObserver(fit).observe(room);
    addEventListener("resize", fit); // zooming changes only the ratio
  }

  /**
   * @param {string} hex the display's memory: a byte is eight pixels of a column
   * @param {string[]} texts
   */
  show(hex, texts) {
    const pixels = new Uint8Array(WIDTH * HEIGHT);
    for (let at = 0; at < hex.length / 2; at++) {
      const byte = Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16);
      const top = Math.floor(at / WIDTH) * 8 * WIDTH + (at % WIDTH);
      for (let bit = 0; bit < 8; bit++) pixels[top + bit * WIDTH] = (byte >> bit) & 1;
    }
    this.#waiting = { pixels, text: texts.filter(Boolean).join("\n") };
  }

  /** @param {number} nowMs */
  paint(nowMs) {
    if (!this.#waiting) return;
    const { pixels, text } = this.#waiting;
    const isNews = text !== this.#caption.textContent;
    const changed = pixels.reduce((sum, lit, at) => sum + (lit ^ this.#shown[at]), 0);
    if (changed > LARGE_AREA) {
      const turnMs = this.#reducedMotion.matches && !isNews ? CALM_TURN_MS : TURN_MS;
      if (nowMs - this.#changedMs < turnMs) return;
      this.#changedMs = nowMs;
    }
    for (let at = 0; at < pixels.length; at++) {
      this.#image.data.set(pixels[at] ? LIT : DARK, 4 * at);
    }
    this.#context?.putImageData(this.#image, 0, 0);
    if (isNews) this.#caption.textContent = text;
    this.#shown = pixels;
    this.#waiting = null;
  }
}
