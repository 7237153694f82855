// Each player's twelve keys, and taps on the screen, as switches of the board.
import config from "./config.js";
import { add, byId } from "./dom.js";

// A tap that stands for several keys works them at this pace, which the debouncing accepts.
const TAP_HOLD_MS = 10;
const TAP_EVERY_MS = 25;

/** @typedef {import("./config.js").Cap} Cap */

/** By the name of a key or a gamepad's button. */
export const CAPS = new Map(config.caps.flatMap((cap) => cap.inputs.map((input) => [input, cap])));

export class Keys {
  /** The finger, key or button that holds each cap down. @type {Map<string, Cap>} */
  #holders = new Map();
  #tapsEnd = 0;
  lastSeat = 0;
  #board;
  buttons = new Map(config.caps.map((cap) => [cap, this.#addButton(cap)]));

  /** @param {import("./board.js").Board} board @param {HTMLCanvasElement} screen */
  constructor(board, screen) {
    this.#board = board;
    onPress(screen, (event) => this.#tap(event, screen));
    for (const button of byId("watching").querySelectorAll("button")) {
      button.addEventListener("click", ({ timeStamp }) => {
        if (button.value) this.#work([Number(button.value)], timeStamp);
      });
    }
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
    this.lastSeat = cap.seat;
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
    this.#board.setSwitch(cap.number, isDown, this.#board.timeOf(time));
    this.buttons.get(cap)?.classList.toggle("down", isDown);
  }

  /** @param {Cap} cap */
  #addButton(cap) {
    const button = add(byId(`pad-${cap.seat}`), "button", { className: cap.caption, tabIndex: -1 });
    button.dataset.key = `${cap.key}`;
    add(button, "kbd");
    add(button, "span").dataset.word = cap.caption;
    onPress(button, (event) => this.hold(`pointer ${event.pointerId}`, cap, event.timeStamp));
    return button;
  }

  /** @param {PointerEvent} event @param {HTMLCanvasElement} screen */
  #tap(event, screen) {
    // What a tap means depends on the screen as the last one leaves it.
    if (this.#board.timeOf(event.timeStamp) < this.#tapsEnd) return;
    // Offsets are measured before the table is turned.
    const x = Math.floor((event.offsetX * screen.width) / screen.clientWidth);
    const y = Math.floor((event.offsetY * screen.height) / screen.clientHeight);
    this.#work(this.#board.keysForTap(x, y), event.timeStamp);
  }

  /** @param {number[]} keys @param {number} time */
  #work(keys, time) {
    this.#tapsEnd = this.#board.timeOf(time);
    for (const key of keys) {
      for (const { number } of config.caps.filter((cap) => cap.key === key)) {
        this.#board.setSwitch(number, true, this.#tapsEnd);
        this.#board.setSwitch(number, false, this.#tapsEnd + TAP_HOLD_MS);
      }
      this.#tapsEnd += TAP_EVERY_MS;
    }
  }
}

/**
 * A finger, a pen or the mouse's main button. On a Mac, Control makes that a right click.
 * @param {HTMLElement} element @param {(event: PointerEvent) => void} act
 */
function onPress(element, act) {
  element.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && !event.ctrlKey) act(event);
  });
}

/** All but the page's own buttons, which need their clicks. @param {Event} event */
function keepFromBrowser(event) {
  if (!(event.target instanceof Element && event.target.closest("nav"))) event.preventDefault();
}
