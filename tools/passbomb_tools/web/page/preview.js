// A deck's cards as they were read, on the screen and on paper.

import { make, say } from "./page.js";
import { worded } from "./reading.js";

const FAULTS_LISTED = 20;
const LONG_CARD = 14; // letters; such a card is printed in smaller type

/**
 * The faults first, as a long list would hide them. A note stands with its card.
 * @param {import("./reading.js").Reading} reading
 * @param {(row: number) => void} [showLine]
 */
export function cardsAsRead({ cards, faults, notes }, showLine) {
  /** @param {{row: number, column: string}} one */
  const placeOf = ({ row, column }) => `${row}${column}`;
  const items = new Map(
    cards.map((card) => {
      const kind = make("small", {}, say(`screen.${card.category}`));
      const parts = [make("b", {}, card.text), ` ${card.answers.join(" · ")}`];
      return [placeOf(card), make("li", { className: card.category }, kind, ...parts)];
    }),
  );
  /** @param {import("./reading.js").Remark} remark */
  const withItsLine = (remark) => {
    if (!remark.row) return make("p", {}, worded(remark));
    const line = make(showLine ? "button" : "span", {}, say("fault.line", remark.row));
    line.addEventListener("click", () => showLine?.(remark.row));
    return make("p", {}, line, ` ${worded(remark)}`);
  };
  const loose = make("div", { className: "hint" });
  for (const note of notes) {
    const item = items.get(placeOf(note));
    if (item) item.append(make("mark", {}, worded(note)));
    else if (loose.children.length < FAULTS_LISTED) loose.append(withItsLine(note));
  }
  const listed = faults.slice(0, FAULTS_LISTED).map(withItsLine);
  const more = faults.length - listed.length;
  if (more) listed.push(make("p", {}, say("fault.more", more)));
  const list = make("ul", { tabIndex: 0, ariaLabel: say("decks.read", cards.length) });
  list.append(...items.values());
  const heading = make("h3", {}, say("decks.read", cards.length));
  const remarks = [make("div", { className: "faults" }, ...listed), loose];
  return cards.length ? [...remarks, heading, list] : remarks;
}

/**
 * @param {import("./reading.js").Card[]} cards
 * @param {string} deckName
 */
export function printedCards(cards, deckName) {
  return cards.map(({ category, text }) =>
    make(
      "div",
      { className: category },
      make("h4", {}, say(`screen.${category}`)),
      make("b", { className: text.length > LONG_CARD ? "long" : "" }, text),
      make("small", {}, deckName),
    ),
  );
}
