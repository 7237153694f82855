// A round in a link's fragment, which no server sees. docs/links.md has the format.
import { checksum, fromBase62, fromBase64, toBase62 } from "./bytes.js";
import config from "./config.js";

/**
 * Nothing but numbers. Pairs are White's, and then Black's.
 * @typedef {object} Round
 * @property {number} kind ROUND, TRIAL or DAY
 * @property {number[]} faces places in `config.faces`
 * @property {number[]} gentle
 * @property {number} seed of the computer's dice, or the day as YYYYMMDD
 * @property {number} attempt which try at this deal it was, from 1
 * @property {number[]} answered the score of the challenge that it answers, or two zeros
 * @property {number[]} levels
 * @property {number[][]} deal the arrows, and both decks
 * @property {number[][]} actions each a time, a player and an action
 * @property {number[]} handicaps
 */

export const [ROUND, TRIAL, DAY] = [0, 1, 2];
export const [FIRST_ANIMAL, FIRST_COMPUTER] = [2, 6];
export const CLASSIC = 1;

/** What a round has unless its link says otherwise. @type {Round} */
export const PLAIN = {
  kind: ROUND,
  faces: [0, 1],
  gentle: [0, 0],
  seed: 0,
  attempt: 1,
  answered: [0, 0],
  levels: [CLASSIC, CLASSIC],
  deal: [],
  actions: [],
  handicaps: [0, 0],
};

const FORMAT = 2;
const [ROWS, DECK] = [8, 21];
const LONGEST_ACTION = 5; // bytes
const LONGEST_LINK = 8000;
// A longer lull is cut. In a trial it counts, up to where the game would have paused.
const [LONGEST_LULL_MS, LONGEST_TRIAL_LULL_MS] = [30_000, 119_900];
const LONGEST_WAIT_MS = 6000;
const MOST_POINTS = 9 * ROWS + 3;

/** Its message is the name of a notice. */
export class BadLink extends Error {}

/** @param {string} purpose "round" or "challenge" @param {Round} round */
export function fragmentFor(purpose, round) {
  const { kind, faces, gentle, seed, attempt, answered, levels, deal, actions, handicaps } = round;
  const bytes = [FORMAT, kind, ...faces, ...gentle, ...[seed >> 16, seed & 65535].flatMap(asBytes)];
  bytes.push(Math.min(attempt, 255), ...answered.flatMap(asBytes), ...levels, ...deal.flat());
  let before = 0;
  for (const [time, player, action] of actions) {
    let rest = (time - before) * 32 + player * 16 + action;
    for (; rest > 127; rest >>>= 7) bytes.push(128 | (rest & 127));
    bytes.push(rest);
    before = time;
  }
  bytes.push(...handicaps.flatMap(asBytes));
  return `#${purpose}=0${toBase62([...bytes, ...asBytes(checksum(bytes))])}`;
}

/**
 * With each number in its range, or null if the fragment is for another purpose.
 * @param {string} purpose @param {string} fragment @returns {Round | null}
 */
export function roundIn(purpose, fragment) {
  // On its way a link may be escaped, and run into the text that follows it.
  const found = /^#(\w+)=(?:0([a-zA-Z\d]*)|([\w-]*))/.exec(unescaped(fragment));
  if (found?.[1] !== purpose) return null;
  const [link, , base62, base64] = found;
  if (link.length > LONGEST_LINK) throw new BadLink("oversized");
  const bytes = base62 === undefined ? [...fromBase64(base64)] : fromBase62(base62);
  insist(asNumber(bytes.splice(-2)) === checksum(bytes) && bytes.length > 0);
  const [format] = bytes.splice(0, 1);
  if (format > FORMAT) throw new BadLink("newer");
  const handicaps = asPair(bytes.splice(-4));
  const terms = format === FORMAT ? takeTerms(bytes) : {};
  const [levels, ...deal] = [2, ROWS, DECK, DECK].map((count) => bytes.splice(0, count));
  const round = { ...PLAIN, ...terms, levels, deal, handicaps };
  round.actions = takeActions(bytes, round.kind ? LONGEST_TRIAL_LULL_MS : LONGEST_LULL_MS);
  // The first format does not say what it is.
  if (format < FORMAT && couldBeTrial(round)) round.kind = TRIAL;
  check(round);
  if (purpose === "challenge") insist(canChallenge(round));
  return round;
}

