// That the time is linear is measured by bench/linear.mjs.
import { expect, test } from "vitest";
import { PATHOLOGICAL, pathologicalNote } from "../../bench/pathological-notes.mjs";
import { classify } from "../../dist/index.js";

test.each(Object.entries(PATHOLOGICAL))("a statement is found after 1 MB of %s", (_, unit) => {
  expect(classify(pathologicalNote(unit, 1_000_000), { evidence: false }).labels.gout).toBe("present");
});
