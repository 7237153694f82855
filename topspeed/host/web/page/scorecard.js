// What a challenge's card says: the terms, the results so far, and who leads.
import config from "./config.js";
import { add, byId } from "./dom.js";
import { CLASSIC, DAY, dateOf, FIRST_ANIMAL, fragmentFor, ROUND } from "./link.js";
import { wordFor } from "./words.js";

/** @typedef {import("./link.js").Round} Round */
/** @typedef {{score: number[], attempt: number}} Result */

/**
 * @typedef {object} Standing
 * @property {(Round & Result) | null} theirs
 * @property {Result | null} best the visitor's
 * @property {Result | null} latest
 * @property {boolean} wasPaused so that the latest does not count
 * @property {boolean} isNew
 */

/** The more the better: the lead in points, or the time saved. @param {number} kind @param {number[]} score */
export function meritOf(kind, [first, second]) {
  return kind === ROUND ? first - second : -first - second;
}

/** @param {Round} terms @param {Standing} standing */
export function drawCard(terms, { theirs, best, latest, wasPaused, isNew }) {
  const { kind, faces } = terms;
  const friend = faces[0] < FIRST_ANIMAL ? wordFor("friend") : nameOf(faces[0]);
  // An answer may be opened in a browser that does not know the round which it answers.
  const earlier = theirs?.answered.some(Boolean) ? { score: theirs.answered, attempt: 1 } : null;
  const ours = best ?? earlier;
  const lead = theirs && ours ? meritOf(kind, ours.score) - meritOf(kind, theirs.score) : null;
  const winner =
    lead === null ? "" : ["theirs", "draw", best ? "you" : "earlier"][Math.sign(lead) + 1];
  const headline = winner ? `wins.${winner}` : theirs ? "challenges" : "today";
  byId("challenge-title").textContent = filled(headline, friend);
  byId("terms").textContent = termsOf(terms).join(" ");

  byId("results").replaceChildren();
  if (theirs) addResult(kind, friend, theirs, winner === "theirs");
  if (ours) addResult(kind, wordFor(best ? "you" : "earlier"), ours, (lead ?? 0) > 0);
  if (latest && latest.attempt !== best?.attempt) {
    addResult(kind, wordFor(wasPaused ? "latest.paused" : "latest"), latest, false);
  }

  const [start, answer, watch] = ["accept", "answer", "watch"].map(byId);
  start.dataset.word = best || latest ? "retry" : "table/start";
  answer.dataset.word = theirs ? "answer" : "as.challenge";
  for (const each of [start, answer]) each.textContent = wordFor(each.dataset.word ?? "");
  start.classList.toggle("main", !best);
  start.autofocus = answer.hidden = !best;
  // Before the visitor has played, it would give the deal away.
  watch.hidden = !(theirs && ours);
  watch.setAttribute("href", theirs ? fragmentFor("round", theirs) : "./");
  byId("challenge").classList.toggle("new", isNew && !ours);
}

/** In sentences. @param {Round} round */
function termsOf({ kind, seed, faces, levels, gentle, handicaps }) {
  if (kind !== ROUND) {
    const date = dateOf(seed).toLocaleDateString(document.documentElement.lang, {
      dateStyle: "long",
    });
    return [
      kind === DAY ? filled("terms.day", date) : wordFor("terms.trial"),
      wordFor("terms.clock"),
    ];
  }
  const [yours, theirs] = handicaps.map((ms) => seconds(ms / 100));
  return [
    filled("terms.round", nameOf(faces[1])),
    levels[0] !== CLASSIC &&
      filled("terms.level", wordFor(`menu/level.${config.levels[levels[0]]}`)),
    gentle[0] && wordFor("terms.gentle"),
    handicaps[0] && filled("terms.you_wait", yours),
    handicaps[1] && filled("terms.it_waits", theirs),
  ].filter(Boolean);
}

/** @param {number} kind @param {string} name @param {Result} result @param {boolean} leads */
function addResult(kind, name, { score: [first, second], attempt }, leads) {
  const row = add(byId("results"), "li", { className: leads ? "leads" : "" });
  add(row, "span", { textContent: name });
  add(row, "b", { textContent: kind === ROUND ? `${first}–${second}` : seconds(first + second) });
  const notes = [
    attempt > 1 && filled("attempt", `${attempt}`),
    kind !== ROUND && second && filled("penalties", seconds(second)),
  ];
  add(row, "small", { textContent: notes.filter(Boolean).join(" · ") });
}

/** @param {number} face */
function nameOf(face) {
  return wordFor(`table/${config.faces[face]}`);
}

/** With a point in every language, as the game's screen has it. @param {number} tenths */
function seconds(tenths) {
  return `${(tenths / 10).toFixed(1)}\u00a0s`;
}

/** @param {string} name @param {string} value */
function filled(name, value) {
  return wordFor(name).replace("{}", value);
}
