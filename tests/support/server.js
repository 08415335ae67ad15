// A static host as plain as they come: one folder under a sub-path, gzip, and 404 for the rest.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
/** The same build, signed with tests/site.toml. */
export const TESTED = fileURLToPath(new URL("../../target/tested", import.meta.url));
const SUB_PATH = "/portfolio/games/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Each file as it is sent. A build is never changed once it is served. */
const packed = new Map();

/**
 * Serves `site.folder`, which a test may swap for another build, or for null to go offline.
 * `site.fault`, as [pattern, (response, bytes) => …], answers in its own way for some files.
 */
export async function serve(folder = TESTED, headers = {}) {
  const server = createServer(async (request, response) => {
    if (site.folder === null) return request.socket.destroy();
    const path = new URL(request.url, site.url).pathname;
    const file = join(site.folder, path.slice(SUB_PATH.length) || "index.html");
    try {
      if (!`${path}/`.startsWith(SUB_PATH)) throw new Error("outside the site");
      if (site.fault?.[0].test(file)) return site.fault[1](response, await readFile(file));
      if (!packed.has(file)) packed.set(file, gzipSync(await readFile(file)));
      const type = TYPES[extname(file)];
      response.writeHead(200, {
        "content-type": type,
        "content-encoding": "gzip",
        "cache-control": "max-age=600",
        ...headers,
      });
      response.end(packed.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site = {
    folder,
    fault: null,
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
