// A challenge's own record in this browser: how often its deal was begun, and the best try.
import { toBase62 } from "./bytes.js";
import { choose, chosen } from "./choices.js";
import { DAY, fragmentFor, ROUND, roundIn } from "./link.js";

/** @typedef {import("./link.js").Round} Round */
/** @typedef {{count: number, best: Round | null}} Tries */

const MOST_KEPT = 50;

/** @param {Round} challenge @returns {Tries} */
export function triesAt(challenge) {
  const line = stored().find(([key]) => key === keyOf(challenge)) ?? [];
  const [, count = "", best = ""] = line;
  try {
    return { count: Number(/^\d*/.exec(count)), best: roundIn("challenge", best) };
  } catch {
    return { count: 0, best: null };
  }
}

/** @param {Round} challenge @param {Tries} tries */
export function keepTries(challenge, { count, best }) {
  const own = [keyOf(challenge), count, best ? fragmentFor("challenge", best) : ""];
  const lines = [own, ...stored().filter(([key]) => key !== own[0])].slice(0, MOST_KEPT);
  choose("challenges", lines.map((line) => line.join(" ")).join("\n"));
}

function stored() {
  return (chosen("challenges")?.split("\n") ?? []).map((line) => line.split(" "));
}

/** The same for a challenge and all its answers. @param {Round} round */
function keyOf({ kind, seed, deal, faces, levels, gentle, handicaps }) {
  if (kind === DAY) return `${seed}`;
  const terms = kind === ROUND ? [faces[1], seed, levels, gentle, handicaps] : [];
  return [toBase62(deal.flat()), ...terms].join();
}
