// The installer's own Python, on MicroPython: the page has no rules of its own.
import { loadMicroPython } from "../micropython.js";
import { unpackInto } from "../zip.js";
import { fetchChecked, orRefuse } from "./downloads.js";
import { Refusal } from "./refusal.js";
import { say } from "./words.js";

/**
 * @typedef {import("./drive.js").Drive} Drive
 * @typedef {import("./on_page.js").Files} Files
 * @typedef {{title: string, profiles: string[], cautions: string[]}} Board
 */

/**
 * @typedef {object} Step One of host/install/plan.py.
 * @property {"Write" | "Remove" | "RemoveFolder" | "BackUp"} kind
 * @property {string} path
 * @property {string} [text] to write, in place of the build's file
 * @property {string} [newPath]
 * @property {boolean} [isInTheWay]
 */

const HANDED_OVER = "/handed-over";

export class Planner {
  #runtime;
  #python;
  #buildSizes;

  /** @param {import("./downloads.js").Catalogue} catalogue */
  static async load({ boards, planner }) {
    const options = {
      heapsize: 1 << 24,
      pystack: 8192,
      stdout: console.log,
      stderr: console.error,
    };
    const [runtime, modules] = await Promise.all([
      orRefuse("micropython.wasm", loadMicroPython(options)),
      fetchChecked(planner),
    ]);
    unpackInto(modules, runtime);
    runtime.registerJsModule("page", {
      say: (/** @type {string} */ name, /** @type {string} */ blanks) =>
        say(name, JSON.parse(blanks)),
    });
    return new Planner(runtime, boards);
  }

  /**
   * @param {import("../micropython.js").Runtime} runtime
   * @param {import("./downloads.js").Build[]} builds
   */
  constructor(runtime, builds) {
    this.#runtime = runtime;
    this.#python = runtime.pyimport("topspeed.host.install.on_page");
    const sizes = builds.map(({ name, size }) => [name, size]);
    this.#buildSizes = JSON.stringify(Object.fromEntries(sizes));
  }

  /** @param {Drive} drive @returns {Promise<Board>} */
  recognise(drive) {
    return this.#ask(drive, (files) => this.#python.recognise(files, this.#buildSizes));
  }

  /**
   * @param {Drive} drive @param {string} profile @param {import("./downloads.js").Unpacked} build
   * @returns {Promise<{steps: Step[], wrongSetting?: string}>}
   */
  prepare(drive, profile, build) {
    const download = {
      name: profile,
      sizes: () => JSON.stringify([...build].map(([path, { length }]) => [path, length])),
      handOver: (/** @type {string} */ path) => this.#handOver(build.get(path)),
    };
    return this.#ask(drive, (files) => this.#python.prepare(files, profile, download));
  }

  /**
   * Python cannot wait for the drive. So whatever has not been read yet looks empty to it, and it
   * is asked again once that has been read. Only an answer that lacked nothing counts.
   * @param {Drive} drive @param {(files: Files) => string} question
   */
  async #ask(drive, question) {
    const [folders, contents] = [new Map(), new Map()];
    /** @type {Map<string, () => Promise<unknown>>} */
    const lacking = new Map();
    /** @param {Map<string, unknown>} known @param {"sizes" | "read"} method @param {string} path */
    function demand(known, method, path) {
      if (known.has(path)) return;
      lacking.set(path, async () => known.set(path, await drive[method](path)));
    }
    /** @type {Files} */
    const files = {
      name: drive.name,
      sizes(folder) {
        demand(folders, "sizes", folder);
        return JSON.stringify(folders.get(folder) ?? []);
      },
      handOver: (path) => {
        demand(contents, "read", path);
        return this.#handOver(contents.get(path));
      },
    };
    let answer = question(files);
    while (lacking.size) {
      for (const read of lacking.values()) await read();
      lacking.clear();
      answer = question(files);
    }
    const result = JSON.parse(answer);
    if (result.refusal) throw new Refusal(result.refusal);
    return result;
  }

  /** @param {Uint8Array | undefined} content */
  #handOver(content) {
    this.#runtime.FS.writeFile(HANDED_OVER, content ?? "");
    return HANDED_OVER;
  }
}
