// The words of art/words/install, in the language that the game's page was last played in.
import { chosen } from "../choices.js";
import config from "../config.js";
import { translate, wordFor } from "../words.js";

/** @param {string} name @param {Record<string, string>} blanks */
export function say(name, blanks = {}) {
  return wordFor(`install/${name}`).replace(/{(\w+)}/g, (blank, key) => blanks[key] ?? blank);
}

export function translatePage() {
  translate(config.settings.language ?? chosen("language") ?? navigator.language);
}
