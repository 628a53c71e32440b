import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { estimate } from "../../src/apps/review/study/estimates.js";
import { drawSample } from "../../src/apps/review/study/sample.js";
import { randomBits } from "../../src/evaluate/stats/random.js";

const LABELS = ["present", "absent", "questionable", "unmentioned"];
const many = (times, value) => Array.from({ length: times }, () => ({ ...value }));
const rounded = ({ value, low, high }) => [value, low, high].map((number) => Number(number.toFixed(3)));
const design = (method, size, seed = 1) => ({ method, size, seed });

describe("drawing", () => {
  const population = [
    ...many(900, { label: "unmentioned" }),
    ...many(97, { label: "present", confidence: 0.9 }),
    ...many(3, { label: "questionable", confidence: 0.6 }),
  ].map((candidate, id) => ({ ...candidate, id }));
  const ids = (method, seed) => drawSample(population, design(method, 30, seed), LABELS).sample.map(({ id }) => id);

  test.each(["random", "stratified"])("a %s sample depends on the seed alone", (method) => {
    expect(ids(method, 7)).toEqual(ids(method, 7));
    expect(ids(method, 7)).not.toEqual(ids(method, 8));
  });

  test("a small stratum is taken whole, and the rest is shared evenly", () => {
    const { strata, sample } = drawSample(population, design("stratified", 43), LABELS);
    expect(strata).toEqual([
      { label: "present", population: 97, drawn: 20 },
      { label: "questionable", population: 3, drawn: 3 },
      { label: "unmentioned", population: 900, drawn: 20 },
    ]);
    expect(new Set(sample.slice(0, 15).map(({ label }) => label)).size).toBeGreaterThan(1);
  });

  test("too few for the strata is refused", () => {
    expect(() => drawSample(population, design("stratified", 2), LABELS)).toThrow(/each of the 3 predicted labels/);
  });

  test("the least confident come first, and labels without evidence last", () => {
    const { sample } = drawSample(population, design("least_confident", 101), LABELS);
    expect(sample.map(({ confidence }) => confidence)).toEqual([0.6, 0.6, 0.6, ...Array(97).fill(0.9), undefined]);
  });

  test("any sample has the size asked for, or everything, and no repeats", () => {
    const methods = fc.constantFrom("random", "stratified", "least_confident");
    const labels = fc.array(fc.constantFrom(...LABELS), { minLength: 1, maxLength: 60 });
    fc.assert(
      fc.property(labels, methods, fc.integer({ min: 4, max: 70 }), fc.nat(), (labels, method, size, seed) => {
        const candidates = labels.map((label) => ({ label }));
        const { sample, strata } = drawSample(candidates, design(method, size, seed), LABELS);
        expect(new Set(sample).size).toBe(Math.min(size, labels.length));
        expect(strata.reduce((sum, { drawn }) => sum + drawn, 0)).toBe(sample.length);
        expect(strata.every(({ drawn, population }) => drawn >= 1 && drawn <= population)).toBe(true);
      }),
      { seed: 1 },
    );
  });
});

describe("estimates", () => {
  const cases = (stratum, machine, gold, times) => many(times, { stratum, machine, gold });
  const strata = [
    { label: "present", population: 1000, drawn: 50 },
    { label: "unmentioned", population: 9000, drawn: 50 },
  ];

  test("a random sample gives plain proportions with Wilson intervals", () => {
    const sample = [
      ...cases("", "present", "present", 81),
      ...cases("", "unmentioned", "present", 182),
      ...cases("", "unmentioned", "unmentioned", 37),
    ];
    const [present] = estimate(sample, [{ label: "", population: 5000, drawn: 300 }], LABELS, false).labels;
    expect(rounded(present.sensitivity)).toEqual([0.308, 0.255, 0.366]);
    expect(rounded(present.ppv)).toEqual([1, 0.955, 1]);
  });

  test("a stratified sample is weighted back to the population", () => {
    const sample = [
      ...cases("present", "present", "present", 45),
      ...cases("present", "present", "unmentioned", 5),
      ...cases("unmentioned", "unmentioned", "present", 2),
      ...cases("unmentioned", "unmentioned", "unmentioned", 48),
    ];
    // In the population: 900 found, 100 false alarms, 360 missed, 8,640 rightly passed.
    for (const byPrediction of [true, false]) {
      const { kappa, labels } = estimate(sample, strata, LABELS, byPrediction);
      expect(labels[0].sensitivity.value).toBeCloseTo(900 / 1260);
      expect(labels[0].specificity.value).toBeCloseTo(8640 / 8740);
      expect(labels[0].npv.value).toBeCloseTo(0.96);
      expect(rounded(labels[0].ppv)).toEqual([0.9, 0.786, 0.957]);
      const chance = 0.1 * 0.126 + 0.9 * 0.874;
      expect(kappa).toBeCloseTo((0.954 - chance) / (1 - chance));
    }
  });

  test("finding no miss in a thinly sampled stratum does not claim a high sensitivity", () => {
    const sample = [
      ...cases("present", "present", "present", 50),
      ...cases("unmentioned", "unmentioned", "unmentioned", 50),
    ];
    const { value, low, high } = estimate(sample, strata, LABELS, true).labels[0].sensitivity;
    // Up to 7.1% of the 9,000 may be misses.
    expect([value, high]).toEqual([1, 1]);
    expect(low).toBeCloseTo(1000 / (1000 + 642), 2);
  });

  test("there is no estimate while a stratum is unjudged", () => {
    expect(estimate(cases("present", "present", "present", 9), strata, LABELS, true)).toBeUndefined();
  });

  test("the intervals of stratified samples cover the true values", () => {
    const truth = { ppv: 0.9, sensitivity: 900 / 1080, specificity: 8820 / 8920, npv: 0.98 };
    const next = randomBits(1);
    const draw = (stratum, share) =>
      Array.from({ length: 50 }, () => ({
        stratum,
        machine: stratum,
        gold: next() / 2 ** 32 < share ? "present" : "unmentioned",
      }));
    const runs = Array.from(
      { length: 1000 },
      () => estimate([...draw("present", 0.9), ...draw("unmentioned", 0.02)], strata, LABELS, true).labels[0],
    );
    for (const [measure, value] of Object.entries(truth)) {
      const covered = runs.filter((run) => run[measure].low <= value && value <= run[measure].high).length;
      expect(covered / runs.length, measure).toBeGreaterThan(0.9);
      expect(covered / runs.length, measure).toBeLessThan(0.995);
    }
  });
});
