// The keyboard, under the names that the window gives its keys.
import { CAPS, capFor } from "./keys.js";

/** @type {Record<string, string>} */
const US_LEGENDS = { semicolon: ";", comma: ",", period: ".", slash: "/" };

/** A key's place, whatever the layout prints on it. @param {string} code */
function nameOf(code) {
  return code
    .replace(/^(Key|Arrow)/, "")
    .replace(/.*Enter/, "return")
    .toLowerCase();
}

/** In a list, the role that each key stands for. @type {Record<string, string | undefined>} */
const IN_A_LIST = {
  up: "far-1",
  down: "middle-1",
  right: "pass",
  return: "pass",
  space: "pass",
  left: "back",
  escape: "back",
};
const GO_ON = "middle-1";

/**
 * The arrows, Enter, Space and Esc act for whoever the screen faces, and never in a race.
 * @param {string} name @param {import("./published.js").Published} published
 */
function menuCap(name, { scene, reader, isList, targets }) {
  if (isList) return capFor(reader, IN_A_LIST[name] ?? "");
  if (scene === "race") return undefined;
  if (name === (scene === "ready" ? "return" : "escape")) return capFor(reader, "menu");
  const goesOn = /^(return|space)$/.test(name) && targets.some(({ action }) => action === GO_ON);
  return goesOn ? capFor(reader, GO_ON) : undefined;
}

/** @param {import("./keys.js").Keys} keys @param {import("./published.js").Published} published */
export function listenToKeyboard(keys, published) {
  addEventListener("keydown", (event) => {
    const name = nameOf(event.code);
    const button = event.target instanceof HTMLElement && event.target.closest("button, a");
    const isForButton = button && /^(return|space)$/.test(name);
    const cap = CAPS.get(name) ?? (isForButton ? undefined : menuCap(name, published));
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!cap || isShortcut || document.querySelector("dialog[open]")) return;
    // Enter is then for the game's own line, and not for a button that was left behind.
    if (button instanceof HTMLElement) button.blur();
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
