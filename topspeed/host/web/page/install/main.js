// The install page: straight onto the drive where the browser can, and zips for everyone.
import { add, byId } from "../dom.js";
import { translatePage } from "../words.js";
import { fetchCatalogue, fetchChecked } from "./downloads.js";
import { Drive } from "./drive.js";
import { Planner } from "./planner.js";
import { causeOf, Refusal } from "./refusal.js";
import { say } from "./words.js";

const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const choice = /** @type {HTMLSelectElement} */ (byId("build"));

/** @type {import("./downloads.js").Catalogue} */
let catalogue;
/** @type {Planner} */
let planner;
/** The build of a try that failed, perhaps before the drive could be told of it. */
let unfinished = "";

/** @param {"idle" | "found" | "busy" | "done" | "failed"} stage @param {string} text */
function show(stage, text) {
  document.body.dataset.stage = stage;
  byId("status").textContent = text;
}

async function chooseDrive() {
  const root = await window.showDirectoryPicker?.({ mode: "readwrite" }).catch((error) => {
    if (error.name !== "AbortError") throw error; // the picker was closed
  });
  if (!root) return;
  byId("backups").replaceChildren();
  progress.removeAttribute("value");
  show("busy", say("looking"));
  planner ??= await Planner.load(catalogue);
  const drive = new Drive(root);
  offer(drive, await planner.recognise(drive), "found");
}

/** @param {Drive} drive @param {import("./planner.js").Board} board @param {string} news */
function offer(drive, board, news) {
  const builds = board.profiles.flatMap((name) => catalogue.boards.filter((b) => b.name === name));
  choice.replaceChildren(...builds.map(({ name, title }) => new Option(`${name}: ${title}`, name)));
  if (board.profiles.includes(unfinished)) choice.value = unfinished;
  choice.hidden = builds.length === 1;
  show("found", [say(news, { board: board.title }), ...board.cautions].join(" "));
  byId("install").onclick = () =>
    alone(() => install(drive, board, builds[choice.selectedIndex])).catch(complain);
}

/** A second install would back up the first's files over the owner's. @param {() => unknown} work */
function alone(work) {
  return navigator.locks.request("topspeed install", { ifAvailable: true }, (lock) => {
    if (!lock) throw new Refusal(say("tab"));
    return work();
  });
}

/**
 * @param {Drive} drive @param {import("./planner.js").Board} board
 * @param {import("./downloads.js").Build} build
 */
async function install(drive, board, build) {
  show("busy", say("installing"));
  unfinished = build.name;
  const files = await fetchChecked(build);
  // Another board may have been plugged in since, under the same name.
  const now = await planner.recognise(drive);
  if (JSON.stringify(now) !== JSON.stringify(board)) {
    unfinished = "";
    return offer(drive, now, "swapped");
  }
  const { steps, wrongSetting } = await planner.prepare(drive, build.name, files);
  for (const [index, step] of steps.entries()) {
    await take(step, drive, files).catch((error) => {
      throw new Refusal(`${causeOf(error)} ${say("unfinished")}`);
    });
    progress.value = (index + 1) / steps.length;
  }
  unfinished = "";
  const outcome = say(steps.length ? "done" : "current");
  if (wrongSetting) throw new Refusal(`${outcome} ${say("setting", { problem: wrongSetting })}`);
  show("done", outcome);
}

/**
 * @param {import("./planner.js").Step} step @param {Drive} drive
 * @param {import("./downloads.js").Unpacked} files
 */
async function take({ kind, path, text, newPath = "", isInTheWay }, drive, files) {
  if (kind === "Write") {
    const content = text === undefined ? files.get(path) : new TextEncoder().encode(text);
    await drive.write(path, /** @type {Uint8Array<ArrayBuffer>} */ (content));
  } else if (kind === "BackUp") {
    await drive.move(path, newPath);
    add(byId("backups"), "li", { textContent: say("moved", { path, place: newPath }) });
  } else if (kind === "RemoveFolder") {
    await drive.removeFolder(path, isInTheWay);
  } else {
    await drive.remove(path);
  }
}

/** @param {Error} error */
function complain(error) {
  show(
    "failed",
    causeOf(error).replace(/[.?]?$/, (mark) => mark || "."),
  );
}

async function run() {
  translatePage();
  catalogue = await fetchCatalogue();
  for (const { name, title, zip } of catalogue.boards) {
    const link = add(byId("zips"), "a", { className: "button", href: zip, textContent: name });
    add(link, "small", { textContent: title });
  }
  byId("needs").textContent = say("needs", { oldest: catalogue.oldest });
  byId("choose").onclick = () => chooseDrive().catch(complain);
  byId("direct").hidden = !window.showDirectoryPicker;
  byId("elsewhere").hidden = Boolean(window.showDirectoryPicker);
  show("idle", "");
}

addEventListener("beforeunload", (event) => {
  if (document.body.dataset.stage === "busy") event.preventDefault();
});
run().catch(complain);
