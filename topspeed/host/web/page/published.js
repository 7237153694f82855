// What the screen has published, as host/machine/published.py has it. The page knows nothing else.

/**
 * The rectangle is as White sees it.
 * @typedef {object} Mark
 * @property {string} kind scene, target, button, focus, words or card
 * @property {string} name of its words
 * @property {string} action a key's role, "hold" and a role, or "pick" and a number
 * @property {number} seat the one that it faces, or else whose it is
 * @property {string} words
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Area */

/** @param {Area} area @param {number} x @param {number} y */
export function has(area, x, y) {
  return area.x <= x && x < area.x + area.width && area.y <= y && y < area.y + area.height;
}

/** Two marks of one kind on the same rectangle are one. @param {Mark} mark */
export function placeOf({ kind, x, y, width, height }) {
  return `${kind} ${x} ${y} ${width} ${height}`;
}

export class Published {
  scene = "loading";
  language = "";
  seating = "alone";
  /** The seat that the whole screen faces. */
  reader = 0;
  /** The uppermost last. @type {Mark[]} */
  targets = [];
  /** Words and cards, in the order in which they were drawn. @type {Mark[]} */
  shown = [];
  /** Whether the screen is a list, with a line that keys move. */
  isList = false;
  /** It grows with each change. */
  changes = 0;

  /** @param {string} told @param {number} facing @param {Area} area */
  hear(told, facing, area) {
    const [kind, name, action, seat, words] = told.split("\t");
    const mark = { kind, name, action, seat: seat ? Number(seat) : facing, words, ...area };
    const isElsewhere = (/** @type {Mark} */ other) => placeOf(other) !== placeOf(mark);
    this.changes++;
    if (kind === "scene") {
      [this.language, this.seating] = words.split(" ");
      Object.assign(this, { scene: name, reader: facing, targets: [], isList: false });
    } else if (kind === "focus") this.isList = true;
    else if (action) this.targets = [...this.targets.filter(isElsewhere), mark];
    else if (words) this.shown = [...this.shown.filter(isElsewhere), mark];
  }

  /** Words, cards and buttons last until their middle is drawn over. @param {Area} area */
  cover(area) {
    const lasts = (/** @type {Mark} */ { kind, x, y, width, height }) =>
      kind === "target" || !has(area, x + (width >> 1), y + (height >> 1));
    if (this.shown.every(lasts) && this.targets.every(lasts)) return;
    this.shown = this.shown.filter(lasts);
    this.targets = this.targets.filter(lasts);
    this.changes++;
  }
}
