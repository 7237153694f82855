// What host/web/downloads.py publishes.
import { fetchZip } from "../zip.js";
import { Refusal } from "./refusal.js";
import { say } from "./words.js";

/**
 * @typedef {{zip: string, integrity: string}} Download
 * @typedef {Download & {name: string, title: string, size: number}} Build
 * @typedef {{boards: Build[], oldest: string, planner: Download}} Catalogue
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Unpacked
 */

/** @returns {Promise<Catalogue>} */
export function fetchCatalogue() {
  const path = "boards/index.json";
  return orRefuse(
    path,
    fetch(path, { cache: "no-cache" }).then((response) => response.json()),
  );
}

/**
 * The browser checks the whole download against its hash before any of it is unpacked.
 * @param {Download} download @returns {Promise<Unpacked>}
 */
export function fetchChecked({ zip, integrity }) {
  return orRefuse(zip, fetchZip(zip, { cache: "no-cache", integrity }));
}

/** @template T @param {string} name @param {Promise<T>} download */
export function orRefuse(name, download) {
  return download.catch(() => {
    throw new Refusal(say("cut", { file: name }));
  });
}
