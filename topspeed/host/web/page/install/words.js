// The words of art/words/install.
import { wordFor } from "../words.js";

/** @param {string} name @param {Record<string, string>} blanks */
export function say(name, blanks = {}) {
  return wordFor(`install/${name}`).replace(/{(\w+)}/g, (blank, key) => blanks[key] ?? blank);
}
