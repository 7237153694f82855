// node tour_on_wasm.mjs FOLDER, which holds the runtime, drive/ and calls.json.
// Makes those calls of on_micropython/tour_on_wasm.py, and prints each answer after `@answer`.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadMicroPython } = await import(pathToFileURL(path.join(folder, "micropython.mjs")).href);
const runtime = await loadMicroPython({ heapsize: 1 << 18, pystack: 8192, stdout: console.log });
const { files, calls } = JSON.parse(fs.readFileSync(path.join(folder, "calls.json"), "utf8"));
for (const file of files) {
  runtime.FS.mkdirTree(path.posix.dirname(`/${file}`));
  runtime.FS.writeFile(`/${file}`, fs.readFileSync(path.join(folder, "drive", file)));
}
const tour = runtime.pyimport("tour_on_wasm");
for (const [name, ...values] of calls) {
  const answer = tour[name](...values);
  if (typeof answer === "number") console.log("@answer", answer);
}
