// Wires the board to the page, and runs it a frame at a time.
import { offerFullScreen, stayAwake, workOffline } from "./app.js";
import { offerExport, offerImport } from "./backup.js";
import { Board } from "./board.js";
import config from "./config.js";
import { byId } from "./dom.js";
import { pollGamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keys } from "./keys.js";
import { Lights } from "./lights.js";
import { BadLink, roundIn } from "./link.js";
import { notify } from "./notices.js";
import { Panel } from "./panel.js";
import { Saves } from "./saves.js";
import { hasChosenSeating, noteChosenSeating } from "./seating.js";
import { offerLastRound, overhear, withdrawRound } from "./share.js";
import { Piezo } from "./sound.js";
import { translate } from "./words.js";

const { body } = document;
const hasTouch = matchMedia("(pointer: coarse)").matches;
const welcome = /** @type {HTMLDialogElement} */ (byId("welcome"));
const [panel, lights, piezo] = [new Panel(), new Lights(), new Piezo()];
translate(config.settings.language ?? navigator.language);
const saves = new Saves();
/** The shared round that is on show, or "". */
let round = "";
let state = "";

/** @param {Board} board */
function powerOn(board) {
  const settings = {
    diodes: "true", // no three fingers make a ghost of a fourth
    ...((round || !saves.image.length) && { language: document.documentElement.lang }),
    ...(!hasTouch && !hasChosenSeating() && { seating: "side" }),
    ...config.settings,
    ...(round && { seating: "side", opponent: "human" }),
  };
  body.classList.toggle("replay", Boolean(round));
  // Somebody else's round is played on a blank board, and counts in no tally.
  board.powerOn(settings, round ? { image: new Uint8Array(), keep() {} } : saves, round);
}

/** @param {Board} board @param {Keys} keys */
function frame(board, keys) {
  const now = performance.now();
  pollGamepads(keys, now);
  board.runTo(now);
  panel.present();
  lights.present();
  offerLastRound(board);
  const latest = board.state;
  if (latest && latest !== state) follow(latest);
  state = latest;
  if (state.endsWith("free")) {
    // After a shared round, the next one is the visitor's own.
    if (round) return location.assign("./");
    useFreeTable(board);
  }
  requestAnimationFrame(() => attempt(() => frame(board, keys)));
}

/** The style sheets lay the page out by what the game is doing. @param {string} state */
function follow(state) {
  const [scene, seating, seat, ends, language, ending, table] = state.split(" ");
  Object.assign(body.dataset, { scene, seating, seat, table });
  translate(language);
  if (ending === "conceded") withdrawRound();
  if (!hasTouch && ends === "2") noteChosenSeating();
}

/** What would lose a match waits until none is under way. @param {Board} board */
function useFreeTable(board) {
  if (saves.isBehind) {
    saves.recall();
    powerOn(board);
  } else if (welcome.returnValue) {
    const wantsAlone = welcome.returnValue === "alone";
    if (wantsAlone !== (body.dataset.seating === "alone")) board.swapOpponent();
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
  if (!round) overhear(line);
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
  round = roundIn(location.hash);
  if (!round && !saves.image.length && !byId("notices").children.length) welcome.showModal();
});
attempt(async () => {
  const board = await Board.load({ panel, lights, piezo, print });
  if (round && !board.isFinished(round)) {
    round = "";
    notify("broken");
  }
  const keys = new Keys(board, panel.canvas);
  listenToKeyboard(keys);
  pauseWhenAway(board);
  byId("again").addEventListener("click", () => powerOn(board));
  powerOn(board);
  frame(board, keys);
  stayAwake();
  offerFullScreen();
  offerImport(saves, board, () => powerOn(board));
})
  // Also after a failure, which a new version may mend.
  .then(workOffline)
  .catch((error) => console.info("Not available offline:", error.message));
