/** What must hold of every system and variant. */

import { describe, expect, test } from "vitest";
import { taskOfLabels } from "../../src/core/tasks.js";
import { macroF } from "../../src/learn/combiners/best-per-task.js";
import { builtInTasksOf } from "../../src/learn/systems/coverage.js";
import { RECIPES, variantsOf } from "../../src/learn/systems/table.js";
import { trainOn } from "./kit.js";
import { syntheticNotes } from "./synthetic.js";

const [TRAINING, HELD_OUT] = [syntheticNotes(120), syntheticNotes(60, 2)];
const AWKWARD = [
  "",
  " \r\n",
  "😀 e\u0301 r/o HTN 😀\r\nNo gout 😀 asthma; never smoked 😀",
  "no gout smokes ".repeat(2000),
];

describe.each(RECIPES.flatMap(variantsOf))("$name", ({ name, recipe, variant }) => {
  const tasks = builtInTasksOf(recipe).filter((task) => task in TRAINING[0].labels);
  const { classify } = trainOn(name, tasks, TRAINING);

  // These notes say nothing of smoking outside the sentence that the blind variant may not read.
  if (variant !== "blind")
    test("labels new notes well", () => {
      for (const task of tasks)
        expect(macroF(HELD_OUT.map(({ text, labels }) => [labels[task], classify(text).labels[task]]))).toBeGreaterThan(
          0.5,
        );
    });

  test("gives valid labels and true quotes on awkward notes", () => {
    for (const text of [...AWKWARD, HELD_OUT[0].text]) {
      const { labels, basis, confidence, evidence } = classify(text);
      for (const task of tasks) expect(taskOfLabels(task).labels).toContain(labels[task]);
      expect(Object.values(confidence).every((value) => value >= 0 && value <= 1)).toBe(true);
      const spans = evidence.flatMap((one) => [one, ...one.context]);
      expect(
        spans.filter((span) => !span.text.isWellFormed() || span.text !== text.slice(span.start, span.end)),
      ).toEqual([]);
      expect(evidence.filter(({ task, rule }) => rule === name && basis[task] !== "model")).toEqual([]);
    }
  });

  test("trains on one note, and on none", () => {
    for (const notes of [TRAINING.slice(0, 1), []])
      expect(taskOfLabels(tasks[0]).labels).toContain(trainOn(name, tasks, notes).label(HELD_OUT[0].text));
  });
});
