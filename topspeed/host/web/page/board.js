// The firmware on MicroPython, stepped at each millisecond in which something happens or is due.
import config from "./config.js";
import { loadMicroPython } from "./micropython.js";
import { fetchZip, unpackInto } from "./zip.js";

// After a longer stall nobody has seen the table, so the board's clock skips it.
const LONGEST_STALL_MS = 2000;
// A move is drawn in pieces, and one that came late in a frame still belongs in it.
const FINISHING_STEPS = 12;
const PICK = 16; // as in loop/app.py

/**
 * @typedef {object} Parts What the board's outputs are wired to.
 * @property {import("./panel.js").Panel} panel
 * @property {import("./lights.js").Lights} lights
 * @property {import("./sound.js").Piezo} piezo
 * @property {(line: string) => void} print
 */

/** @typedef {{image: Uint8Array, keep(image: Uint8Array<ArrayBuffer>): void}} Nvm */

/**
 * What a link asks of the game. It gets a copy of the save, which is then thrown away.
 * @typedef {object} Errand
 * @property {string} name of the module in board/ whose `script` does it
 * @property {string} argument for that script
 * @property {import("./config.js").Settings} settings which overrule all others
 * @property {boolean} isWatched The visitor only looks on.
 * @property {(board: Board) => boolean} isSound What only the firmware can check.
 * @property {(board: Board, scene: string) => void} follow In each frame.
 */

/**
 * @typedef {object} Start
 * @property {import("./config.js").Settings} settings
 * @property {Nvm} nvm
 * @property {boolean} hasKeypads
 * @property {Errand | null} errand
 */

export class Board {
  /** @type {{at: number, number: number, isDown: boolean}[]} */
  #edges = [];
  /** @type {{at: number, seat: number, target: import("./published.js").Mark}[]} */
  #taps = [];
  #now = 0;
  #due = 0;
  #wantsReload = false;
  /** @type {Start | undefined} */
  #start;
  #published;
  #runtime;
  #bridge;
  #step;
  #state;

  /** @param {Parts} parts */
  static async load(parts) {
    const [runtime, drive] = await Promise.all([
      loadMicroPython({
        heapsize: 1 << 21,
        pystack: 8192,
        stdout: parts.print,
        stderr: parts.print,
      }),
      fetchZip(new URL("drive.zip", import.meta.url)),
    ]);
    unpackInto(drive, runtime);
    return new Board(runtime, parts);
  }

