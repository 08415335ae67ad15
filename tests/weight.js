// Prints what a visitor downloads, and fails if it is over a limit.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./support/server.js";

const files = readdirSync(DIST, { recursive: true });

function kilobytes(pattern) {
  const matching = files.filter((name) => pattern.test(name));
  if (matching.length === 0) throw new Error(`nothing in dist/ matches ${pattern}`);
  return (
    matching.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length, 0) /
    1000
  );
}

console.log("| Download | KB, gzip | Limit |\n| --- | --- | --- |");
for (const [what, pattern, limit] of [
  ["First screen", /^index\.html$/, 14],
  ["All before the first move", /^(index\.html|game-world-.*|icon\.svg|manifest\..*)$/, 500],
  ["The solver, when first needed", /^solver-.*\.(js|wasm)$/, 120],
  ["The file readers, when first needed", /^reader-.*\.(js|wasm)$/, 60],
  ["Ultimate's search, when first needed", /^search-.*\.(js|wasm)$/, 50],
]) {
  const weight = kilobytes(pattern);
  console.log(`| ${what} | ${weight.toFixed(1)} | ${limit} |`);
  if (weight > limit) process.exitCode = 1;
}
