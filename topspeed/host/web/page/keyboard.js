// The keyboard, under the names that the window gives its keys.
import config from "./config.js";
import { CAPS } from "./keys.js";

/** @type {Record<string, string>} */
const US_LEGENDS = { semicolon: ";", comma: ",", period: ".", slash: "/" };

/** A key's place, whatever the layout prints on it. @param {string} code */
function nameOf(code) {
  return code
    .replace(/^(Key|Arrow)/, "")
    .replace(/.*Enter/, "return")
    .toLowerCase();
}

/** A menu's keys act for whoever last pressed one. @param {string} name @param {number} seat */
function menuCap(name, seat) {
  const role = config.menuKeys[document.body.dataset.scene ?? ""]?.[name];
  return config.caps.find((cap) => cap.seat === seat && cap.key % 16 === role);
}

/** @param {import("./keys.js").Keys} keys */
export function listenToKeyboard(keys) {
  addEventListener("keydown", (event) => {
    const name = nameOf(event.code);
    const isOnButton = event.target instanceof Element && event.target.closest("nav, #notices");
    const cap = CAPS.get(name) ?? (isOnButton ? undefined : menuCap(name, keys.lastSeat));
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!cap || isShortcut || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    document.body.classList.add("keyboard");
    if (!event.repeat) keys.hold(name, cap, event.timeStamp);
  });
  addEventListener("keyup", (event) => keys.release(nameOf(event.code), event.timeStamp));
  printLegends(keys, US_LEGENDS);
  // Only Chromium tells the layout, and not to a page in a frame.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => {
      const legends = [...layout].map(([code, legend]) => [nameOf(code), legend]);
      printLegends(keys, { ...US_LEGENDS, ...Object.fromEntries(legends) });
    },
    () => {},
  );
}

/** @param {import("./keys.js").Keys} keys @param {Record<string, string>} legends */
function printLegends(keys, legends) {
  for (const [{ inputs }, button] of keys.buttons) {
    button.children[0].textContent = (legends[inputs[0]] ?? inputs[0]).toUpperCase();
  }
}
