import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInKnowledge } from "#built-in";
import { DOUBTS, doubtsInWords, REASONS } from "../../src/apps/explain/words.js";
import { classify } from "../../src/index.js";
import { Doubt } from "../../src/nlp/assert/assertion.js";
import { casesIn } from "../helpers/cases.mjs";
import { chartsift, scratch, toJsonLines } from "../helpers/cli.js";

const NOTES = toJsonLines([
  { id: "a", text: "No diabetes. Her mother has gout.\nQuit smoking in 1990." },
  { id: 0, text: "Takes allopurinol.\u001b[2J" },
]);
const explain = (args, notes = NOTES) =>
  chartsift(["explain", "n.jsonl", ...args], { cwd: scratch({ "n.jsonl": notes }) });

test("marks mentions and cues without colour, and gives each label's reason", () => {
  const { stdout, status } = explain(["--id", "a"]);
  expect(status).toBe(0);
  expect(stdout).toContain("{No} [diabetes|negated]. Her {mother} has [gout|someone else].\n[Quit smoking in 1990].");
  expect(stdout).toMatch(
    /diabetes: absent {2}\(Stated in the note; confidence [01]\.\d\d\)\n {2}“diabetes” {2}rule term, negated \(“No”\)/,
  );
  expect(stdout).toMatch(/gout: unmentioned {2}\(All that was found is set aside; confidence [01]\.\d\d\)/);
  expect(stdout).toContain("quit_year: 1990");
  expect(stdout).not.toContain("allopurinol");
});

test("keeps a note's control characters from the terminal", () => {
  const { stdout } = explain(["--id", "0"]);
  expect(stdout).toContain("gout_intuitive: present  (Inferred from a drug");
  expect(stdout).not.toContain("\u001b");
});

test("explains only the tasks that were named", () => {
  const { stdout } = explain(["--tasks", "gout"]);
  expect(stdout).toContain("No diabetes. Her {mother}");
  expect(stdout).not.toContain("diabetes:");
});

test("an id that no note has is a failure", () => {
  expect(explain(["--id", "z"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no note with the id "z"'),
  });
});

test("a broken record is reported, and the rest explained", () => {
  const { status, stdout, stderr } = explain([], `{"text": \n${NOTES}`);
  expect(status).toBe(3);
  expect(stderr).toContain("n.jsonl");
  expect(stdout).toContain("[allopurinol]");
});

test("says why a label is in doubt, and gives a bound as one", () => {
  const text = "Blorf zint diabetes quax. Former smoker, less than 20 pack-years.";
  const { stdout } = explain([], toJsonLines([{ id: "a", text }]));
  expect(stdout).toMatch(/^diabetes: .*\n {2}In doubt: \w.+$/m);
  expect(stdout).toContain(`In doubt: ${doubtsInWords(classify(text).doubts.diabetes)}\n`);
  expect(stdout).toContain("pack_years: under 20");
});

test("has words for every signal of confidence", () => {
  const signals = [...Object.values(builtInKnowledge.calibration).flatMap(Object.keys), ...Object.keys(Doubt)];
  expect(signals.filter((name) => name !== "base" && !(name in DOUBTS))).toEqual([]);
});

test("has words for every doubt and every reason for setting aside", () => {
  const folder = new URL("cases/", import.meta.url);
  const results = readdirSync(folder)
    .flatMap((name) => casesIn(new URL(name, folder)))
    .map(({ text }) => classify(text));
  const doubts = new Set(results.flatMap(({ doubts = {} }) => Object.values(doubts).flat()));
  const reasons = new Set(results.flatMap(({ evidence }) => evidence.flatMap(({ reason }) => reason ?? [])));
  expect(Math.min(doubts.size, reasons.size)).toBeGreaterThan(10);
  const rare = ["table_header", "scoring_key", "given_once", "unspecific"];
  expect([...reasons, ...rare].filter((name) => !(name in REASONS))).toEqual([]);
  expect([...doubts].filter((name) => !(name in DOUBTS))).toEqual([]);
});
