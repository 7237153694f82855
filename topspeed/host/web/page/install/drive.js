// A folder that the visitor has picked. Paths are relative to it, with forward slashes.
// A browser hides some files, such as x.py~ and desktop.ini, so no removal here is recursive.
import { Refusal } from "./refusal.js";
import { say } from "./words.js";

export class Drive {
  /** @param {FileSystemDirectoryHandle} root */
  constructor(root) {
    this.root = root;
    // On Windows, the top of a drive is called by a backslash.
    this.name = root.name.length > 1 ? root.name : say("drive");
  }

  /** Each name in a folder, with a file's size, or null for a folder. @param {string} folder */
  async sizes(folder) {
    /** @type {[string, number | null][]} */
    const found = [];
    for await (const entry of (await this.#folder(folder.split("/"))).values()) {
      found.push([entry.name, entry.kind === "file" ? (await entry.getFile()).size : null]);
    }
    return found;
  }

  /** @param {string} path */
  async read(path) {
    const [folder, name] = await this.#place(path);
    return new Uint8Array(await (await (await folder.getFileHandle(name)).getFile()).arrayBuffer());
  }

  /**
   * The browser writes beside the file and then renames, so no half of one bears a real name.
   * @param {string} path @param {Uint8Array<ArrayBuffer>} content
   */
  async write(path, content) {
    const [folder, name] = await this.#place(path, true);
    const hadTwin = await this.#holds(twinOf(path));
    const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await stream.write(content);
    await stream.close();
    // macOS adds a twin for its own attributes, and 4 kB a file would fill the drive.
    if (!hadTwin) await this.#removeTwin(path);
    const written = await this.read(path);
    if (written.length !== content.length || written.some((byte, at) => byte !== content[at])) {
      await this.remove(path);
      throw new Refusal(say("garbled", { path }));
    }
  }

  /**
   * A page cannot rename, so each file is copied and read back before it is removed.
   * @param {string} path @param {string} newPath where nothing is yet
   */
  async move(path, newPath) {
    if (await this.#holds(path)) {
      await this.#copy(path, newPath);
      if (await this.#holds(twinOf(path))) await this.#copy(twinOf(path), twinOf(newPath));
      return this.remove(path);
    }
    await this.#folder(newPath.split("/"), true);
    // A twin moves with its file, so the folder is read anew each time.
    for (let left = await this.sizes(path); left.length; left = await this.sizes(path)) {
      const [name] = left.find(([each]) => !each.startsWith("._")) ?? left[0];
      await this.move(`${path}/${name}`, `${newPath}/${name}`);
    }
    await this.removeFolder(path, true);
  }

  /** One file or empty folder, with its twin. @param {string} path */
  async remove(path) {
    const [folder, name] = await this.#place(path);
    await folder.removeEntry(name);
    await this.#removeTwin(path);
  }

  /** @param {string} path @param {boolean | undefined} isInTheWay */
  async removeFolder(path, isInTheWay) {
    await this.remove(path).catch((error) => {
      if (error.name !== "InvalidModificationError") throw error;
      if (!isInTheWay) return;
      throw new Refusal(say("hidden", { path }));
    });
  }

  /** A copy that fails leaves nothing that could be taken for a backup. */
  async #copy(/** @type {string} */ path, /** @type {string} */ newPath) {
    await this.write(newPath, await this.read(path)).catch(async (error) => {
      await this.remove(newPath).catch(() => {});
      throw error;
    });
  }

  /** Whether a file is there. @param {string} path */
  async #holds(path) {
    const [folder, name] = await this.#place(path);
    return folder.getFileHandle(name).then(Boolean, () => false);
  }

  /** @param {string} path */
  async #removeTwin(path) {
    const [folder, name] = await this.#place(twinOf(path));
    await folder.removeEntry(name).catch(() => {});
  }

  /** @param {string} path */
  async #place(path, create = false) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    return /** @type {const} */ ([await this.#folder(names, create), name]);
  }

  /** @param {string[]} names */
  async #folder(names, create = false) {
    let folder = this.root;
    for (const name of names.filter(Boolean)) {
      folder = await folder.getDirectoryHandle(name, { create });
    }
    return folder;
  }
}

/** Where a Mac keeps a file's attributes. @param {string} path */
function twinOf(path) {
  return path.replace(/[^/]*$/, "._$&");
}
