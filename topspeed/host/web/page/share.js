// Offers the last round as a link, if it was played to its end, and shows one that was shared.
import { byId } from "./dom.js";
import { capFor } from "./keys.js";
import { fragmentFor, roundIn } from "./link.js";
import { translate } from "./words.js";

/** @typedef {import("./board.js").Board} Board */

const LAST_LINE = "end of round";
const field = /** @type {HTMLInputElement} */ (byId("link"));
/** @type {string[]} */
let record = [];

/** Somebody else's round is played on a blank board, and counts in no tally. @param {string} fragment */
export function errandIn(fragment) {
  const round = roundIn(fragment);
  if (!round) return null;
  return {
    name: "replay",
    argument: round,
    settings: { seating: "side", opponent: "human" },
    isBlank: true,
    isWatched: true,
    isSound: (/** @type {Board} */ board) => isFinished(board, round),
  };
}

/** The buttons under a shared round. @param {Board} board @param {import("./keys.js").Keys} keys */
export function offerWatching(board, keys) {
  byId("again").addEventListener("click", () => board.powerOn());
  byId("watching")
    .querySelectorAll(".coach")
    .forEach((button, seat) => {
      button.addEventListener("click", ({ timeStamp }) => {
        const cap = capFor(seat, "back");
        if (cap) keys.hold("coach", cap, timeStamp);
        keys.release("coach", timeStamp);
      });
    });
}

/** @param {Board} board @param {string} round */
function isFinished(board, round) {
  return Boolean(board.ask("replay", "is_finished", round));
}

/** Picks the records out of the board's console. @param {string} line */
export function overhear(line) {
  if (line.startsWith("topspeed ")) record = [line];
  else if (record.length) record.push(line);
}

/** Call it between the board's steps. @param {Board} board */
export function offerLastRound(board) {
  if (!record.includes(LAST_LINE)) return;
  const lines = record.splice(0);
  const fragment = fragmentFor(lines.slice(0, lines.indexOf(LAST_LINE)));
  field.value = new URL(fragment, location.href).href;
  byId("share").hidden = !isFinished(board, roundIn(fragment));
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
