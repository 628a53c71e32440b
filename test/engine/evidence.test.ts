import fc from "fast-check";
import { expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { chartsift, fromJsonLines, toJsonLines } from "../helpers/cli.js";

const SEED = { seed: 2006, numRuns: 300 };
const NOISE = [
  "\r\n",
  "\n",
  " ",
  "\t",
  "😀",
  "👩‍⚕️",
  "e\u0301",
  "É",
  "İ",
  "ß",
  "\u00ad",
  "\u200b",
  "中",
  "\0",
  "\f",
  ". ",
  "𝒜",
];
const STATEMENTS = [
  "No diabetes.",
  "Quit smoking in 2019, 30 pack-years.",
  "Mother had asthma.",
  "Possible gout.",
  "BMI 34.",
  "Takes metformin.",
  "Hyper\u00adtension.",
];
const noise = fc.array(fc.constantFrom(...NOISE), { maxLength: 8 }).map((parts) => parts.join(""));
const notes = fc
  .array(fc.tuple(noise, fc.constantFrom(...STATEMENTS)), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.map(([before, statement]) => `${before}. ${statement}`).join(" "));
const spansOf = ({ evidence }) => evidence.flatMap((item) => [item, ...item.context]);

test("in the library, each span slices its quote out of the JavaScript string", () => {
  fc.assert(
    fc.property(notes, (text) => {
      const spans = spansOf(classify(text));
      expect(spans.length).toBeGreaterThan(0);
      for (const span of spans) expect(text.slice(span.start, span.end)).toBe(span.text);
    }),
    SEED,
  );
});

test("in a file, each span slices its quote out of the note's code points", () => {
  const texts = fc.sample(notes, SEED);
  const results = fromJsonLines(
    chartsift(["classify", "-"], { input: toJsonLines(texts.map((text) => ({ text }))) }).stdout,
  );
  expect(results).toHaveLength(texts.length);
  results.forEach((result, n) => {
    for (const span of spansOf(result)) expect([...texts[n]].slice(span.start, span.end).join("")).toBe(span.text);
  });
});

test("any text gives a result, and leaves nothing behind for the next note", () => {
  const words = [
    ..."no not if or and he her mother vs ? : , ; ( ) [ ] x - / | 1 30 2019 quit smokes ppd gout BMI cm".split(" "),
    "\n",
    "   ",
    "PMH:",
  ];
  const probe = "FH: DM.\nHe quit smoking 3 years ago. No gout. Ht 160 cm, Wt 90 kg.";
  const expected = classify(probe);
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...words), { maxLength: 40, size: "max" }),
      fc.constantFrom(" ", ""),
      (parts, gap) => {
        const text = parts.join(gap);
        for (const span of spansOf(classify(text))) expect(span.text).toBe(text.slice(span.start, span.end));
        expect(classify(probe)).toEqual(expected);
      },
    ),
    { ...SEED, numRuns: 3000 },
  );
});

test("a mention comes with its section, rule and cue", () => {
  const { evidence, basis } = classify("PAST MEDICAL HISTORY:\nNo asthma.");
  expect(basis).toEqual({ asthma: "stated", asthma_intuitive: "stated" });
  expect(evidence).toEqual([
    {
      task: "asthma",
      start: 25,
      end: 31,
      text: "asthma",
      section: "past_history",
      rule: "term",
      used: true,
      context: [
        { kind: "negated", start: 22, end: 24, text: "No" },
        { kind: "historical", start: 0, end: 20, text: "PAST MEDICAL HISTORY" },
      ],
    },
  ]);
});

test.each([
  ["Her sister has gout.", "other_person"],
  ["At risk for gout.", "hypothetical"],
  ["Pulmonary hypertension.", "look_alike"],
  ["ST depression.", "other_sense"],
  ["[ ] Gout", "blank_field"],
  ["Sertraline for panic attacks.", "other_reason"],
  ["Lymphoma. Takes allopurinol.", "other_use"],
])("%s is kept, set aside as %s", (text, reason) => {
  expect(classify(text).evidence).toMatchObject([{ used: false, reason }]);
});

test.each([
  ["Smokes daily.", "smokes"],
  ["Quit smoking last month.", "recent_quit"],
  ["Former smoker.", "quit"],
  ["History of tobacco abuse.", "history"],
  ["Never smoked.", "never_smoked"],
  ["Denies tobacco.", "denies"],
  ["Second-hand smoke at work.", "second_hand"],
  ["Chews tobacco.", "other_product"],
])("%s has the smoking basis %s", (text, basis) => {
  expect(classify(text).basis.smoking).toBe(basis);
});

test("a quit date is compared with the note's date field before any date in its text", () => {
  const text = "Date: 06/01/2015\nQuit smoking in March 2015.";
  expect(classify(text).labels.smoking).toBe("current");
  expect(classify({ text, date: "2020-01-01" }).labels.smoking).toBe("past");
});

test("a note's date that was shifted by a century is not used for arithmetic", () => {
  expect(classify({ text: "Quit smoking in 1998.", date: "2150-01-01" }).facts).toEqual({ quit_year: 1998 });
});

test("a computed fact has the evidence that it came from", () => {
  const { facts, evidence } = classify("Height 160 cm. Weight 64 kg.");
  expect(facts).toEqual({ bmi: 25 });
  expect(evidence.map(({ task, text, rule }) => [task, text, rule])).toEqual([
    ["bmi", "Height 160 cm", "computed"],
    ["bmi", "Weight 64 kg", "computed"],
  ]);
});

test("a conflict, and an inference from a drug, are less sure than a listed diagnosis", () => {
  const sureness = (text) => classify(text).confidence.diabetes_intuitive;
  expect(sureness("Denies diabetes. Diabetes is controlled.")).toBeLessThan(sureness("PMH: diabetes."));
  expect(sureness("Takes glipizide.")).toBeLessThan(sureness("PMH: diabetes."));
});

test.each(["", " \r\n\t"])("the blank note %j has every label and nothing else", (text) => {
  const { labels, knowledge, fingerprint, ...rest } = classify(text);
  expect(Object.keys(labels)).toHaveLength(33);
  expect(new Set(Object.values(labels))).toEqual(new Set(["unknown", "unmentioned", "absent"]));
  expect(rest).toEqual({ basis: {}, confidence: {}, facts: {}, evidence: [] });
});
