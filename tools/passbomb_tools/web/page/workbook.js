// Turns each sheet of an xlsx into text, as if its cells were copied and pasted. What they mean is
// the card reader's matter. It is fetched, with its library, when a workbook is first opened.

import { formatValue } from "./lib-hucre-_format.js";
import { readXlsx } from "./lib-hucre-xlsx-reader.js";
import { ZipReader } from "./lib-hucre-zip-reader.js";

/** @typedef {import("./lib-hucre-xlsx-reader.js").Cell} Cell */

/** After a cell that may not hold what was typed. `in_browser/deck_text.py` makes it a fault. */
const MARK = " ⚠";
const UNDERLINE = "====="; // the reader takes an underlined row as it takes a bold one
const EMPTY_PACKED_BYTES = 16; // at most
const DIGITS_AMID_TEXT = /^[^#0?]*#*0+(\.0*#*)?[^#0?,]*$/;

/**
 * @param {Uint8Array} bytes
 * @param {number} mostBytes unpacked
 * @returns {Promise<{name: string, isHidden: boolean, text: string}[] | null>} null if too large
 */
export async function sheetsOf(bytes, mostBytes) {
  if (unpackedSize(bytes) > mostBytes) return null;
  const { sheets } = await readXlsx(bytes, { readStyles: true });
  return sheets.map((sheet) => ({
    name: sheet.name,
    isHidden: Boolean(sheet.hidden || sheet.veryHidden),
    text: textOf(sheet),
  }));
}

/**
 * As the zip states it. The library holds each part to that, unless it claims to be empty.
 * @param {Uint8Array} bytes
 */
function unpackedSize(bytes) {
  const sizes = new ZipReader(bytes).centralDir.map(({ compressedSize, uncompressedSize }) =>
    !uncompressedSize && compressedSize > EMPTY_PACKED_BYTES ? Infinity : uncompressedSize,
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** @param {import("./lib-hucre-xlsx-reader.js").Sheet} sheet */
function textOf({ rows, cells }) {
  const table = rows.map((row, down) =>
    row.map((value, across) => shown(cells?.get(`${down},${across}`) ?? { value })),
  );
  const bold = table.map((row, down) =>
    row.flatMap((text, across) => (text.trim() ? [isBold(cells?.get(`${down},${across}`))] : [])),
  );
  const filled = bold.filter((row) => row.length);
  const areCardsBold = 2 * filled.filter(([first]) => first).length > filled.length;
  const lines = table.map((row, down) => {
    const standsOut = !areCardsBold && bold[down].length && bold[down].every(Boolean);
    return standsOut ? `${lineOf(row)}\n${UNDERLINE}` : lineOf(row);
  });
  return lines.join("\n").trimEnd();
}

/** @param {Cell | undefined} cell */
function isBold(cell) {
  return Boolean(cell?.style?.font?.bold);
}

/**
 * Quotation marks keep a cell whole. One that stands alone could be parted at its commas too.
 * @param {string[]} row
 */
function lineOf(row) {
  const isAlone = row.filter((text) => text.trim()).length === 1;
  const cells = row.map((cell) => {
    const text = cell.replaceAll("\t", " ").replace(/\r\n?|\n/g, isAlone ? " " : "\n");
    return (isAlone ? /[",;]/ : /["\n]/).test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return cells.join("\t").trimEnd();
}

/**
 * A spreadsheet makes a date of 1/2, and an error of -ing. A formula may never have been computed.
 * @param {Cell} cell
 */
function shown({ value, type, formula, style }) {
  if (value === null) return formula === undefined ? "" : `=${formula}${MARK}`;
  if (value instanceof Date) return formatValue(value, style?.numFmt ?? "yyyy-mm-dd") + MARK;
  if (typeof value === "number") return shownNumber(value, style?.numFmt ?? "");
  if (typeof value === "boolean") return String(value).toUpperCase();
  return type === "error" ? value + MARK : value;
}

/**
 * Such as 007, 7% or 1.50 €. Thousands are not parted, as each country has its own sign for that.
 * @param {number} value
 * @param {string} format
 */
function shownNumber(value, format) {
  const plain = String(Number(value.toPrecision(15))); // a spreadsheet shows no more digits
  const form = format
    .split(";")[0]
    .replace(/\[\$([^-\]]*)[^\]]*\]/g, '"$1"') // the library would drop the € of [$€-407]
    .replace(/\[[^\]]*\]|[_*]./g, "")
    .replace("#,##", "#");
  if (["general", "@", ""].includes(form.toLowerCase())) return plain;
  const text = formatValue(value, form);
  return DIGITS_AMID_TEXT.test(form) ? text : text.trim() + MARK;
}
