// The words of art/words. The page's own go by their name, and the game's by "section/name".
import { chosen } from "./choices.js";
import config from "./config.js";

/** In the page's language, with English for what that lacks. @param {string} name */
export function wordFor(name) {
  const key = name.includes("/") ? name : `page/${name}`;
  return config.words[document.documentElement.lang][key] ?? config.words.en[key];
}

/** As it loads: by the site's setting, or as last played, or as the browser asks. */
export function translatePage() {
  translate(config.settings.language ?? chosen("language") ?? navigator.language);
}

/** Fills in each element's `data-word`, and its `data-label` for screen readers. */
export function translate(language = document.documentElement.lang) {
  const known = [language, language.split("-")[0]].find((code) =>
    Object.hasOwn(config.words, code),
  );
  document.documentElement.lang = known ?? "en";
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = wordFor(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", wordFor(element.getAttribute("data-label") ?? ""));
  }
}
