// Asks what a table's columns hold, where the reader is unsure. The answer only writes a header.

import { make, say } from "./page.js";

const ROLES = ["card", "answers", "deck", "category", "notes"];

/**
 * @param {import("./reading.js").Remark} question
 * @param {Record<string, string>} words the heading for each role
 * @param {(lead: string) => void} onAnswer gets the text to put before the table's first row
 */
export function columnQuestion(question, words, onAnswer) {
  const { header = [], rows = [], delimiter, has_headings } = question;
  const menus = header.map(menuFor);
  const heads = make("tr", {}, ...menus.map((menu) => make("th", {}, menu)));
  const body = rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell))));
  const table = make("div", { className: "columns" }, make("table", {}, heads, ...body));
  const hasHeadings = make("input", { type: "checkbox", checked: Boolean(has_headings) });
  const done = make("button", { type: "button", className: "button" }, say("columns.done"));
  table.addEventListener("change", () => {
    done.disabled = !menus.some(({ value }) => value === "card");
  });
  done.addEventListener("click", () => {
    const line = menus.map(({ value }) => words[value]).join(delimiter);
    onAnswer(`${line}\n${hasHeadings.checked ? "# " : ""}`); // her own headings stay, as a comment
  });
  return [
    make("h3", {}, say("columns.question")),
    make("p", { className: "hint" }, say("columns.how")),
    table,
    make("label", { className: "tick" }, hasHeadings, say("columns.has_headings")),
    make("div", {}, done),
  ];
}

/**
 * @param {string} role
 * @param {number} column from 0
 */
function menuFor(role, column) {
  const menu = make("select", {}, ...ROLES.map((one) => new Option(say(`columns.${one}`), one)));
  menu.setAttribute("aria-label", say("columns.column", column + 1));
  menu.value = role;
  return menu;
}
