// Offers the last round as a link, if it was played to its end.
import { byId } from "./dom.js";
import { fragmentFor, roundIn } from "./link.js";
import { translate } from "./words.js";

const LAST_LINE = "end of round";
const field = /** @type {HTMLInputElement} */ (byId("link"));
/** @type {string[]} */
let record = [];

/** Picks the records out of the board's console. @param {string} line */
export function overhear(line) {
  if (line.startsWith("topspeed ")) record = [line];
  else if (record.length) record.push(line);
}

/** Call it between the board's steps. @param {import("./board.js").Board} board */
export function offerLastRound(board) {
  if (!record.includes(LAST_LINE)) return;
  const lines = record.splice(0);
  const fragment = fragmentFor(lines.slice(0, lines.indexOf(LAST_LINE)));
  field.value = new URL(fragment, location.href).href;
  byId("share").hidden = !board.isFinished(roundIn(fragment));
  sayOnButton("copy");
}

export function withdrawRound() {
  byId("share").hidden = true;
}

/** @param {string} word */
function sayOnButton(word) {
  byId("copy").dataset.word = word;
  translate();
}

byId("copy").addEventListener("click", async () => {
  field.select(); // for copying by hand, where the page may not
  await navigator.clipboard?.writeText(field.value).then(
    () => sayOnButton("copied"),
    () => {},
  );
});
byId("send").hidden = !navigator.share;
byId("send").addEventListener("click", () => {
  navigator.share({ title: "Top Speed", url: field.value }).catch(() => {});
});
