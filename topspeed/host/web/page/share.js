// Offers the last round as a link, if it was played to its end, and shows one that was shared.
import config from "./config.js";
import { byId } from "./dom.js";
import { capFor } from "./keys.js";
import { canChallenge, FIRST_ANIMAL, FIRST_COMPUTER, fragmentFor, PLAIN, roundIn } from "./link.js";
import { keepTries, triesAt } from "./tries.js";
import { translate } from "./words.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./link.js").Round} Round */

const LAST_LINE = "end of round";
const field = /** @type {HTMLInputElement} */ (byId("link"));
const asChallenge = /** @type {HTMLInputElement} */ (byId("as-challenge"));
const asRound = /** @type {HTMLInputElement} */ (byId("as-round"));
const coaches = [...byId("watching").querySelectorAll("button.coach")];
let hasEnded = false;
let offered = PLAIN;

/** @param {string} fragment @returns {import("./board.js").Errand | null} */
export function errandIn(fragment) {
  const round = roundIn("round", fragment);
  if (!round) return null;
  round.faces.forEach((face, seat) => {
    const name = config.faces[face < FIRST_ANIMAL ? seat : face];
    if (face < FIRST_COMPUTER) coaches[seat].setAttribute("data-word", `coach.${name}`);
    else coaches[seat].remove();
  });
  let isLeaving = false;
  return {
    name: "replay",
    argument: JSON.stringify(round),
    settings: { seating: "side" },
    isWatched: true,
    isSound: (board) => Boolean(scoreOf(board, round)),
    follow(board, scene) {
      if (isLeaving || scene !== "ready" || !board.state.includes("free")) return;
      // After somebody else's round, the next one is the visitor's own.
      location.assign("./");
      isLeaving = true; // or each frame would start that journey anew
    },
  };
}

/** The buttons under a shared round. @param {Board} board @param {import("./keys.js").Keys} keys */
export function offerWatching(board, keys) {
  byId("again").addEventListener("click", () => board.powerOn());
  coaches.forEach((button, seat) => {
    button.addEventListener("click", ({ timeStamp }) => {
      const cap = capFor(seat, "back");
      if (cap) keys.hold("coach", cap, timeStamp);
      keys.release("coach", timeStamp);
    });
  });
}

/**
 * By the game's own referee, as board/rounds.py explains it.
 * @param {Board} board @param {Round} round @returns {number[] | null}
 */
export function scoreOf(board, round) {
  return JSON.parse(`${board.ask("rounds", "score", JSON.stringify(round))}`);
}

/** A round has ended when its record is on the board's console. @param {string} line */
export function overhear(line) {
  hasEnded ||= line === LAST_LINE;
}

/**
 * Once for each, between the board's steps. A trial that was paused is not ranked.
 * @param {Board} board @returns {Round & {isRanked: boolean} | null}
 */
export function takeLastRound(board) {
  if (!hasEnded) return null;
  hasEnded = false;
  return { ...PLAIN, ...JSON.parse(`${board.ask("rounds", "latest", "")}`) };
}

/** @param {Board} board */
export function offerLastRound(board) {
  const round = takeLastRound(board);
  if (!round) return;
  if (scoreOf(board, round)) offer(round, round.isRanked && canChallenge(round));
  else withdrawRound();
}

/** @param {Round} round @param {boolean} isChallenge whether it may be sent as one */
export function offer(round, isChallenge) {
  offered = round;
  byId("share").hidden = false;
  byId("purposes").hidden = !isChallenge || round.answered.some(Boolean);
  (isChallenge ? asChallenge : asRound).checked = true;
  writeLink();
}

export function withdrawRound() {
  byId("share").hidden = true;
}

function writeLink() {
  const purpose = asChallenge.checked ? "challenge" : "round";
  field.value = new URL(fragmentFor(purpose, offered), location.href).href;
  const news = offered.answered.some(Boolean) ? "link.answer" : "link.challenge";
  byId("link-news").dataset.word = asChallenge.checked ? news : "link";
  sayOnButton("copy");
}

/** So that an answer finds the round that it answers. */
function rememberSent() {
  if (!asChallenge.checked || triesAt(offered).count) return;
  keepTries(offered, { count: offered.attempt, best: offered });
}

/** @param {string} word */
function sayOnButton(word) {
  byId("copy").dataset.word = word;
  translate();
}

byId("purposes").addEventListener("change", writeLink);
byId("copy").addEventListener("click", async () => {
  rememberSent();
  field.select(); // for copying by hand, where the page may not
  await navigator.clipboard?.writeText(field.value).then(
    () => sayOnButton("copied"),
    () => {},
  );
});
byId("send").hidden = !navigator.share;
byId("send").addEventListener("click", () => {
  rememberSent();
  navigator.share({ title: "Top Speed", url: field.value }).catch(() => {});
});
