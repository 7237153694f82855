// Keeps one whole version of the game for offline use. site.py fills in the two blanks.
// It is all one block, so that a copy which was cut short does not run.
{
  const VERSION = "$version";
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // Other sites on this host share its caches.
  const CACHE = `${scope} ${VERSION}`;
  /** The hash of each file, by its address. The page has none, since hosts add to pages. */
  const FILES = new Map([[scope, ""]]);
  for (const [path, hash] of "$offline".split(",").map((entry) => entry.split(" "))) {
    FILES.set(scope + path, hash);
  }
  /** @type {Promise<void> | undefined} */
  let refilling;

  /** @param {[string, string]} file */
  const fetchWhole = async ([address, integrity]) => {
    const response = await fetch(address, { integrity, cache: "no-cache" });
    const content = await response.blob();
    if (address === scope) {
      const page = await content.text();
      if (!page.includes(VERSION) || !page.includes("</html>")) throw new Error("not our page");
    }
    // A copy, because a browser opens no page from a response that was redirected.
    return { address, copy: new Response(content, { headers: response.headers }) };
  };

  /** If anything is missing or cut short, as while a site is uploaded, the old version stays. */
  const fill = async () => {
    const files = await Promise.all([...FILES].map(fetchWhole));
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(({ address, copy }) => cache.put(address, copy)));
  };

  const dropOthers = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
    }
    await worker.clients.claim();
  };

  /** @param {FetchEvent} event */
  const answer = async (event) => {
    const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
    const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
    if (!kept && FILES.has(address)) {
      // Another site on this host has cleared the caches.
      refilling ??= fill().finally(() => {
        refilling = undefined;
      });
      event.waitUntil(refilling);
    }
    return kept ?? fetch(event.request);
  };

  worker.addEventListener("install", (event) => event.waitUntil(fill()));
  worker.addEventListener("message", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
  worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
}
