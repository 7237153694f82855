// Each player's twelve keys as switches of the board, and their keypads.
import config from "./config.js";
import { add, byId, onPress } from "./dom.js";

/** @typedef {import("./config.js").Cap} Cap */

/** By the name of a key or a gamepad's button. */
export const CAPS = new Map(config.caps.flatMap((cap) => cap.inputs.map((input) => [input, cap])));

/** @param {number} seat @param {string} role */
export function capFor(seat, role) {
  return config.caps.find((cap) => cap.seat === seat && cap.role === role);
}

export class Keys {
  /** The finger, key or button that holds each cap down. @type {Map<string, Cap>} */
  #holders = new Map();
  #board;
  buttons = new Map(config.caps.map((cap) => [cap, this.#addButton(cap)]));

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(end, (event) => this.release(`pointer ${event.pointerId}`, event.timeStamp));
    }
    addEventListener("blur", (event) => {
      for (const holder of this.#holders.keys()) this.release(holder, event.timeStamp);
    });
    // Safari zooms on a double tap or a pinch, whatever the style sheet says.
    byId("table").addEventListener("touchstart", keepFromBrowser, { passive: false });
    byId("table").addEventListener("contextmenu", keepFromBrowser);
  }

  /** @param {string} holder @param {Cap} cap @param {number} time */
  hold(holder, cap, time) {
    if (this.#holders.has(holder)) return;
    this.#set(cap, true, time);
    this.#holders.set(holder, cap);
  }

  /** @param {string} holder @param {number} time */
  release(holder, time) {
    const cap = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (cap) this.#set(cap, false, time);
  }

  /** @param {Cap} cap @param {boolean} isDown @param {number} time */
  #set(cap, isDown, time) {
    if ([...this.#holders.values()].includes(cap)) return;
    this.#board.setSwitch(cap.number, isDown, time);
    this.buttons.get(cap)?.classList.toggle("down", isDown);
  }

  /** @param {Cap} cap */
  #addButton(cap) {
    const [kind, column] = cap.role.split("-");
    const button = add(byId(`pad-${cap.seat}`), "button", { className: kind, tabIndex: -1 });
    button.dataset.key = `${cap.key}`;
    add(button, "kbd");
    add(button, "span").dataset.word = `keys.caps/${column ? "row" : kind}`;
    onPress(button, (event) => this.hold(`pointer ${event.pointerId}`, cap, event.timeStamp));
    return button;
  }
}

/** All but the page's own buttons, which need their clicks. @param {Event} event */
function keepFromBrowser(event) {
  if (!(event.target instanceof Element && event.target.closest("nav"))) event.preventDefault();
}
