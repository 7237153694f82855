// At a computer people sit side by side, whatever a save from a phone says, until they choose.
const KEY = "topspeed.seating";

export function hasChosenSeating() {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

/** From now on the save says how they sit. */
export function noteChosenSeating() {
  try {
    localStorage.setItem(KEY, "chosen");
  } catch {
    // The save cannot be stored either, and saves.js says so.
  }
}
