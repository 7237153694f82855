// The firmware on MicroPython, stepped through every millisecond that the browser's clock passes.
import config from "./config.js";
import { loadMicroPython } from "./micropython.js";
import { fetchZip } from "./zip.js";

// After a longer stall nobody has seen the table, so the board's clock skips it.
const LONGEST_STALL_MS = 2000;
// A move is drawn in pieces, and one that came late in a frame still belongs in it.
const FINISHING_STEPS = 12;

/**
 * @typedef {object} Parts What the board's outputs are wired to.
 * @property {import("./panel.js").Panel} panel
 * @property {import("./lights.js").Lights} lights
 * @property {import("./sound.js").Piezo} piezo
 * @property {(line: string) => void} print
 */

/** @typedef {{image: Uint8Array, keep(image: Uint8Array<ArrayBuffer>): void}} Nvm */

export class Board {
  /** @type {{at: number, number: number, isDown: boolean}[]} */
  #edges = [];
  #now = 0;
  #due = 0;
  #wantsReload = false;
  #restart = () => {};
  /** @type {Nvm | undefined} */
  #nvm;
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
    for (const [path, content] of drive) {
      runtime.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
      runtime.FS.writeFile(path, content);
    }
    return new Board(runtime, parts);
  }

  /** @param {import("./micropython.js").Runtime} runtime @param {Parts} parts */
  constructor(runtime, parts) {
    const { panel, lights, piezo } = parts;
    this.#runtime = runtime;
    addDevices(runtime, {
      command: (bytes) => panel.command(bytes[0]),
      data: (bytes) => panel.data(bytes),
      leds: (bytes) => lights.set(new Uint32Array(bytes.slice().buffer)),
      nvm: (bytes) => this.#nvm?.keep(bytes.slice()),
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

  /**
   * @param {import("./config.js").Settings} settings @param {Nvm} nvm
   * @param {string} round a finished one to show, or ""
   */
  powerOn(settings, nvm, round) {
    const lines = Object.entries(settings).map(
      ([name, value]) => `TOPSPEED_${name.toUpperCase()} = "${value}"\n`,
    );
    this.#runtime.FS.writeFile("settings.toml", lines.join(""));
    this.#runtime.FS.writeFile("nvm", nvm.image);
    this.#nvm = nvm;
    this.#restart = () => this.powerOn(settings, nvm, round);
    this.#wantsReload = false;
    this.#edges = [];
    this.#now = this.#due = Math.floor(performance.now());
    this.#bridge.power_on(config.boardId, round);
  }

  /** Whether the referee ends it at its last action. @param {string} round */
  isFinished(round) {
    return this.#bridge.is_finished(round);
  }

  /** As an image of the nvm, or null if the firmware finds no save. @param {Uint8Array} file */
  saveIn(file) {
    this.#runtime.FS.writeFile("offered", file);
    return this.#bridge.take_save("offered") ? this.#runtime.FS.readFile("offered") : null;
  }

  /**
   * When an event happened. Some browsers stamp it with 0, or by another clock: it is then now.
   * @param {number} stamp
   */
  timeOf(stamp) {
    const now = performance.now();
    const earliest = Math.max(0, this.#now - LONGEST_STALL_MS);
    return earliest < stamp && stamp <= now ? stamp : now;
  }

  /**
   * Nothing is stepped here, so that two fingers of one event are both in before either is judged.
   * @param {number} number @param {boolean} isDown @param {number} time
   */
  setSwitch(number, isDown, time) {
    const at = Math.floor(time);
    const place = this.#edges.findLastIndex((edge) => edge.at <= at) + 1;
    this.#edges.splice(place, 0, { at, number, isDown });
  }

  /** @param {number} time */
  runTo(time) {
    const end = Math.floor(time);
    if (end - this.#now > LONGEST_STALL_MS) this.skipTo(end);
    let rest = this.#run(0);
    while (this.#now < end && !this.#wantsReload) {
      const next = Math.min(end, this.#due, this.#edges[0]?.at ?? end);
      rest = this.#run(Math.max(1, next - this.#now));
    }
    for (let count = 0; count < FINISHING_STEPS && !rest; count++) rest = this.#run(0);
    if (this.#wantsReload) this.#restart();
  }

  /** Pauses a race or its countdown, and lets no time pass on the board until `time`. @param {number} time */
  skipTo(time) {
    this.#bridge.pause();
    this.#now = this.#due = Math.max(this.#now, Math.floor(time));
    this.#edges = this.#edges.filter((edge) => !edge.isDown || edge.at >= this.#now);
  }

  /** @param {number} x @param {number} y @returns {number[]} */
  keysForTap(x, y) {
    return JSON.parse(this.#bridge.keys_for_tap(x, y));
  }

  swapOpponent() {
    this.#bridge.swap_opponent();
  }

  /** Words that bridge.py explains. */
  get state() {
    return this.#state();
  }

  /** @param {number} ms */
  #run(ms) {
    while (this.#edges[0]?.at <= this.#now + ms) {
      const [{ at, number, isDown }] = this.#edges.splice(0, 1);
      this.#bridge.switch(number, isDown, this.#now - at);
    }
    this.#now += ms;
    const rest = this.#wantsReload ? 1 : this.#step(ms);
    this.#due = this.#now + rest;
    return rest;
  }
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
