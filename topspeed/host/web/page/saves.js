// The board's nvm in localStorage. Whatever goes wrong there, play goes on and the player is told.
import { checksum, fromBase64, toBase64 } from "./bytes.js";
import config from "./config.js";
import { notify, withdraw } from "./notices.js";

const KEY = "topspeed.nvm";
const BLANK = 0xff;

export class Saves {
  /** Empty for a board that has never saved. */
  image = new Uint8Array();
  /** What was stored when this tab last read or wrote. @type {string | null} */
  #known = null;
  #hasUnsaved = false;
  /** @type {Promise<boolean> | undefined} */
  #persisting;

  /** Another tab has saved, and taking over its save would lose nothing of this one's. */
  isBehind = false;

  constructor() {
    this.recall();
    addEventListener("storage", ({ key, newValue }) => {
      if (key === KEY) this.isBehind = Boolean(newValue) && !this.#hasUnsaved;
    });
  }

  recall() {
    this.isBehind = false;
    try {
      this.#known = localStorage.getItem(KEY);
      if (this.#known === null) return;
      const [, text = ""] = / (.*)/s.exec(this.#known) ?? [];
      // In whatever is left of it, the firmware can still find the records that are whole.
      if (text) {
        this.image = new Uint8Array(config.nvmSize).fill(BLANK);
        this.image.set(fromBase64(text).subarray(0, config.nvmSize));
      }
      if (this.#known !== asText(this.image)) {
        notify("damaged");
        localStorage.setItem(`${KEY}.damaged`, this.#known);
        this.#store();
      }
    } catch {
      notify("unsaved");
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} image */
  keep(image) {
    this.image = image;
    this.#hasUnsaved = true;
    this.isBehind = false;
    try {
      const stored = localStorage.getItem(KEY);
      if (stored === null || stored === this.#known) {
        this.#store();
      } else {
        notify("conflict", () => this.replace(this.image));
      }
    } catch {
      notify("unsaved");
    }
  }

  /** In place of what any tab has stored. @param {Uint8Array<ArrayBuffer>} image */
  replace(image) {
    try {
      this.#known = localStorage.getItem(KEY);
    } catch {
      // `keep` says so.
    }
    this.keep(image);
  }

  #store() {
    const stored = asText(this.image);
    if (stored) localStorage.setItem(KEY, stored);
    else localStorage.removeItem(KEY);
    this.#known = stored;
    this.#hasUnsaved = false;
    withdraw("unsaved");
    withdraw("conflict");
    // Only now that there is something to lose, because Firefox puts it to the visitor.
    this.#persisting ??= navigator.storage?.persist?.().catch(() => false);
  }
}

/** @param {Uint8Array} image */
function asText(image) {
  return image.length ? `${checksum(image)} ${toBase64(image)}` : null;
}
