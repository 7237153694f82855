// What this browser remembers beside the save. Where it cannot, saves.js says so.

/** @typedef {"seating" | "keypads" | "language" | "challenges"} Name */

/** @param {Name} name */
export function chosen(name) {
  try {
    return localStorage.getItem(`topspeed.${name}`);
  } catch {
    return null;
  }
}

/** @param {Name} name @param {string} value */
export function choose(name, value) {
  try {
    localStorage.setItem(`topspeed.${name}`, value);
  } catch {
    // It lasts until the tab is closed.
  }
}
