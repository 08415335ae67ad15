// Keeps the site working offline. See docs/publishing.md.
//
// Every file of code has its content's hash in its name, so whichever page is served can only
// ever load its own build. A new worker takes over once no page is left on the old one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
const PAGE = worker.registration.scope;
// Other sites on the origin, and other copies of this one, have caches here too.
const PREFIX = `game-world ${PAGE} `;
const PATIENCE_MS = 3000;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function install() {
  const page = await fetch(`${PAGE}index.html`, { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(BUILD)) throw new Error("the page is of another build");
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(FILES);
  // Last, so that a cache with a page is complete. A copy, because some hosts redirect that
  // address, and a redirected response may not answer a navigation.
  await cache.put(PAGE, new Response(text, page));
}

async function activate() {
  for (const name of await ourCaches()) {
    if (name !== PREFIX + BUILD) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request | string} request */
async function newestCopy(request) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const copy = await caches.match(request, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
}

/**
 * The network comes first, so that a visitor who is online never sees an old build.
 * @param {Request} request
 */
async function servePage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await newestCopy(PAGE)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate") {
    if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(servePage(request));
  } else if (request.method === "GET" && address.startsWith(PAGE)) {
    event.respondWith(newestCopy(request).then((copy) => copy ?? fetch(request)));
  }
});
