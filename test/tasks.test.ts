import { expect, test } from "vitest";
import { builtInKnowledge } from "#built-in";
import { FACTS } from "../src/core/labels.js";
import { BUILT_IN, classesTask, namesOf, taskIn, taskOfLabels } from "../src/core/tasks.js";
import { createEngine } from "../src/phenotype/engine.js";

test.each([
  ["smoking", [], "habit", "smoking"],
  ["smoking_intuitive", ["smoker"], "habit", "smoking_intuitive"],
  ["cad", ["present"], "disease", "textual"],
  ["copd", ["absent", "unmentioned"], "disease", "textual"],
  ["copd_intuitive", ["absent"], "intuitive", "intuitive"],
  ["alcohol", ["ever", "unknown"], "habit", "alcohol"],
  ["alcohol", ["present"], "disease", "textual"],
  ["lung_screening", ["eligible", "unknown"], "screening", "lung_screening"],
  ["ckd", ["stage_3", "absent"], "classes", "ckd"],
])("%s with the labels %j is a %s task of the group %s", (name, labels, kind, group) => {
  expect(taskOfLabels(name, labels)).toMatchObject({ name, kind, group });
});

test("an engine's own description beats what the labels suggest", () => {
  const ckd = classesTask("ckd", ["stage_3"]);
  expect(taskIn([ckd], "ckd", ["absent"])).toBe(ckd);
});

test("an engine describes the tasks that it runs, and its facts", () => {
  const { catalog, tasks } = createEngine(builtInKnowledge);
  expect(namesOf(catalog.tasks)).toEqual(tasks);
  expect(catalog.tasks).toMatchObject(BUILT_IN.tasks.map(({ title, ...rest }) => rest));
  expect(namesOf(catalog.facts)).toEqual(FACTS);
  expect(namesOf(createEngine(builtInKnowledge, { tasks: ["gout"] }).catalog.tasks)).toEqual(["gout"]);
});
