import { expect, test } from "vitest";
import { charlson } from "#charlson";
import { charlsonScores, charlsonTasks, presentConditions } from "../../src/phenotype/score/charlson.js";

const scoresOf = (labels, age?) => charlsonScores(charlson, presentConditions(charlson, labels), age);
const present = (tasks) => Object.fromEntries(tasks.map((task) => [task, "present"]));

test.each([
  ["", 0, 0],
  ["mi chf chronic_lung renal", 5, 4],
  ["chf diabetes cancer", 4, 4],
  ["diabetes diabetes_complicated liver liver_severe cancer metastatic", 11, 11],
  ["metastatic", 6, 6],
  ["pvd aortic_aneurysm", 1, 0],
  ["aortic_aneurysm", 1, 0],
  ["asthma cad gout", 0, 0],
])("[%s] scores %i, and %i with Quan's weights", (tasks, original, quan) => {
  expect(scoresOf(present(tasks.split(" ")))).toEqual({ charlson: original, charlson_quan: quan });
});

test("every condition at once gives the published maxima", () => {
  expect(scoresOf(present(charlsonTasks(charlson)), 95)).toEqual({ charlson: 29, charlson_quan: 24, charlson_age: 33 });
});

test("only present counts, and a doubted grave form leaves the plain one its points", () => {
  expect(scoresOf({ cancer: "present", metastatic: "questionable", mi: "absent" }).charlson).toBe(2);
});

test.each([
  [0, 1],
  [49.9, 1],
  [50, 2],
  [69, 3],
  [70, 4],
  [80, 5],
  [104, 5],
])("at %d years, one point becomes %i", (age, score) => {
  expect(scoresOf({ mi: "present" }, age).charlson_age).toBe(score);
});
