const ENTRY = 0x04034b50;
const HEADER_SIZE = 30;

/**
 * Fetches a zip that install/archive.py wrote, and gives its files in their order.
 * @param {URL | string} address
 * @param {RequestInit} [options]
 */
export async function fetchZip(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const zip = await response.arrayBuffer();
  const view = new DataView(zip);
  const files = [];
  for (let at = 0; view.getUint32(at, true) === ENTRY; ) {
    const name = new Uint8Array(zip, at + HEADER_SIZE, view.getUint16(at + 26, true));
    const start = at + HEADER_SIZE + name.length + view.getUint16(at + 28, true);
    at = start + view.getUint32(at + 18, true);
    files.push(inflate(new TextDecoder().decode(name), zip.slice(start, at)));
  }
  return new Map(await Promise.all(files));
}

/** @param {Map<string, Uint8Array>} files @param {import("./micropython.js").Runtime} runtime */
export function unpackInto(files, { FS }) {
  const folders = new Set([...files.keys()].map((path) => `/${path}`.replace(/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, content] of files) FS.writeFile(path, content);
}

/** @param {string} path @param {ArrayBuffer} packed */
async function inflate(path, packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return /** @type {const} */ ([path, new Uint8Array(await new Response(stream).arrayBuffer())]);
}
