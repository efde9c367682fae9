// What both pages need: elements, words, a notice, and the service worker.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} kind
 */
export function byId(id, kind = /** @type {any} */ (HTMLElement)) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * A string among the children becomes text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * One of the pictures that the page defines as #icon-NAME.
 * @param {string} name
 * @param {string} label for a screen reader, unless it only decorates
 */
export function icon(name, label = "") {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("role", label ? "img" : "none");
  picture.ariaLabel = label || null;
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#icon-${name}`);
  return picture;
}

/** @type {Record<string, string>} */
let words = {};

/**
 * The text for a key, with a value for each {}. Empty if there is none.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function say(key, ...values) {
  return (words[key] ?? "").replace(/\{\}/g, () => {
    const value = values.shift() ?? "";
    return typeof value === "number" ? value.toLocaleString(document.documentElement.lang) : value;
  });
}

/**
 * Fills in each element that names its text with data-say, or its label with data-label.
 * @param {string} language
 * @param {Record<string, Record<string, string>>} tables
 */
export function speak(language, tables) {
  words = tables[language];
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
}

/**
 * Shows a text above the page, until it is tapped away.
 * @param {string} key
 */
export function notify(key) {
  document.querySelector(`#notices [data-say="${key}"]`)?.remove();
  const notice = make("button", { type: "button" }, say(key));
  notice.dataset.say = key;
  notice.addEventListener("click", () => notice.remove());
  byId("notices").append(notice);
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function offer(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {() => Promise<void>} main */
export async function start(main) {
  try {
    await main();
  } catch (error) {
    document.body.dataset.status = "broken";
    throw error;
  }
  document.body.dataset.status = "ready";
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without https, or with storage blocked, there is none. Only playing offline needs it.
  }
}
