/** Its message tells the visitor the cause and the cure. It has no full stop, as in Python. */
export class Refusal extends Error {}

const READ_ONLY = "The drive is read-only. Unplug the board and plug it in again";
const NO_LEAVE = "The browser has no leave to change the drive. Choose it again, and allow that";
/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "The drive is full. Move some files off it, and empty its trash",
  NoModificationAllowedError: READ_ONLY,
  NotAllowedError: NO_LEAVE,
  SecurityError: NO_LEAVE,
  NotFoundError: "The drive has gone. Check the cable",
  NotReadableError: "The drive cannot be read. Check the cable",
  InvalidStateError: "The drive was changed meanwhile. Close any other program that uses it",
  AbortError: "The browser or a virus scanner stopped a file from being written",
};

/** @param {Error} error */
export function causeOf(error) {
  if (error instanceof Refusal) return error.message;
  if (CAUSES[error.name]) return CAUSES[error.name];
  console.error(error);
  return `The browser reported an unexpected ${error.name}. Try again, or use the zip below`;
}
