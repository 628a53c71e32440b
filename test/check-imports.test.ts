import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratch } from "./helpers/cli.js";

const SCRIPT = fileURLToPath(new URL("../scripts/check-imports.mjs", import.meta.url));
const check = (files) => spawnSync(process.execPath, [SCRIPT, scratch(files)], { encoding: "utf8" });
const importing = (name) => `import { x } from "${name}";\n`;

test("passes imports that point down, Node in the outer layers, and a circle that import() breaks", () => {
  const files = {
    "core/a.ts": "",
    "nlp/text/b.ts": importing("../../core/a.js"),
    "io/c.ts": `${importing("node:fs")}${importing("./d.js")}`,
    "io/d.ts": 'await import("./c.js");',
  };
  expect(check(files)).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ["an import that points up", { "core/a.ts": importing("../io/b.js") }, "core/a.ts imports io/b.ts, of a later layer"],
  ["the same within nlp", { "nlp/text/a.ts": importing("../syntax/b.js") }, "nlp/syntax/b.ts, of a later layer"],
  ["the same by import()", { "core/a.ts": 'await import("../io/b.js");' }, "io/b.ts, of a later layer"],
  ["the same by export", { "core/a.ts": 'export { x } from "../io/b.js";' }, "io/b.ts, of a later layer"],
  ["Node in a pure layer", { "knowledge/a.ts": importing("node:fs") }, "imports node:fs, but must be pure"],
  ["a file in no layer", { "misc/a.ts": "" }, "misc/a.ts is in no layer"],
  [
    "a circle",
    { "io/a.ts": importing("./b.js"), "io/b.ts": importing("./a.js") },
    "circle: io/a.ts > io/b.ts > io/a.ts",
  ],
])("refuses %s", (_, files, message) => {
  expect(check(files)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
