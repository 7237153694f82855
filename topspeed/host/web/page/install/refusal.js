import { say } from "./words.js";

/** Its message tells the visitor the cause and the cure, in their language. */
export class Refusal extends Error {}

/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "full",
  NoModificationAllowedError: "read_only",
  NotAllowedError: "no_leave",
  SecurityError: "no_leave",
  NotFoundError: "gone",
  NotReadableError: "unreadable",
  InvalidStateError: "changed",
  AbortError: "stopped",
};

/** @param {Error} error */
export function causeOf(error) {
  if (error instanceof Refusal) return error.message;
  if (CAUSES[error.name]) return say(CAUSES[error.name]);
  console.error(error);
  return say("unexpected", { error: error.name });
}
