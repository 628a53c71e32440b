import { describe, expect, test } from "vitest";
import { TEXTUAL_LABELS } from "../../src/core/labels.js";
import { macroF } from "../../src/learn/combiners/best-per-task.js";
import { gainOn } from "../../src/learn/systems/ensemble/gate.js";
import { learnRelabelling, relabel } from "../../src/learn/systems/ensemble/relabel.js";
import { engine, type Sample, trainOn } from "./kit.js";
import { syntheticNotes } from "./synthetic.js";

type Convention = (task: string, label: string, text: string) => string;

/** Relabels the notes, trains on the first 200, and scores the rules and the ensemble on the others. */
function teach(notes: Sample[], tasks: string[], convention: Convention) {
  const relabelled = notes.map(({ text, labels }) => ({
    text,
    labels: Object.fromEntries(Object.entries(labels).map(([task, label]) => [task, convention(task, label, text)])),
  }));
  const { classify, model } = trainOn("ensemble", tasks, relabelled.slice(0, 200));
  const scoreOf = (run: (text: string) => { labels: Record<string, string> }) =>
    macroF(
      relabelled.slice(200).flatMap(({ text, labels }) => {
        const answers = run(text).labels;
        return tasks.filter((task) => labels[task]).map((task) => [labels[task], answers[task]]);
      }),
    );
  return { rules: scoreOf((text) => engine.classify({ text })), ensemble: scoreOf(classify), classify, model };
}

test("relabelling moves from the rules' label as the judgments pile up", () => {
  const doubt = { task: "gout", labels: TEXTUAL_LABELS, rules: "questionable", summary: "questionable/stated" };
  // One judgment on another disease is met under two keys, each of which leaves the rules 1.5 / 2.5 of their share.
  const table = learnRelabelling([{ ...doubt, task: "asthma", label: "present" }]);
  expect(relabel(table, doubt, "habit")).toEqual({ label: "present", confidence: expect.closeTo(1 - 0.6 ** 2) });
  expect(relabel({}, doubt, "habit")).toEqual({ label: "questionable", confidence: 1 });
});

test("a task's exception is no part of the habit that all share", () => {
  const doubt = { task: "gout", labels: TEXTUAL_LABELS, rules: "questionable", summary: "questionable/stated" };
  const elsewhere = new Array(9).fill({ ...doubt, task: "asthma", label: "questionable" });
  const table = learnRelabelling([...elsewhere, ...new Array(4).fill({ ...doubt, label: "absent" })]);
  expect(relabel(table, doubt, "habit").label).toBe("questionable");
  expect(relabel(table, doubt, "exception").label).toBe("absent");
});

test("the gate opens for a clear gain, and not for chance or for giving up a class", () => {
  const trials = (wins: number, losses: number, kept: number) => [
    ...new Array(wins).fill({ label: "past", rules: "smoker", learned: "past" }),
    ...new Array(losses).fill({ label: "smoker", rules: "smoker", learned: "past" }),
    ...new Array(kept).fill({ label: "smoker", rules: "smoker", learned: "smoker" }),
    ...new Array(50).fill({ label: "past", rules: "past", learned: "past" }),
  ];
  expect(gainOn("smoker", trials(5, 1, 9), 2)).toBe(4);
  expect(gainOn("smoker", trials(12, 9, 90), 2)).toBe(0);
  expect(gainOn("smoker", trials(5, 1, 0), 2)).toBe(0);
  expect(gainOn("past", trials(5, 1, 9), 2)).toBe(0);
});

describe("on made-up notes", () => {
  const notes = syntheticNotes(400);

  test("with our own convention, it is the rules, to the last field", () => {
    const { classify, model } = teach(notes, [...engine.tasks], (_, label) => label);
    expect(model.tasks.flatMap(({ state }) => Object.keys(state.routes))).toEqual([]);
    for (const { text } of notes.slice(200, 220)) expect(classify(text)).toEqual(engine.classify({ text }));
  });

  test("a few slips in the labels change nothing", () => {
    const slips = new Set([3, 50, 120].map((at) => notes[at].text));
    const { model } = teach(notes, ["gout", "asthma"], (_, label, text) => (slips.has(text) ? "questionable" : label));
    expect(model.tasks.map(({ state }) => state.routes)).toEqual([{}, {}]);
  });

  test.each<[string, string, Convention]>([
    ["a bare history of smoking is past", "smoking", (_, label) => (label === "smoker" ? "past" : label)],
    ["a denial does not prove never", "smoking", (_, label, text) => (text.includes("Denies") ? "unknown" : label)],
    [
      "probable is present, but possible is not",
      "gout",
      (_, label, text) => (text.includes("probably gout") ? "present" : label),
    ],
    [
      "a relative's disease is a doubt",
      "asthma",
      (_, label, text) => (text.includes("mother has asthma") ? "questionable" : label),
    ],
    [
      "a word that the rules ignore counts",
      "gout",
      (_, label, text) => (label === "unmentioned" && text.includes("wound") ? "absent" : label),
    ],
  ])("200 notes teach it that %s", (_, task, convention) => {
    const { rules, ensemble } = teach(notes, [task], convention);
    expect(rules).toBeLessThan(0.95);
    expect(ensemble).toBeGreaterThan(0.98);
  });

  test("only a label that it changes has the basis model", () => {
    const { classify } = teach(notes, ["smoking"], (_, label) => (label === "smoker" ? "past" : label));
    expect(classify("History of tobacco abuse.")).toMatchObject({
      labels: { smoking: "past" },
      basis: { smoking: "model" },
    });
    expect(classify("Quit smoking 9 years ago.")).toMatchObject({
      basis: { smoking: "quit" },
      facts: { years_since_quit: 9 },
    });
  });
});
