// A deck as a link. It stands after the #, which a browser sends to no server:
// `#deck=1.` and then its JSON, with gzip, in base64url. Gzip's checksum shows any damage.

/** @typedef {{name: string, text: string, category: string}} Shared */

export const MOST_LETTERS = 240_000; // of a deck's text; far more than its cards may take
const MOST_BYTES = 2 * MOST_LETTERS;
export const LONGEST_NAME = 40;
const MARK = "#deck=";
const VERSION = "1.";

/** @param {Shared} deck */
export async function linkTo({ name, text, category }) {
  const json = new Blob([JSON.stringify({ name, text, category })]).stream();
  const zipped = await new Response(json.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(zipped), (b) => String.fromCharCode(b)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`setup.html${MARK}${VERSION}${code}`, location.href).href;
}

/**
 * @param {string} hash
 * @param {string[]} categories
 * @returns {Promise<Shared | string | null>} a string is the key of the reason for refusing it
 */
export async function deckIn(hash, categories) {
  if (!hash.startsWith(MARK)) return null;
  if (!hash.startsWith(MARK + VERSION)) return "fault.link_damaged";
  try {
    const json = await unpacked(hash.slice((MARK + VERSION).length));
    if (json === null) return "fault.too_long";
    const { name, text, category } = JSON.parse(json);
    const isSound = typeof name === "string" && typeof text === "string";
    if (!isSound || !categories.includes(category)) return "fault.link_damaged";
    if (text.length > MOST_LETTERS) return "fault.too_long";
    return { name: name.slice(0, LONGEST_NAME), text, category };
  } catch {
    return "fault.link_damaged";
  }
}

/**
 * @param {string} code
 * @returns {Promise<string | null>} null as soon as it has grown too long
 */
async function unpacked(code) {
  if (code.length > MOST_BYTES) return null;
  const letters = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const zipped = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
  const reader = zipped.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces).text();
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}
