// Wires the board to the page, and runs it a frame at a time.
import { offerFullScreen, stayAwake, workOffline } from "./app.js";
import { offerExport, offerImport } from "./backup.js";
import { Board } from "./board.js";
import { challengeIn } from "./challenge.js";
import { choose, chosen } from "./choices.js";
import config from "./config.js";
import { byId } from "./dom.js";
import { pollGamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keys } from "./keys.js";
import { Lights } from "./lights.js";
import { BadLink } from "./link.js";
import { notify } from "./notices.js";
import { Panel } from "./panel.js";
import { readOut } from "./reader.js";
import { Saves } from "./saves.js";
import { errandIn, offerLastRound, offerWatching, overhear, withdrawRound } from "./share.js";
import { Piezo } from "./sound.js";
import { Targets } from "./targets.js";
import { translate, translatePage } from "./words.js";

const { body } = document;
const hasTouch = matchMedia("(pointer: coarse)").matches;
const welcome = /** @type {HTMLDialogElement} */ (byId("welcome"));
const keypads = /** @type {HTMLInputElement} */ (byId("keypads"));
const [panel, lights, piezo] = [new Panel(), new Lights(), new Piezo()];
translatePage();
const saves = new Saves();
/** What the address asks for, in place of the visitor's own game. @type {import("./board.js").Errand | null} */
let errand = null;
let followed = "";

/** @param {Board} board */
function powerOn(board) {
  const settings = {
    ...(!saves.image.length && { language: document.documentElement.lang }),
    // At a computer people sit side by side, whatever a save from a phone says, until they choose.
    ...(!hasTouch && !chosen("seating") && { seating: "side" }),
    ...config.settings,
    ...errand?.settings,
  };
  const nvm = errand ? { image: saves.image, keep() {} } : saves;
  const hasKeypads = keypads.checked && !errand?.isWatched;
  body.classList.toggle("keypads", hasKeypads);
  body.classList.toggle("replay", Boolean(errand?.isWatched));
  board.powerOn({ settings, nvm, hasKeypads, errand });
}

/** @param {Board} board @param {Keys} keys @param {Targets} targets */
function frame(board, keys, targets) {
  const now = performance.now();
  pollGamepads(keys, now);
  board.runTo(now);
  const { state } = board;
  follow(state);
  panel.present();
  lights.present();
  targets.present();
  readOut(panel.published);
  if (errand) errand.follow(board, panel.published.scene);
  else offerLastRound(board);
  if (!errand && state.includes("free")) useFreeTable(board);
  requestAnimationFrame(() => attempt(() => frame(board, keys, targets)));
}

/** The style sheets lay the page out by what the screen has published. @param {string} state */
function follow(state) {
  const { scene, language, seating, reader } = panel.published;
  const latest = [scene, language, seating, reader, state].join();
  if (latest === followed || !language) return;
  followed = latest;
  const table = state.includes("free") ? "free" : "taken";
  Object.assign(body.dataset, { scene, seating, reader, table });
  translate(language);
  if (!errand && saves.image.length) choose("language", language);
  if (state.includes("conceded")) withdrawRound();
  if (!hasTouch && state.includes("ends")) choose("seating", "chosen");
}

/** What would lose a match waits until none is under way. @param {Board} board */
function useFreeTable(board) {
  const isWaiting = panel.published.scene === "ready";
  if (isWaiting && (saves.isBehind || keypads.checked !== body.matches(".keypads"))) {
    if (saves.isBehind) saves.recall();
    powerOn(board);
  } else if (welcome.returnValue) {
    board.begin(welcome.returnValue);
    welcome.returnValue = "";
  }
}

/** @param {Board} board */
function pauseWhenAway(board) {
  const pause = () => {
    board.runTo(performance.now());
    board.skipTo(performance.now());
    piezo.sound(0, performance.now());
  };
  document.addEventListener("visibilitychange", () =>
    document.hidden ? pause() : board.skipTo(performance.now()),
  );
}

/** @param {string} line */
function print(line) {
  console.log(line);
  overhear(line);
}

/** @param {() => unknown} work */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof BadLink) return notify(error.message);
    console.error(error);
    body.dataset.scene = "failed";
    welcome.close();
    notify("failed", () => location.reload());
  }
}

body.classList.toggle("keyboard", !hasTouch);
keypads.checked = (chosen("keypads") ?? `${!hasTouch}`) === "true";
body.classList.toggle("keypads", keypads.checked);
keypads.addEventListener("change", () => choose("keypads", `${keypads.checked}`));
// Or Enter, meant for the game, would work the button again.
for (const button of byId("tools").querySelectorAll("button")) {
  button.addEventListener("click", () => button.blur());
}
for (const [button, dialog] of Object.entries({ help: "welcome", share: "sharing" })) {
  byId(button).addEventListener("click", () => {
    /** @type {HTMLDialogElement} */ (byId(dialog)).showModal();
  });
}
offerExport(saves);
addEventListener("hashchange", () => location.reload());
attempt(() => {
  errand = errandIn(location.hash) ?? challengeIn(location.hash, !saves.image.length);
  if (!errand && !saves.image.length && !byId("notices").children.length) welcome.showModal();
});
attempt(async () => {
  const board = await Board.load({ panel, lights, piezo, print });
  if (errand && !errand.isSound(board)) {
    errand = null;
    notify("broken");
  }
  const keys = new Keys(board);
  listenToKeyboard(keys, panel.published);
  pauseWhenAway(board);
  offerWatching(board, keys);
  powerOn(board);
  frame(board, keys, new Targets(board, keys, panel));
  stayAwake();
  offerFullScreen();
  offerImport(saves, board, () => powerOn(board));
})
  // Also after a failure, which a new version may mend.
  .then(workOffline)
  .catch((error) => console.info("Not available offline:", error.message));
