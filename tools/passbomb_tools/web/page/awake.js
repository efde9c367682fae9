// Keeps the phone's display on while people play, and lets it sleep once they have stopped.

const IDLE_MS = 11 * 60_000; // longer than the longest fuse

/** @type {Promise<WakeLockSentinel | null>} */
let lock = Promise.resolve(null);
let timer = 0;

/** Call it as a finger lifts: WebKit refuses as it lands. A hidden page loses the lock. */
export function stayAwake() {
  lock = lock
    .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
    .catch(() => null); // no https, an older browser, or a battery saver
  clearTimeout(timer);
  timer = setTimeout(async () => (await lock)?.release(), IDLE_MS);
}
