// A finger must not press what has only just come under it: with the second half of a double tap,
// or as it lifts from the big button, which acts as the finger lands.

const SECOND_TAP_MS = 400;
const SAME_PLACE_PX = 30;
const TOY_BUTTON = "[data-button]"; // the toy itself decides what a quick second press of one means

export function ignoreStrayTaps() {
  let last = { ms: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  let isSecond = false;
  let landedOnTheToy = false;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    const isNear = Math.hypot(event.x - last.x, event.y - last.y) < SAME_PLACE_PX;
    isSecond = isNear && performance.now() - last.ms < SECOND_TAP_MS;
    landedOnTheToy = isOn(event, TOY_BUTTON);
    if (isSecond && landedOnTheToy) ignore(event);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const isByPointer = event.detail > 0;
    if (!isByPointer || !isOn(event, "button, a")) return;
    const isOnTheToy = isOn(event, TOY_BUTTON);
    if (isSecond || (landedOnTheToy && !isOnTheToy)) ignore(event);
    else if (!isOnTheToy) last = { ms: performance.now(), x: event.x, y: event.y };
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isOn({ target }, selector) {
  return target instanceof Element && Boolean(target.closest(selector));
}
