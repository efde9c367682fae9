// Reads one long text for `reader.js`, on a MicroPython of its own.

import { loadFirmware } from "./firmware.js";
import { readAtOnce } from "./reader.js";

addEventListener("message", async ({ data }) => {
  try {
    const firmware = await loadFirmware("set_up");
    firmware.call("open", {}, {}, []);
    postMessage(readAtOnce(firmware, data));
  } catch (error) {
    reportError(error); // a failed promise would not reach the page
  }
});
