import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/evaluate/evaluate.js";
import { LabelSet } from "../../src/evaluate/labels/label-set.js";
import { agreementOf, confusionOf } from "../../src/evaluate/stats/confusion.js";
import { twoTailed, wilson, zTest } from "../../src/evaluate/stats/proportions.js";
import { scoreOf } from "../../src/evaluate/stats/score.js";

const WORDS = { y: "present", n: "absent", q: "questionable", u: "unmentioned" };

/** A letter a note, the same for each of `tasks`. A dot is not judged. */
const set = (name, letters, tasks = ["gout"]) =>
  new LabelSet(
    name,
    [...letters].map((letter, id) => ({
      id: `${id}`,
      labels: Object.fromEntries(tasks.map((task) => [task, WORDS[letter]])),
    })),
  );

describe("proportions", () => {
  // Newcombe, Statistics in Medicine 1998;17:857-872.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("Wilson interval of %i in %i", (successes, n, low, high) => {
    expect(wilson(successes, n)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  test("no cases give no proportion", () => expect(wilson(0, 0)).toBeNull());

  test("normal tails", () => {
    expect([0, 1.644854, -1.959964, 3.290527, 40].map(twoTailed)).toEqual(
      [1, 0.1, 0.05, 0.001, 0].map((p) => expect.closeTo(p, 6)),
    );
  });

  test("Z test", () => {
    expect(zTest(0.6, 0.4, 50).z).toBeCloseTo(2, 10);
    expect(zTest(1, 1, 50)).toEqual({ z: 0, p: 1 });
  });
});

describe("scores", () => {
  const table = confusionOf([
    ["present", "present", 20],
    ["present", "absent", 5],
    ["absent", "present", 10],
    ["absent", "absent", 15],
  ]);

  test("a table worked out in full", () => {
    const { kappa, observed, specific, classes } = scoreOf(table, "textual");
    const { sensitivity, specificity, ppv, npv } = classes.present;
    const figures = [kappa, observed, specific.present, sensitivity.value, specificity.value, ppv.value, npv.value];
    expect(figures).toEqual([0.4, 0.7, 40 / 55, 0.8, 0.6, 2 / 3, 0.75].map((value) => expect.closeTo(value, 10)));
  });

  test("beta weighs recall", () => {
    expect(scoreOf(table, "textual", 2).classes.present.f1).toBeCloseTo((5 * (2 / 3) * 0.8) / (4 * (2 / 3) + 0.8), 10);
  });

  test("a class that only the run uses stays out of the macro average", () => {
    const { macro, classes } = evaluate(set("gold", "yyuu"), [set("run", "yquu")]).runs[0].tasks.gout;
    expect(macro.recall).toBe(0.75);
    expect(classes.questionable).toMatchObject({ support: 0, precision: 0 });
  });

  test("kappa is undefined when only one label is ever used", () => {
    expect(agreementOf(confusionOf([["absent", "absent", 9]])).kappa).toBeNull();
  });

  test("a group pools its tasks' counts before it averages", () => {
    const rows = (gout, cad) =>
      [...gout].map((letter, id) => ({ id: `${id}`, labels: { gout: WORDS[letter], cad: WORDS[cad[id]] } }));
    const { groups } = evaluate(new LabelSet("gold", rows("yyyu", "yuuu")), [new LabelSet("run", rows("yyyu", "uuuu"))])
      .runs[0];
    expect(groups.textual.macro.f1).toBeCloseTo((6 / 7 + 8 / 9) / 2, 10);
  });
});

describe("bootstrap", () => {
  const [gold, run] = ["y".repeat(200) + "u".repeat(200), "y".repeat(120) + "u".repeat(280)];
  const intervals = (tasks, seed = 1) =>
    evaluate(set("gold", gold, tasks), [set("run", run, tasks)], { seed }).runs[0].groups.textual.intervals;

  test("agrees with the binomial interval on accuracy", () => {
    const { low, high } = intervals(["gout"]).micro;
    expect(Math.abs(low - 0.761)).toBeLessThan(0.008);
    expect(Math.abs(high - 0.839)).toBeLessThan(0.008);
  });

  test("draws whole notes, so tasks that copy each other add no certainty", () => {
    expect(intervals(["gout", "cad", "chf", "oa"]).micro).toEqual(intervals(["gout"]).micro);
  });

  test("draws whole patients, so notes that copy each other add no certainty", () => {
    const scored = (copies, patientOf) => {
      const repeat = (letters) => [...letters].map((letter) => letter.repeat(copies)).join("");
      const sets = [gold, run, `u${gold.slice(1)}`].map((letters, at) => set(`${at}`, repeat(letters)));
      sets[1].patients.push(...sets[1].ids.map(patientOf));
      const { runs, comparison } = evaluate(sets[0], [sets[1], sets[2]]);
      return [runs[0].groups.textual.intervals.micro, comparison.groups.textual.significance[0].micro.randomization];
    };
    const alone = scored(1, () => undefined);
    expect(scored(8, (id) => `p${Math.floor(id / 8)}`)).toEqual(alone);
    expect(scored(8, () => undefined)).not.toEqual(alone);
    expect(scored(1, () => "everyone")).toEqual(alone);
  });

  test("follows the seed", () => {
    expect(intervals(["gout"])).toEqual(intervals(["gout"]));
    expect(intervals(["gout"], 2)).not.toEqual(intervals(["gout"]));
  });
});

describe("several runs", () => {
  const compare = (gold, a, b, options) =>
    evaluate(set("gold", gold), [set("a", a), set("b", b)], { resamples: 0, ...options }).comparison;

  test("randomization comes close to the p of trying every swap", () => {
    const letters = fc.string({ unit: fc.constantFrom("y", "n", "u"), minLength: 8, maxLength: 8 });
    const property = fc.property(letters, letters, letters, (gold, a, b) => {
      const f = (run) => scoreOf(confusionOf([...gold].map((label, at) => [label, run[at]])), "textual").macro.f1;
      const gap = (swaps) => {
        const mix = (one, other) => [...one].map((label, at) => (swaps & (1 << at) ? other[at] : label));
        return Math.abs(f(mix(a, b)) - f(mix(b, a)));
      };
      const exact =
        Array.from({ length: 256 }, (_, swaps) => gap(swaps)).filter((one) => one + 1e-9 >= gap(0)).length / 256;
      return Math.abs(compare(gold, a, b).groups.textual.significance[0].macro.randomization.p - exact) < 0.02;
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("identical runs do not differ, and a far better one does", () => {
    const [gold, poor] = ["yu".repeat(40), "uy".repeat(40)];
    const tested = (a, b) => compare(gold, a, b).groups.textual.significance[0].micro;
    expect(tested(poor, poor)).toMatchObject({
      randomization: { p: 1, significant: false },
      z_test: { significant: false },
    });
    expect(tested(gold, poor)).toMatchObject({
      difference: 1,
      randomization: { p: 1 / 10_000 },
      z_test: { significant: true },
    });
  });

  test("alpha sets the level", () => {
    // Five notes for one run and none for the other: p is 2/32.
    const significant = (alpha) =>
      compare("yyyyyu", "yyyyyu", "uuuuuu", { alpha }).groups.textual.significance[0].micro.randomization.significant;
    expect([undefined, 0.05].map(significant)).toEqual([true, false]);
  });

  test("the kappa matrix, and what no run gets right", () => {
    const { groups, missed_by_all } = compare("yyuu.", "yuuuy", "yquyu");
    expect(groups.textual.kappa[0]).toEqual([1, expect.closeTo((0.5 - 5 / 16) / (1 - 5 / 16), 10)]);
    expect(missed_by_all).toEqual([
      { id: "1", task: "gout", gold: "present", answers: ["unmentioned", "questionable"] },
    ]);
  });
});
