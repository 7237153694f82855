// The save as a file: the .nvm that `topspeed play --save` opens.
import config from "./config.js";
import { add, byId } from "./dom.js";
import { translate } from "./words.js";

const FILE_NAME = "topspeed.nvm";
const dialog = /** @type {HTMLDialogElement} */ (byId("backup"));
const chooser = /** @type {HTMLInputElement} */ (byId("file"));

/** It needs no board, so a game that cannot run still hands over its save. @param {Saves} saves */
export function offerExport(saves) {
  byId("open-backup").addEventListener("click", () => {
    /** @type {HTMLDialogElement} */ (byId("welcome")).close();
    byId("export").toggleAttribute("disabled", !saves.image.length);
    say("", "backup.why");
    dialog.showModal();
  });
  byId("export").addEventListener("click", () => {
    const link = add(dialog, "a", { download: FILE_NAME });
    link.href = URL.createObjectURL(new Blob([saves.image], { type: "application/octet-stream" }));
    link.click();
    link.remove();
  });
}

/** @param {Saves} saves @param {import("./board.js").Board} board @param {() => void} restart */
export function offerImport(saves, board, restart) {
  byId("import").removeAttribute("disabled");
  byId("import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const image = board.saveIn(await startOf(file));
    chooser.value = ""; // or the same file could not be chosen again
    if (!image) return say(file.name, "backup.wrong");
    say(file.name, "backup.sure");
    byId("replace").onclick = () => {
      saves.replace(image);
      restart();
      byId("export").removeAttribute("disabled");
      say(file.name, "backup.done");
    };
  });
}

/** Enough to tell that a film is no save. What cannot be read is none either. @param {File} file */
async function startOf(file) {
  const start = file.slice(0, config.nvmSize + 1).arrayBuffer();
  return new Uint8Array(await start.catch(() => new ArrayBuffer(0)));
}

/** @param {string} fileName @param {string} word */
function say(fileName, word) {
  byId("file-name").textContent = fileName;
  byId("file-news").dataset.word = word;
  byId("replace").hidden = word !== "backup.sure";
  translate();
}

/** @typedef {import("./saves.js").Saves} Saves */
