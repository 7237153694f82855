// The gamepads, under the names that the window gives their buttons.
import { CAPS } from "./keys.js";

// In the order of a browser's standard mapping.
const BUTTONS = `a b x y left-bumper right-bumper left-trigger right-trigger
  select start left-stick right-stick up down left right`.split(/\s+/);
// A trigger lets go well below where it fires, so a trembling finger presses only once.
const [DOWN, UP] = [0.5, 0.25];

/** The browser's index of the pad at each seat. */
const seated = [-1, -1];
/** Of just two standard pads, the second is Black's whichever is pressed first. */
let second = -1;

/**
 * Call it each frame. A gamepad has no events, so both get the frame's time, and equals the coin.
 * @param {import("./keys.js").Keys} keys @param {number} time
 */
export function pollGamepads(keys, time) {
  const pads = connectedPads();
  const standard = pads.filter(({ mapping }) => mapping === "standard");
  if (standard.length === 2) second = standard[1].index;
  for (const pad of pads) {
    const isInUse = pad.buttons.some(({ value }) => value > DOWN);
    if (isInUse && !seated.includes(pad.index)) takeSeat(pad, pads);
  }
  seated.forEach((padIndex, seat) => {
    const pad = pads.find(({ index }) => index === padIndex);
    BUTTONS.forEach((button, index) => {
      const name = `pad${seat + 1} ${button}`;
      const cap = CAPS.get(name);
      const value = pad?.buttons[index]?.value ?? 0;
      if (value < UP) keys.release(name, time);
      if (!cap || value <= DOWN) return;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      keys.hold(name, cap, time);
    });
  });
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // a Permissions-Policy forbids them, as in another site's frame
  }
}

/**
 * Only at its first press, since a headset or a mouse can be listed as a pad too.
 * @param {Gamepad} pad @param {Gamepad[]} pads
 */
function takeSeat(pad, pads) {
  const isFree = (/** @type {number} */ seat) => !pads.some(({ index }) => index === seated[seat]);
  const seat = (pad.index === second ? [1, 0] : [0, 1]).find(isFree);
  if (seat !== undefined) seated[seat] = pad.index;
}
