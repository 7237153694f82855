// A card on its way from a hand to a row. A finger belongs to the hand in which it began, and its
// move counts when it lifts. Lengths are the screen's pixels.
import config from "./config.js";
import { add, byId } from "./dom.js";
import { has } from "./published.js";

const SLOP = 28; // a finger that has strayed no further has tapped
const RECENT_MS = 40;
// A finger that lifts faster than this, in pixels a ms, has flicked. The surplus carries the card on.
const DRAG_SPEED = 1.5;
const GLIDE_MS = 80;

/**
 * @typedef {import("./published.js").Mark} Mark
 * @typedef {{x: number, y: number, time: number}} Point
 * @typedef {object} Drag
 * @property {Mark} hand
 * @property {(event: PointerEvent) => Point} locate
 * @property {Point} start
 * @property {Point[]} recent
 * @property {boolean} hasStrayed
 * @property {HTMLCanvasElement} card
 * @property {HTMLElement} aim
 */

export const isHand = (/** @type {Mark} */ target) => target.name === "table/pass.short";
export const isRow = (/** @type {Mark} */ target) => target.name === "table/row";

export class Drags {
  /** By pointer. @type {Map<number, Drag>} */
  #drags = new Map();
  #board;
  #panel;
  #copied = 0;

  /** @param {import("./board.js").Board} board @param {import("./panel.js").Panel} panel */
  constructor(board, panel) {
    this.#board = board;
    this.#panel = panel;
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", ({ pointerId }) => this.#drop(pointerId));
  }

  /** A hand has one card, so a new finger takes it from the last. @param {Mark} hand @param {PointerEvent} event */
  begin(hand, event) {
    for (const [id, drag] of this.#drags) if (drag.hand === hand) this.#drop(id);
    const locate = locator();
    const start = locate(event);
    const aim = add(byId("dragged"), "i", { className: `seat-${hand.seat}`, hidden: true });
    const card = add(byId("dragged"), "canvas", { width: hand.width, height: hand.height });
    Object.assign(card, { hidden: true }).style.width = `${(100 * hand.width) / config.width}%`;
    this.#panel.copy(hand, card);
    const drag = { hand, locate, start, recent: [start], hasStrayed: false, card, aim };
    this.#drags.set(event.pointerId, drag);
  }

  /** The card under the finger is the one that the hand shows now. */
  present() {
    const hasChanged = this.#copied !== this.#panel.pictures;
    this.#copied = this.#panel.pictures;
    for (const [id, { hand, recent, hasStrayed, card, aim }] of this.#drags) {
      if (!this.#panel.published.targets.includes(hand)) this.#drop(id);
      if (hasChanged) this.#panel.copy(hand, card);
      if (!hasStrayed) continue;
      const { x, y } = recent[recent.length - 1];
      card.hidden = false;
      moveTo(card, x - hand.width / 2, y - hand.height / 2);
      const row = this.#rowAt(x, y);
      aim.hidden = !row;
      if (!row) continue;
      aim.style.width = `${(100 * row.width) / config.width}%`;
      aim.style.height = `${(100 * row.height) / config.height}%`;
      moveTo(aim, row.x, row.y);
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) return;
    const point = drag.locate(event);
    drag.recent = [...drag.recent.filter(({ time }) => point.time - time <= RECENT_MS), point];
    drag.hasStrayed ||= Math.hypot(point.x - drag.start.x, point.y - drag.start.y) > SLOP;
    return drag;
  }

  /** A card that is let go beside the rows stays in the hand. @param {PointerEvent} event */
  #lift(event) {
    const drag = this.#follow(event);
    if (!drag) return;
    this.#drop(event.pointerId);
    const target = drag.hasStrayed ? this.#rowAt(...landing(drag.recent)) : drag.hand;
    if (target) this.#board.tap(target, event.timeStamp, drag.hand.seat);
  }

  /** @param {number} id */
  #drop(id) {
    this.#drags.get(id)?.card.remove();
    this.#drags.get(id)?.aim.remove();
    this.#drags.delete(id);
  }

  /** Beyond the screen's edge it is the row at that edge. @param {number} x @param {number} y */
  #rowAt(x, y) {
    const within = (/** @type {number} */ at, /** @type {number} */ size) =>
      Math.max(0, Math.min(at, size - 1));
    const [left, top] = [within(x, config.width), within(y, config.height)];
    return this.#panel.published.targets.findLast((row) => isRow(row) && has(row, left, top));
  }
}

/** @param {Point[]} recent @returns {[number, number]} */
function landing(recent) {
  const [first, last] = [recent[0], recent[recent.length - 1]];
  const [across, down] = [last.x - first.x, last.y - first.y];
  const length = Math.hypot(across, down);
  const speed = last.time > first.time ? length / (last.time - first.time) : 0;
  const further = speed > DRAG_SPEED ? ((speed - DRAG_SPEED) * GLIDE_MS) / length : 0;
  return [last.x + across * further, last.y + down * further];
}

/** Gives an event's place on the screen, however the style sheets have turned that. */
function locator() {
  const [corner, along] = ["origin", "across"].map((id) => byId(id).getBoundingClientRect());
  const [a, b] = [(along.x - corner.x) / config.width, (along.y - corner.y) / config.width];
  const back = new DOMMatrix([a, b, -b, a, corner.x, corner.y]).inverse();
  return (/** @type {PointerEvent} */ { clientX, clientY, timeStamp }) => {
    const { x, y } = back.transformPoint({ x: clientX, y: clientY });
    return { x, y, time: timeStamp };
  };
}

/** Unlike `left` and `top`, this needs no new layout. @param {HTMLElement} element @param {number} x @param {number} y */
function moveTo(element, x, y) {
  element.style.translate = `${(100 * x) / config.width}cqw ${(100 * y) / config.height}cqh`;
}
