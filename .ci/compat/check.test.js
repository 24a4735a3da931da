import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const TOO_NEW = [
  ["css", "a { b { color: red } }"],
  ["css", "a { &:hover { color: red } }"],
  ["css", "a { @media print { color: red } }"],
  ["css", "a { color: light-dark(red, blue) }"],
  ["css", ":root { --ink: light-dark(red, blue) }"],
  ["css", "a { color: rgb(from red r g b) }"],
  ["css", "a:popover-open { color: red }"],
  ["css", "@starting-style { a { opacity: 0 } }"],
  ["css", "a { print-color-adjust: exact }"],
  ["css", "a { user-select: none }"],
  ["css", "a { backdrop-filter: blur(2px) }"],
  ["css", "a { width: round(5px, 2px) }"],
  ["css", "a { width: 2rex }"],
  ["html", "<div popover>Hello</div>"],
  ["js", 'h(".toast", { popover: "manual" });'],
  ["js", "document.body.togglePopover();"],
  ["js", "Object.groupBy([], String);"],
  ["js", "new Set().union(new Set());"],
  ["js", "new Map().keys().map(String);"],
  ["js", "const { withResolvers } = Promise;"],
  ["js", "AbortSignal.any([]);"],
  ["js", "requestIdleCallback(String);"],
  ["js", 'addEventListener("scrollend", String);'],
  ["js", "/a/v.test('');"],
];
const FINE = [
  ["css", "a:has(b) { color: color-mix(in srgb, red, blue); height: 1dvh }"],
  ["css", "a { -webkit-print-color-adjust: exact; print-color-adjust: exact }"],
  ["css", "@supports (field-sizing: content) { a { field-sizing: content } }"],
  ["js", "[1].toSorted().at(-1); ({ union() {} }).union();"],
];

test("what an oldest browser lacks is refused, and nothing else", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const cases = [...TOO_NEW, ...FINE].map(([kind, text], at) => ({
    text,
    file: join(folder, `${at}.${kind}`),
  }));
  for (const { file, text } of cases) writeFileSync(file, text);
  const command = [".ci/compat/check.js", ...cases.map(({ file }) => file)];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  assert.deepEqual(
    cases.filter(({ file }) => stderr.includes(`${file}:`)).map(({ text }) => text),
    TOO_NEW.map(([, text]) => text),
  );
  assert.equal(status, 1);
});
