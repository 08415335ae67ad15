// Plays only whole builds, online or not. See docs/publishing.md.
//
// build.json lists a build's files with their hashes. A build is cached once its page is whole and
// all its code has arrived and matches, and the page always comes from the latest such cache. Hosts
// add scripts to pages and recompress pictures, so only the code is held to its hash.

/** @typedef {{ id: string, files: Record<string, string> }} Build */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = worker.registration.scope;
// Other sites on the origin, and other copies of this one, have caches here too.
const PREFIX = `game-world ${FOLDER} `;
/** How long a visitor waits for a newer build before the last whole one plays. */
const PATIENCE_MS = 2000;
/** A page that has stayed open through an update still needs its own build's solver. */
const BUILDS_KEPT = 3;

const CODE = /\.(js|wasm|css)$/;
/** What hosts answer for a file that is not there. */
const MISSING = [403, 404, 410];
/** On the first element of index.html. */
const OUR_MARK = "data-game-world";

let download = new AbortController();

/** The newest first. */
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/**
 * Resolves only once the whole file has arrived and matches its hash.
 * @param {string} file
 * @param {string} integrity
 * @param {AbortSignal} signal
 */
async function fetchWhole(file, integrity, signal) {
  try {
    return await fetch(file, { integrity, signal });
  } catch {
    // The browser's cache may hold an older copy, or a broken one.
    return await fetch(file, { integrity, signal, cache: "reload" });
  }
}

/**
 * Whether the owner has moved the site, taken it down or put another page in its place.
 * @param {Response} page
 * @param {Promise<Response>} list
 */
async function isGone(page, list) {
  // The host has redirected to another origin, or to another folder.
  if (page.type === "opaque") return true;
  if (page.redirected && !`${page.url.split(/[?#]/)[0]}/`.startsWith(FOLDER)) return true;
  // A page that is missing beside its list of files is still being uploaded.
  if (MISSING.includes(page.status)) return MISSING.includes((await list).status);
  const text = await page.clone().text();
  const isCutBeforeMark = /^\s*(<!doctype[^>]*>\s*)?(<[^>]*)?$/i.test(text);
  return page.ok && !text.includes(OUR_MARK) && !isCutBeforeMark;
}

async function retire() {
  for (const name of await ourCaches()) await caches.delete(name);
  await worker.registration.unregister();
}

/**
 * Caches the build that is on the host, or throws and leaves the caches as they were.
 * @param {string} pageAddress
 */
async function update(pageAddress) {
  // An earlier download that has stalled would hold up this one.
  download.abort();
  download = new AbortController();
  const { signal } = download;

  const list = fetch("build.json", { cache: "no-cache", signal }).catch(() => Response.error());
  const page = await fetch(pageAddress, { cache: "no-cache", mode: "no-cors", signal });
  if (await isGone(page, list)) return retire();

  /** @type {Build} */
  const build = await (await list).json();
  // The build's id is the last thing in its page.
  if (!(await page.clone().text()).includes(build.id)) throw new Error("the page is cut, or another build's");
  // A copy, because some hosts redirect index.html, and a redirected response may not answer a navigation.
  const wholePage = new Response(page.body, page);

  const cacheName = PREFIX + build.id;
  const [newest] = await ourCaches();
  if (newest === cacheName && (await caches.match(FOLDER, { cacheName }))) {
    // The host may have stopped changing the page in a way that broke it.
    return (await caches.open(cacheName)).put(FOLDER, wholePage);
  }

  const files = Object.keys(build.files).filter((file) => file !== "index.html");
  const code = files.filter((file) => CODE.test(file));
  const responses = await Promise.all(code.map((file) => fetchWhole(file, build.files[file], signal)));

  // A build that is published again becomes the newest again.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await Promise.all(code.map((file, index) => cache.put(file, responses[index])));
  // Last, so that a cache with a page is whole.
  await cache.put(FOLDER, wholePage);
  for (const name of (await ourCaches()).slice(BUILDS_KEPT)) await caches.delete(name);

  // The games play without their icons, so nothing waits for them.
  for (const file of files.filter((file) => !CODE.test(file))) cache.add(file).catch(() => {});
}

/** @param {Request | string} request */
async function newestCopy(request) {
  for (const cacheName of await ourCaches()) {
    const copy = await caches.match(request, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
}

/** @param {FetchEvent} event */
async function servePage(event) {
  // A failed update is tried again on the next visit.
  const updated = update(event.request.url).catch(() => {});
  event.waitUntil(updated);
  await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return (await newestCopy(FOLDER)) ?? fetch(event.request);
}

/** @param {Request} request */
async function serveCode(request) {
  return (await newestCopy(request)) ?? fetch(request);
}

/**
 * Icons and the manifest keep their names from build to build, so the cache is only for offline.
 * @param {Request} request
 */
async function serveIcon(request) {
  return fetch(request).catch(async () => (await newestCopy(request)) ?? Response.error());
}

// The worker holds nothing of any one build, so a new one can take over open pages.
worker.addEventListener("install", (event) => {
  event.waitUntil(update("index.html").then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate") {
    if (address === FOLDER || address === `${FOLDER}index.html`) event.respondWith(servePage(event));
  } else if (request.method === "GET" && address.startsWith(FOLDER)) {
    event.respondWith(CODE.test(address) ? serveCode(request) : serveIcon(request));
  }
});