  /** @param {import("./micropython.js").Runtime} runtime @param {Parts} parts */
  constructor(runtime, parts) {
    const { panel, lights, piezo } = parts;
    this.#runtime = runtime;
    this.#published = panel.published;
    addDevices(runtime, {
      command: (bytes) => panel.command(bytes[0]),
      data: (bytes) => panel.data(bytes),
      leds: (bytes) => lights.set(new Uint32Array(bytes.slice().buffer)),
      nvm: (bytes) => this.#start?.nvm.keep(bytes.slice()),
    });
    runtime.registerJsModule("page", {
      setBacklight: panel.setBacklight.bind(panel),
      showText: panel.showText.bind(panel),
      dimLeds: lights.dim.bind(lights),
      sound: (/** @type {number} */ hertz) => piezo.sound(hertz, this.#now),
      randomByte: () => crypto.getRandomValues(new Uint8Array(1))[0],
      reload: () => {
        this.#wantsReload = true;
      },
    });
    this.#bridge = runtime.pyimport("web.bridge");
    // Each look-up makes a new proxy, so those of every frame are made once.
    this.#step = this.#bridge.step;
    this.#state = this.#bridge.state;
  }

  /** With no `start`, as the last time. */
  powerOn(start = /** @type {Start} */ (this.#start)) {
    const { settings, nvm, hasKeypads, errand } = start;
    const lines = Object.entries(settings).map(
      ([name, value]) => `TOPSPEED_${name.toUpperCase()} = "${value}"\n`,
    );
    this.#runtime.FS.writeFile("settings.toml", lines.join(""));
    this.#runtime.FS.writeFile("nvm", nvm.image);
    this.#start = start;
    this.#wantsReload = false;
    this.#edges = [];
    this.#taps = [];
    this.#now = this.#due = Math.floor(performance.now());
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const leds = hasKeypads ? config.ledCount : 0;
    this.#bridge.power_on(leds, isStill, errand?.name ?? "", errand?.argument ?? "");
  }

  /**
   * What a function of an errand's module returns.
   * @param {string} errand @param {string} name @param {string} argument
   */
  ask(errand, name, argument) {
    return this.#bridge.ask(errand, name, argument);
  }

  /** As an image of the nvm, or null if the firmware finds no save. @param {Uint8Array} file */
  saveIn(file) {
    this.#runtime.FS.writeFile("offered", file);
    return this.#bridge.take_save("offered") ? this.#runtime.FS.readFile("offered") : null;
  }

  /**
   * Nothing is stepped here, so that two fingers of one event are both in before either is judged.
   * @param {number} number @param {boolean} isDown @param {number} stamp an event's
   */
  setSwitch(number, isDown, stamp) {
    const at = this.#timeOf(stamp);
    const place = this.#edges.findLastIndex((edge) => edge.at <= at) + 1;
    this.#edges.splice(place, 0, { at, number, isDown });
  }

  /**
   * Two seats' taps of the same moment get a coin, as their keys do.
   * @param {import("./published.js").Mark} target @param {number} stamp an event's
   */
  tap(target, stamp, seat = target.seat) {
    const at = this.#timeOf(stamp);
    let place = this.#taps.findLastIndex((tap) => tap.at <= at) + 1;
    const last = this.#taps[place - 1];
    if (last?.at === at && last.seat !== seat && Math.random() < 0.5) place--;
    this.#taps.splice(place, 0, { at, seat, target });
  }

  /** @param {number} time */
  runTo(time) {
    const end = Math.floor(time);
    if (end - this.#now > LONGEST_STALL_MS) this.skipTo(end);
    let rest = this.#run(0);
    while (this.#now < end && !this.#wantsReload) {
      const next = Math.min(end, this.#due, this.#edges[0]?.at ?? end, this.#taps[0]?.at ?? end);
      rest = this.#run(Math.max(1, next - this.#now));
    }
    for (let count = 0; count < FINISHING_STEPS && !rest; count++) rest = this.#run(0);
    if (this.#wantsReload) this.powerOn();
  }

  /** Pauses a race or its countdown, and lets no time pass on the board until `time`. @param {number} time */
  skipTo(time) {
    this.#bridge.pause();
    this.#now = this.#due = Math.max(this.#now, Math.floor(time));
    this.#edges = this.#edges.filter((edge) => !edge.isDown || edge.at >= this.#now);
    this.#taps = [];
  }

  /** At a free table. @param {string} wish "tutorial", "alone" or "together" */
  begin(wish) {
    this.#bridge.begin(wish);
  }

  /** Words that bridge.py explains. */
  get state() {
    return this.#state();
  }

  /** Some browsers stamp an event with 0, or by another clock: it is then now. @param {number} stamp */
  #timeOf(stamp) {
    const now = performance.now();
    const earliest = Math.max(0, this.#now - LONGEST_STALL_MS);
    return Math.floor(earliest < stamp && stamp <= now ? stamp : now);
  }

  /** @param {number} ms */
  #run(ms) {
    while (this.#edges[0]?.at <= this.#now + ms) {
      const [{ at, number, isDown }] = this.#edges.splice(0, 1);
      this.#bridge.switch(number, isDown, this.#now - at);
    }
    this.#now += ms;
    let rest = this.#wantsReload ? 1 : this.#step(ms);
    while (this.#taps[0]?.at <= this.#now && !this.#wantsReload) {
      const [{ seat, target }] = this.#taps.splice(0, 1);
      // An earlier tap may have brought another screen.
      if (!this.#published.targets.includes(target)) continue;
      this.#bridge.tap(seat, numberOf(target.action));
      rest = this.#step(0);
    }
    this.#due = this.#now + rest;
    return rest;
  }
}

/** As the game's `taps` take an action. @param {string} action */
function numberOf(action) {
  const [what, verb] = action.split(" ").reverse();
  return verb === "pick" ? PICK + Number(what) : config.roles.indexOf(what);
}

/**
 * Files in /dev. What Python writes to one is seen where it lies, until the listener returns.
 * @param {import("./micropython.js").Runtime} runtime
 * @param {Record<string, (bytes: Uint8Array) => void>} listeners
 */
function addDevices({ FS }, listeners) {
  Object.entries(listeners).forEach(([name, listen], index) => {
    const device = FS.makedev(100, index);
    FS.registerDevice(device, {
      write(_, heap, at, size) {
        listen(new Uint8Array(heap.buffer, at, size));
        return size;
      },
    });
    FS.mkdev(`/dev/${name}`, device);
  });
}
