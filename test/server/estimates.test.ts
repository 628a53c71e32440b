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
      expect(labels[0].ppv.value).toBeCloseTo(0.9);
      if (byPrediction) expect(rounded(labels[0].ppv)).toEqual([0.9, 0.786, 0.957]);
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

  // Of each stratum: the shares that are found, missed and falsely raised. The rest is rightly passed.
  const SCENARIOS = {
    "the stratifying task": [true, 50, [0.9, 0, 0.1], [0, 0.02, 0]],
    "the stratifying task, with rare misses": [true, 50, [0.9, 0, 0.1], [0, 0.003, 0]],
    "a task close to it": [false, 50, [0.88, 0.02, 0.05], [0, 0.02, 0]],
    "a task with false alarms in the large stratum": [false, 50, [0.85, 0.03, 0.02], [0.01, 0.005, 0.02]],
    "an unrelated task": [false, 50, [0.25, 0.05, 0.03], [0.25, 0.05, 0.03]],
    "a small sample": [false, 15, [0.7, 0.1, 0.1], [0.05, 0.05, 0.02]],
    "a large sample": [false, 200, [0.88, 0.02, 0.05], [0.02, 0.02, 0.01]],
  };
  const OUTCOMES = [
    { gold: "present", machine: "present" },
    { gold: "present", machine: "unmentioned" },
    { gold: "unmentioned", machine: "present" },
    { gold: "unmentioned", machine: "unmentioned" },
  ];

  test.each(Object.entries(SCENARIOS))("the intervals cover the truth for %s", (_, [byPrediction, size, ...shares]) => {
    const [found, missed, raised] = [0, 1, 2].map((at) => 1000 * shares[0][at] + 9000 * shares[1][at]);
    const passed = 10_000 - found - missed - raised;
    const truth = {
      ppv: found / (found + raised),
      sensitivity: found / (found + missed),
      specificity: passed / (passed + raised),
      npv: passed / (passed + missed),
    };
    const next = randomBits(1);
    const outcome = ([a, b, c], roll) => OUTCOMES[[a, a + b, a + b + c, 2].findIndex((edge) => roll < edge)];
    const sample = () =>
      strata.flatMap(({ label }, at) =>
        Array.from({ length: size }, () => ({ stratum: label, ...outcome(shares[at], next() / 2 ** 32) })),
      );
    const runs = Array.from({ length: 1000 }, () => estimate(sample(), strata, LABELS, byPrediction).labels[0]);
    for (const [measure, value] of Object.entries(truth)) {
      const intervals = runs.flatMap((run) => run[measure] ?? []);
      const covered = intervals.filter(({ low, high }) => low <= value && value <= high).length;
      // Within one stratum it is the plain Wilson interval, whose coverage swings around 95%.
      const isPlain = byPrediction && measure.endsWith("pv");
      if (!isPlain) expect(covered / intervals.length, measure).toBeGreaterThan(0.94);
      else if (value < 0.99) expect(covered / intervals.length, measure).toBeGreaterThan(0.9);
    }
  });

  test("with many cases of each kind, an interval is as wide as the delta method's", () => {
    const half = (stratum) => [400, 100, 100, 400].flatMap((times, at) => many(times, { stratum, ...OUTCOMES[at] }));
    const { value, low, high } = estimate([...half("present"), ...half("unmentioned")], strata, LABELS, false).labels[0]
      .sensitivity;
    const reach = 1.96 * Math.sqrt(((0.8 * 0.2) / 500) * (0.1 ** 2 + 0.9 ** 2));
    expect(value).toBeCloseTo(0.8);
    expect((high - low) / (2 * reach)).toBeCloseTo(1, 1);
  });
});
