// The rules: the page's own steps of a round, and the rest as they are printed.

import { make, say } from "./page.js";

/**
 * The keys `${prefix}.0`, `${prefix}.1` and so on, for as long as there is a text.
 * @param {string} prefix
 * @param {string} suffix
 */
function numbered(prefix, suffix = "") {
  const keys = [];
  while (say(`${prefix}.${keys.length}${suffix}`)) keys.push(`${prefix}.${keys.length}`);
  return keys;
}

/**
 * @param {string} name
 * @param {boolean} hasSecondDie
 */
function category(name, hasSecondDie) {
  const faces = (hasSecondDie ? ["tick", "tick-tack", "bomb"] : []).map((face) =>
    make("li", {}, make("b", {}, say(`screen.${face}`)), ` – ${say(`paper.faces.${face}.place`)}`),
  );
  return make(
    "section",
    { className: `category ${name}` },
    make("h4", {}, say(`screen.${name}`)),
    make("p", {}, say(`paper.categories.${name}.rule`)),
    ...(faces.length ? [make("ul", {}, ...faces)] : []),
    make("p", { className: "example" }, say(`paper.categories.${name}.example`)),
  );
}

/** @param {string} name */
function game(name) {
  const note = say(`screen.game_${name}_note`);
  return make("li", {}, make("b", {}, say(`screen.game_${name}`)), ` – ${note}`);
}

/** @param {import("./firmware.js").Facts} facts */
export function rules({ categories, withSecondDie, games }) {
  return [
    make("p", {}, say("paper.tagline")),
    make("h3", {}, say("paper.a_round")),
    make("ol", {}, ...numbered("play.steps").map((key) => make("li", {}, say(key)))),
    make("h3", {}, say("paper.the_cards")),
    ...categories.map((name) => category(name, withSecondDie.includes(name))),
    ...numbered("paper.small_rules", ".text").flatMap((key) => [
      make("h3", {}, say(`${key}.heading`)),
      make("p", {}, say(`${key}.text`)),
    ]),
    make("h3", {}, say("screen.set_lives")),
    make("p", {}, say("play.lives")),
    make("h3", {}, say("screen.set_game")),
    make("ul", {}, ...games.map(game)),
    make("h3", {}, say("play.buttons")),
    make("ul", {}, ...numbered("play.button_rules").map((key) => make("li", {}, say(key)))),
  ];
}
