import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "./support/command.mjs";

test("no circle of imports runs through the shell, be it only of types", () => {
  const importsOf = (file) =>
    [...readFileSync(join(root, file), "utf8").matchAll(/"(\.[./\w-]+\.ts)"/g)].map(([, to]) =>
      join(dirname(file), to),
    );
  const cleared = new Set();
  const follow = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(" > "));
    if (!cleared.has(file)) for (const next of importsOf(file)) follow(next, [...path, file]);
    cleared.add(file);
  };
  for (const file of globSync("shell/**/*.ts", { cwd: root })) follow(file, []);
  assert.ok(cleared.size > 50);
});
