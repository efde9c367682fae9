// Turns a file's bytes into text. It is fetched, with its library, when a file is first opened.

import { detectAll } from "./lib-jschardet-jschardet.js";

/** What editors and spreadsheets save: the library's name for each, and the browser's. */
const ENCODINGS = new Map([
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["utf-8-sig", "utf-8"],
  ["utf-16", "utf-16le"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["macroman", "macintosh"],
  ["cp932", "shift_jis"],
  ["cp949", "euc-kr"],
  ["gb18030", "gb18030"],
]);
for (let page = 1250; page <= 1257; page++) ENCODINGS.set(`windows-${page}`, `windows-${page}`);

const RIVAL = 0.4; // of the best one's score. In a short list, the best is often wrong.

/**
 * The readings that may be right, the likeliest first. There is none for a picture or the like.
 * @param {Uint8Array} bytes
 */
export function likelyTexts(bytes) {
  const found = detectAll(bytes, { detectEncodings: [...ENCODINGS.keys()], minimumThreshold: 0 });
  const likely = found.filter(({ confidence }) => confidence >= RIVAL * found[0].confidence);
  const labels = likely.flatMap(
    ({ encoding }) => ENCODINGS.get(encoding?.toLowerCase() ?? "") ?? [],
  );
  const isBigEndian = bytes[0] === 0xfe && bytes[1] === 0xff; // the library's "UTF-16" may be either
  const texts = labels.map((label) =>
    new TextDecoder(isBigEndian ? "utf-16be" : label).decode(bytes),
  );
  return [...new Set(texts)].filter((text) => !text.includes("\0"));
}
