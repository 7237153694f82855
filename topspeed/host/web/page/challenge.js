// A friend's challenge, or today's deal: its card, the visitor's tries, and their answer.
import { byId } from "./dom.js";
import { DAY, dayOf, PLAIN, ROUND, roundIn } from "./link.js";
import { drawCard, meritOf } from "./scorecard.js";
import { offer, scoreOf, takeLastRound, withdrawRound } from "./share.js";
import { keepTries, triesAt } from "./tries.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./link.js").Round} Round */

// The game's own result has its moment, and hands that were racing come to rest.
const CHEER_MS = 1500;
const MOST_ANSWERED = 65535;
const card = /** @type {HTMLDialogElement} */ (byId("challenge"));

/** @param {string} fragment @param {boolean} isNew whether the visitor has never played here */
export function challengeIn(fragment, isNew) {
  if (/^#today(?![a-z\d=])/i.test(fragment)) {
    return new Challenge({ ...PLAIN, kind: DAY, seed: dayOf(new Date()) }, isNew);
  }
  const round = roundIn("challenge", fragment);
  return round && new Challenge(round, isNew);
}

/** An errand, as board.js has them. */
class Challenge {
  name = "challenge";
  settings = {};
  isWatched = false;
  #terms;
  /** The friend's round. Today's deal has none. */
  #theirs;
  #tries;
  #isNew;
  /** @type {ReturnType<typeof takeLastRound>} */
  #latest = null;
  /** The board holds its table while "waiting". A result is "fresh" until the card has shown it. */
  #stage = "waiting";
  #resultSince = Infinity;

  /** @param {Round} terms @param {boolean} isNew */
  constructor(terms, isNew) {
    this.argument = JSON.stringify(terms);
    this.#terms = terms;
    this.#theirs = terms.deal.length ? terms : null;
    this.#tries = triesAt(terms);
    this.#isNew = isNew && !this.#tries.count;
  }

  /** @param {Board} board */
  isSound(board) {
    return !this.#theirs || Boolean(scoreOf(board, this.#theirs));
  }

  /** @param {Board} board @param {string} scene */
  follow(board, scene) {
    const now = performance.now();
    const round = takeLastRound(board);
    if (round) this.#count(board, round);
    this.#resultSince = scene.endsWith("result") ? Math.min(this.#resultSince, now) : Infinity;
    if (card.returnValue) {
      this.#begin(board, card.returnValue === "tutorial");
      card.returnValue = "";
    } else if (scene === "ready" && board.state.includes("free")) {
      board.powerOn();
      this.#stage = "waiting";
    } else if (this.#stage === "waiting" && scene === "ready" && !card.open) {
      this.#show(board);
    } else if (this.#stage === "fresh" && now - this.#resultSince > CHEER_MS) {
      this.#stage = "playing";
      this.#show(board);
    }
  }

  /** @param {Board} board @param {boolean} wantsTutorial */
  #begin(board, wantsTutorial) {
    const { count, best } = this.#recall();
    const rival = this.#terms.kind !== ROUND && (this.#theirs ?? best);
    const [clock, penalties] = (rival && scoreOf(board, rival)) || [0, 0];
    if (this.#stage !== "waiting") board.powerOn();
    board.ask(this.name, "wish", JSON.stringify([wantsTutorial, clock + penalties]));
    this.#stage = "playing";
    this.#isNew = false;
    this.#latest = null;
    withdrawRound();
    // A try counts from its start, since that shows the deal.
    if (!wantsTutorial) this.#keep({ count: count + 1, best });
  }

  /** @param {Board} board @param {Round & {isRanked: boolean}} played */
  #count(board, played) {
    const { kind, seed } = this.#terms;
    const round = { ...played, kind, seed, attempt: this.#tries.count };
    const score = scoreOf(board, round);
    if (!score) return;
    this.#latest = round;
    this.#stage = "fresh";
    const { count, best } = this.#recall();
    const toBeat = best && scoreOf(board, best);
    const isBest = !toBeat || meritOf(kind, score) > meritOf(kind, toBeat);
    if (round.isRanked && isBest) this.#keep({ count, best: round });
  }

  /** @param {Board} board */
  #show(board) {
    const scored = (/** @type {Round | null} */ round) => {
      const score = round && scoreOf(board, round);
      return score && { ...round, score };
    };
    const [theirs, best, latest] = [this.#theirs, this.#recall().best, this.#latest].map(scored);
    if (best) {
      const answered = theirs?.score.map((each) => Math.min(each, MOST_ANSWERED)) ?? [0, 0];
      offer({ ...best, answered }, true);
    }
    const wasPaused = this.#latest?.isRanked === false;
    drawCard(this.#terms, { theirs, best, latest, wasPaused, isNew: this.#isNew });
    card.classList.toggle("waiting", this.#stage === "waiting");
    byId("help").hidden = true; // its choices are for the visitor's own game
    card.showModal();
  }

  /** Another tab may have tried since. Where storage is blocked, only this one knows. */
  #recall() {
    const stored = triesAt(this.#terms);
    if (stored.count >= this.#tries.count) this.#tries = stored;
    return this.#tries;
  }

  /** @param {import("./tries.js").Tries} tries */
  #keep(tries) {
    this.#tries = tries;
    keepTries(this.#terms, tries);
  }
}

byId("answer").addEventListener("click", () => byId("share").click());
for (const button of document.querySelectorAll(".to-today")) {
  button.addEventListener("click", () => location.assign("#today"));
}
