// The display's controller and its glass, as host/machine/panel.py has them.
import config from "./config.js";
import { byId } from "./dom.js";
import { Published } from "./published.js";

const [MARK, COLUMNS, ROWS, WRITE, MADCTL] = [0x00, 0x2a, 0x2b, 0x2c, 0x36];
const [MIRROR_Y, MIRROR_X, SWAP_AXES] = [0x80, 0x40, 0x20];
const { width, height } = config;
const decoder = new TextDecoder();
/** A canvas's four bytes for each of the panel's colours, filled in as they are met. */
const COLOURS = new Uint32Array(1 << 16);

export class Panel {
  canvas = Object.assign(/** @type {HTMLCanvasElement} */ (byId("screen")), { width, height });
  published = new Published();
  /** It grows each time that the glass changes. */
  pictures = 0;
  #context = this.canvas.getContext("2d", { alpha: false });
  #bulletin = byId("bulletin");
  #image = new ImageData(width, height);
  #pixels = new Uint32Array(this.#image.data.buffer);
  #command = 0;
  #turn = 0;
  #columns = [0, 0];
  #rows = [0, 0];
  /** The left, top, right and bottom of what has changed. @type {number[] | null} */
  #changed = null;

  /** @param {number} command */
  command(command) {
    this.#command = command;
  }

  /** All of the last command's data. @param {Uint8Array} bytes */
  data(bytes) {
    if (this.#command === WRITE) this.#write(bytes);
    else if (this.#command === COLUMNS) this.#columns = span(bytes);
    else if (this.#command === ROWS) this.#rows = span(bytes);
    else if (this.#command === MADCTL) this.#turn = bytes[0] ^ config.madctl;
    else if (this.#command === MARK) {
      this.published.hear(decoder.decode(bytes), this.#turn & MIRROR_Y ? 1 : 0, this.#area());
    }
  }

  /** @param {number} share */
  setBacklight(share) {
    this.canvas.style.opacity = `${Math.sqrt(share)}`;
  }

  /** It stays until the game draws again. @param {string} text */
  showText(text) {
    this.present();
    this.#bulletin.textContent = text;
  }

  present() {
    if (!this.#changed) return;
    const [left, top, right, bottom] = this.#changed;
    this.#changed = null;
    this.pictures++;
    this.#context?.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
    this.#bulletin.textContent = "";
  }

  /**
   * Not from the glass: a browser would copy all of that first.
   * @param {import("./published.js").Area} area @param {HTMLCanvasElement} canvas
   */
  copy({ x, y, width, height }, canvas) {
    canvas.getContext("2d")?.putImageData(this.#image, -x, -y, x, y, width, height);
  }

  /** The controller's window, as White sees it. */
  #area() {
    const turn = this.#turn;
    const [[left, right], [top, bottom]] =
      turn & SWAP_AXES ? [this.#rows, this.#columns] : [this.#columns, this.#rows];
    return {
      x: turn & MIRROR_X ? width - 1 - right : left,
      y: turn & MIRROR_Y ? height - 1 - bottom : top,
      width: right - left + 1,
      height: bottom - top + 1,
    };
  }

  /** Pixels fill the window line by line. The game always sends enough. @param {Uint8Array} bytes */
  #write(bytes) {
    const [area, turn, pixels] = [this.#area(), this.#turn, this.#pixels];
    const [right, bottom] = [area.x + area.width, area.y + area.height];
    const across = [turn & MIRROR_X ? -1 : 1, area.width];
    const down = [turn & MIRROR_Y ? -width : width, area.height];
    const [[step, length], [pitch, lines]] = turn & SWAP_AXES ? [down, across] : [across, down];
    let start = (turn & MIRROR_Y ? bottom - 1 : area.y) * width;
    start += turn & MIRROR_X ? right - 1 : area.x;
    for (let line = 0, at = 0; line < lines; line++, start += pitch) {
      for (let count = 0, place = start; count < length; count++, at += 2, place += step) {
        const colour = (bytes[at] << 8) | bytes[at + 1];
        pixels[place] = COLOURS[colour] || learn(colour);
      }
    }
    const [x0, y0, x1, y1] = this.#changed ?? [width, height, 0, 0];
    const { min, max } = Math;
    this.#changed = [min(x0, area.x), min(y0, area.y), max(x1, right), max(y1, bottom)];
    this.published.cover(area);
  }
}

/** @param {number} colour in RGB565 */
function learn(colour) {
  const [red, green, blue] = [colour >> 11, (colour >> 5) & 63, colour & 31];
  const bytes = [(red * 255) / 31, (green * 255) / 63, (blue * 255) / 31, 255];
  new Uint8Array(COLOURS.buffer, 4 * colour, 4).set(bytes);
  return COLOURS[colour];
}

/** @param {Uint8Array} bytes */
function span(bytes) {
  return [(bytes[0] << 8) | bytes[1], (bytes[2] << 8) | bytes[3]];
}
