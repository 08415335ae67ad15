import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { lacking } from "./lacking.js";

const STYLES = new URL("../../styles/", import.meta.url);

for (const file of readdirSync(STYLES)) {
  test(`${file} works in the oldest browsers`, () => {
    assert.deepEqual(lacking(readFileSync(new URL(file, STYLES), "utf8")), []);
  });
}

test("every kind of newer feature is noticed", () => {
  for (const styles of [
    "a { --ink: light-dark(red, blue) }",
    "a { width: round(1px, 2px) }",
    "a { color: rgb(from red r g b) }",
    "a { height: 1lh }",
    "a { text-wrap: balance }",
    "a { user-select: none }",
    "a { grid-template-rows: subgrid }",
    "a { width: never-heard-of(1px) }",
    "a:has(b) { color: red }",
    "a { b { color: red } }",
    "a { &:hover { color: red } }",
    "@starting-style { a { color: red } }",
    "@media (scripting: none) { a { color: red } }",
  ]) {
    assert.notDeepEqual(lacking(styles), [], styles);
  }
});
