// Keeps the phone's display on while people play, and lets it sleep once they have stopped.

const IDLE_MS = 11 * 60_000; // longer than the longest fuse

/** @type {Promise<WakeLockSentinel | null>} */
let lock = Promise.resolve(null);
let timer = 0;
// In a Home Screen app the lock does nothing before iOS 18.4, the release that brought cookieStore.
let hasFailed = Reflect.get(navigator, "standalone") === true && !("cookieStore" in window);
let hasBeenSaid = false;

/** Call it as a finger lifts: WebKit refuses as it lands. A hidden page loses the lock. */
export function stayAwake() {
  lock = lock
    .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
    .catch(() => {
      hasFailed ||= !document.hidden; // no https, an older browser, or a battery saver
      return null;
    });
  clearTimeout(timer);
  timer = setTimeout(async () => (await lock)?.release(), IDLE_MS);
}

/** True once, if the display cannot be kept on and the table should be told. */
export function mustWarnOfLocking() {
  const isNews = hasFailed && !hasBeenSaid;
  hasBeenSaid ||= isNews;
  return isNews;
}
