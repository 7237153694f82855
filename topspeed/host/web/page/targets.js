// A button over each of the screen's targets, for fingers, the mouse, Tab and screen readers alike.
import config from "./config.js";
import { add, byId, onPress } from "./dom.js";
import { Drags, isHand, isRow } from "./drag.js";
import { capFor } from "./keys.js";
import { placeOf } from "./published.js";
import { wordFor } from "./words.js";

/** @typedef {import("./published.js").Mark} Mark */

const layer = byId("targets");

export class Targets {
  /** Each is kept while its place has a target, and so keeps the focus. */
  #buttons = /** @type {Map<string, {button: HTMLElement, target: Mark}>} */ (new Map());
  #changes = 0;
  #board;
  #keys;
  #published;
  #drags;

  /**
   * @param {import("./board.js").Board} board @param {import("./keys.js").Keys} keys
   * @param {import("./panel.js").Panel} panel
   */
  constructor(board, keys, panel) {
    this.#board = board;
    this.#keys = keys;
    this.#published = panel.published;
    this.#drags = new Drags(board, panel);
    // A click must not take Enter away from the game.
    layer.addEventListener("mousedown", (event) => event.preventDefault());
  }

  present() {
    this.#drags.present();
    const { changes, scene, seating, targets } = this.#published;
    if (changes === this.#changes) return;
    this.#changes = changes;
    const hadFocus = layer.contains(document.activeElement);
    // Between two people, nothing tells whose finger is on a row.
    const isShared = scene === "race" && seating !== "alone";
    const offered = targets.filter((target) => !(isShared && isRow(target)));
    const places = offered.map(placeOf);
    for (const [place, { button }] of this.#buttons) {
      if (places.includes(place)) continue;
      button.remove();
      this.#buttons.delete(place);
    }
    offered.forEach((target, index) => {
      const entry = this.#buttons.get(places[index]) ?? this.#add(target);
      entry.target = target;
      describe(entry.button, target, offered, index);
    });
    if (hadFocus && !layer.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (layer.querySelector("[tabindex='0']"))?.focus();
    }
  }

  /** @param {Mark} target */
  #add(target) {
    const entry = { button: add(layer, "button", { type: "button" }), target };
    Object.assign(entry.button.style, shareOfScreen(target));
    onPress(entry.button, (event) => this.#press(entry.target, event));
    // A click that no pointer made is the keyboard's or a screen reader's.
    entry.button.addEventListener("click", ({ detail, timeStamp }) => {
      if (!detail) this.#board.tap(entry.target, timeStamp);
    });
    this.#buttons.set(placeOf(target), entry);
    return entry;
  }

  /** @param {Mark} target @param {PointerEvent} event */
  #press(target, event) {
    const [verb, role] = target.action.split(" ");
    const held = verb === "hold" && capFor(target.seat, role);
    if (held) this.#keys.hold(`pointer ${event.pointerId}`, held, event.timeStamp);
    else if (isHand(target)) this.#drags.begin(target, event);
    else this.#board.tap(target, event.timeStamp);
  }
}

/** @param {import("./published.js").Area} area */
function shareOfScreen({ x, y, width, height }) {
  const across = (/** @type {number} */ pixels) => `${(100 * pixels) / config.width}%`;
  const down = (/** @type {number} */ pixels) => `${(100 * pixels) / config.height}%`;
  return { left: across(x), top: down(y), width: across(width), height: down(height) };
}

/**
 * Of a seat's targets that do the same, only the last is read out. Both seats' say whose they are.
 * @param {HTMLElement} button @param {Mark} target @param {Mark[]} all @param {number} index
 */
function describe(button, target, all, index) {
  const twins = all.filter(
    ({ action, words }) => action === target.action || words === target.words,
  );
  const isRead = twins.findLast(({ seat }) => seat === target.seat) === target;
  const isEachSeats = twins.some(({ seat }) => seat !== target.seat);
  const owner = isEachSeats ? ` (${wordFor(target.seat ? "table/black" : "table/white")})` : "";
  button.setAttribute("aria-label", target.words + owner);
  button.setAttribute("aria-hidden", `${!isRead}`);
  button.tabIndex = isRead ? 0 : -1;
  button.style.zIndex = `${index}`;
  Object.assign(button.dataset, { name: target.name, action: target.action, seat: target.seat });
}
