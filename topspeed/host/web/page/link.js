// A round in a link's fragment, which no server sees. Its bytes are the format's number, two
// referee levels, eight arrows, two decks, the actions, two handicaps, and a checksum. An action
// is `ms since the last << 5 | player << 4 | action`, seven bits a byte, the lowest first.
// They are written as one number in base 62 after a 0, since chat programs take _ for emphasis.
// A link that starts with A has them in base 64.
import { checksum, fromBase62, fromBase64, toBase62 } from "./bytes.js";
import config from "./config.js";

const FORMAT = 1;
const [ROWS, DECK] = [8, 21];
const LONGEST_ACTION = 5; // bytes
const LONGEST_LULL_MS = 30_000; // that is shown
const LONGEST_LINK = 8000;

/** Its message is the name of a notice. */
export class BadLink extends Error {}

/** The fragment for a record. @param {string[]} lines */
export function fragmentFor(lines) {
  const bytes = [FORMAT];
  let before = 0;
  let handicaps = [0, 0];
  for (const [first, ...words] of lines.map((line) => line.split(" "))) {
    if (first === "referee") bytes.push(...words.map((word) => config.levels.indexOf(word)));
    else if (words[0] === "handicap") handicaps = words.slice(1).map(Number);
    else if (first === "arrows") bytes.push(...words.map(Number));
    else if (/^(white|black)$/.test(first))
      bytes.push(...words.map((w) => config.cards.indexOf(w)));
    else if (/^\d+$/.test(first)) {
      const action = words.slice(1).join(" ");
      const player = Number(words[0] === "black");
      let rest = (Number(first) - before) * 32 + player * 16 + config.actions.indexOf(action);
      for (; rest > 127; rest >>>= 7) bytes.push(128 | (rest & 127));
      bytes.push(rest);
      before = Number(first);
    }
  }
  bytes.push(...handicaps.flatMap((ms) => [ms >> 8, ms & 255]));
  const sum = checksum(bytes);
  return `#round=0${toBase62([...bytes, sum >> 8, sum & 255])}`;
}

/**
 * The round as replay.py takes it, or "" if the fragment is about something else. Nothing but
 * numbers comes out, each within its range.
 * @param {string} fragment
 */
export function roundIn(fragment) {
  // On its way a link may be escaped, and run into the text that follows it.
  const found = /^#round=(?:0([a-zA-Z\d]*)|([\w-]*))/.exec(unescaped(fragment));
  if (!found) return "";
  const [link, base62, base64] = found;
  if (link.length > LONGEST_LINK) throw new BadLink("oversized");
  const bytes = base62 === undefined ? [...fromBase64(base64)] : fromBase62(base62);
  const takeLast = () => bytes.splice(-2).reduce((high, low) => high * 256 + low, 0);
  insist(takeLast() === checksum(bytes));
  insist(bytes.length > 0);
  if (bytes.shift() !== FORMAT) throw new BadLink("newer");
  const handicaps = [takeLast(), takeLast()].reverse();
  const [levels, values, ...decks] = [2, ROWS, DECK, DECK].map((count) => bytes.splice(0, count));
  if (levels.some((level) => level >= config.levels.length)) throw new BadLink("newer");
  insist(values.every((value) => value >= 1 && value <= 9));
  decks.forEach((deck, player) => {
    const own = deck.filter((card) => card % 2 === player && card < config.cards.length);
    insist(new Set(own).size === DECK);
  });
  const actions = [];
  for (let time = 0; bytes.length; ) {
    const size = bytes.findIndex((byte) => byte < 128) + 1;
    insist(size > 0 && size <= LONGEST_ACTION);
    const entry = bytes.splice(0, size).reduceRight((sum, byte) => sum * 128 + (byte & 127), 0);
    time += Math.min(Math.floor(entry / 32), LONGEST_LULL_MS);
    insist(entry % 16 < config.actions.length);
    actions.push([time, Math.floor(entry / 16) % 2, entry % 16]);
  }
  if (actions.length > config.mostActions) throw new BadLink("oversized");
  return JSON.stringify([[values, ...decks], levels, handicaps, actions]);
}

/** Unlike decodeURIComponent, it takes any text. @param {string} text */
function unescaped(text) {
  return text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** @param {boolean} isSound */
function insist(isSound) {
  if (!isSound) throw new BadLink("broken");
}
