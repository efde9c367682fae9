// A deck's cards as they were read, on the screen and on paper.

import { make, say } from "./page.js";
import { worded } from "./reading.js";

/** @typedef {import("./reading.js").Card} Card */

const REMARKS_LISTED = 20;
const LONG_CARD = 14; // letters; such a card is printed in smaller type

export function pleaseWait() {
  return make("h3", { className: "busy" }, say("decks.reading"));
}

/**
 * The faults first, as a long list would hide them. A note stands with its card.
 * @param {import("./reading.js").Reading} reading
 * @param {(line: number) => void} [showLine]
 */
export function cardsAsRead({ cards, faults, notes }, showLine) {
  /** @param {{row: number, column: string}} one */
  const placeOf = ({ row, column }) => `${row}${column}`;
  const items = new Map(cards.map((card, at) => [placeOf(card), itemFor(card, cards[at - 1])]));
  for (const note of notes) items.get(placeOf(note))?.append(make("mark", {}, worded(note)));
  const loose = notes.filter((note) => !items.has(placeOf(note)) && note.key !== "own_rule");
  const remarks = make("div", { className: "remarks" });
  remarks.append(...listed(faults, "fault", showLine), ...listed(loose, "note", showLine));
  const title = say("decks.read", cards.length);
  const list = make("ul", { tabIndex: 0, ariaLabel: title }, ...items.values());
  return cards.length ? [remarks, make("h3", {}, title), list] : [remarks];
}

/**
 * Its deck and its title are named where they change.
 * @param {Card} card
 * @param {Card | undefined} above
 */
function itemFor(card, above) {
  const isLikeTheLast = above?.deck === card.deck && above.category === card.category;
  const title = [card.deck, titleOf(card)].filter(Boolean).join(" · ");
  const kind = isLikeTheLast ? "" : make("small", {}, title);
  return make("li", { className: card.category }, kind, ...withAnswers(card));
}

/** @param {Card} card */
function withAnswers({ text, answers }) {
  return [make("b", {}, text), " ", make("span", {}, answers.join(" · "))];
}

/** @param {Card} card */
function titleOf({ category, rule }) {
  return (category === "asked" && rule) || say(`screen.${category}`);
}

/**
 * @param {import("./reading.js").Remark[]} remarks
 * @param {"fault" | "note"} kind
 * @param {(line: number) => void} [showLine]
 */
function listed(remarks, kind, showLine) {
  const className = `remark ${kind}`;
  const shown = remarks.slice(0, REMARKS_LISTED).map((remark) => {
    if (!remark.line) return make("p", { className }, worded(remark));
    const parts = [make("u", {}, say("fault.line", remark.line)), ` ${worded(remark)}`];
    if (!showLine) return make("p", { className }, ...parts);
    const onclick = () => showLine(remark.line);
    return make("button", { type: "button", className, onclick }, ...parts);
  });
  const more = remarks.length - shown.length;
  return more ? [...shown, make("p", { className }, say("fault.more", more))] : shown;
}

/**
 * The answers get a sheet of their own, where no player sees them. Numbers lead to them.
 * @param {Card[]} cards
 * @param {string} deckName
 */
export function onPaper(cards, deckName) {
  const faces = cards.map((card, at) =>
    make(
      "div",
      { className: card.category },
      make("h4", {}, titleOf(card)),
      make("b", { className: card.text.length > LONG_CARD ? "long" : "" }, card.text),
      make("small", {}, `${deckName} · ${at + 1}`),
    ),
  );
  const answers = cards.flatMap((card, at) =>
    card.answers.length ? [make("li", { value: at + 1 }, ...withAnswers(card))] : [],
  );
  const title = make("h2", {}, say("decks.answers", deckName));
  const key = make("div", { className: "answers" }, title, make("ol", {}, ...answers));
  return [make("div", { className: "cards" }, ...faces), ...(answers.length ? [key] : [])];
}
