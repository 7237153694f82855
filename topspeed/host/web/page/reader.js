// The screen's words and cards for a screen reader, which says each as it appears.
import config from "./config.js";
import { add, byId } from "./dom.js";
import { has, placeOf } from "./published.js";
import { wordFor } from "./words.js";

/** @typedef {import("./published.js").Mark} Mark */

/** By their place and text. @type {Map<string, HTMLElement>} */
const said = new Map();
let changes = 0;

/** A race would outrun any voice. @param {import("./published.js").Published} published */
export function readOut(published) {
  if (published.changes === changes) return;
  changes = published.changes;
  const marks =
    published.scene === "race" ? [] : published.shown.filter((mark) => isNews(mark, published));
  const texts = new Map(marks.map((mark) => [`${placeOf(mark)} ${mark.words}`, textOf(mark)]));
  for (const [key, paragraph] of said) {
    if (texts.has(key)) continue;
    paragraph.remove();
    said.delete(key);
  }
  for (const [key, textContent] of texts) {
    if (!said.has(key)) said.set(key, add(byId("said"), "p", { textContent }));
  }
}

/**
 * Not what a button says, nor the other seat's copy.
 * @param {Mark} mark @param {import("./published.js").Published} published
 */
function isNews(mark, { reader, shown, targets }) {
  const [x, y] = [mark.x + mark.width / 2, mark.y + mark.height / 2];
  const isCopy =
    mark.seat !== reader &&
    shown.some(({ seat, words }) => seat === reader && words === mark.words);
  const isLabel = (/** @type {Mark} */ target) =>
    has(target, x, y) && target.words.includes(mark.words);
  return !isCopy && !targets.some(isLabel);
}

/** @param {Mark} mark */
function textOf({ kind, words }) {
  if (kind !== "card") return words;
  const [colour, symbol] = config.cards[Number(words)].split("-");
  return `${wordFor(`self_test/${colour}`)} ${wordFor(symbol)}`;
}