/** A round between two people has no one result to beat. @param {Round} round */
export function canChallenge({ kind, faces, handicaps }) {
  const isSolo = kind !== ROUND || faces[1] >= FIRST_COMPUTER;
  return isSolo && Math.max(...handicaps) <= LONGEST_WAIT_MS;
}

/** @param {Date} date */
export function dayOf(date) {
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** @param {number} day */
export function dateOf(day) {
  return new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100, 12);
}

/** @param {number[]} bytes */
function takeTerms(bytes) {
  const take = (/** @type {number} */ count) => bytes.splice(0, count);
  return {
    kind: asNumber(take(1)),
    faces: take(2),
    gentle: take(2),
    seed: asNumber(take(4)),
    attempt: asNumber(take(1)),
    answered: asPair(take(4)),
  };
}

/** @param {number[]} bytes @param {number} longestLull */
function takeActions(bytes, longestLull) {
  const actions = [];
  for (let time = 0; bytes.length; ) {
    const size = bytes.findIndex((byte) => byte < 128) + 1;
    insist(size > 0 && size <= LONGEST_ACTION);
    const entry = bytes.splice(0, size).reduceRight((sum, byte) => sum * 128 + (byte & 127), 0);
    time += Math.min(Math.floor(entry / 32), longestLull);
    insist(entry % 16 < config.actions.length);
    actions.push([time, Math.floor(entry / 16) % 2, entry % 16]);
  }
  if (actions.length > config.mostActions) throw new BadLink("oversized");
  return actions;
}

/** @param {Round} round */
function check(round) {
  const { kind, faces, gentle, seed, attempt, answered, levels, deal } = round;
  const isKnown = kind <= DAY && Math.max(...levels) < config.levels.length;
  if (!isKnown || faces[1] >= config.faces.length) throw new BadLink("newer");
  const [values, ...decks] = deal;
  insist(values.every((value) => value >= 1 && value <= 9));
  decks.forEach((deck, player) => {
    const own = deck.filter((card) => card % 2 === player && card < config.cards.length);
    insist(new Set(own).size === DECK);
  });
  insist(faces[0] < FIRST_COMPUTER && (faces[0] < FIRST_ANIMAL || faces[0] !== faces[1]));
  insist(Math.max(...gentle) <= 1 && seed < 2 ** 30 && attempt > 0);
  insist(kind === ROUND ? answered[0] + answered[1] <= MOST_POINTS : couldBeTrial(round));
  insist(kind !== DAY || dayOf(dateOf(seed)) === seed);
}

/** @param {Round} round */
function couldBeTrial({ levels, handicaps, actions }) {
  const isPlain = levels.every((level) => level === CLASSIC) && !Math.max(...handicaps);
  return isPlain && actions.every(([, player]) => player === 0);
}

/** Two, the higher first. @param {number} number */
function asBytes(number) {
  return [(number >> 8) & 255, number & 255];
}

/** @param {number[]} bytes */
function asNumber(bytes) {
  return bytes.reduce((high, low) => high * 256 + low, 0);
}

/** @param {number[]} bytes */
function asPair(bytes) {
  return [asNumber(bytes.slice(0, 2)), asNumber(bytes.slice(2))];
}

/** Unlike decodeURIComponent, it takes any text. @param {string} text */
function unescaped(text) {
  return text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** @param {boolean} isSound */
function insist(isSound) {
  if (!isSound) throw new BadLink("broken");
}
