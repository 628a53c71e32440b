import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { chartsift, scratch, toJsonLines } from "../helpers/cli.js";
import { patient } from "./support.js";

const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

test("every format of patient results gives the same study, with the run's own window", () => {
  const phenotype = "ckd:\n  terms: [CKD, kidney disease]\n";
  const cwd = scratch({ "own.yaml": phenotype });
  chartsift(["classify", example("notes.jsonl"), "--phenotypes", "own.yaml", "-o", "notes.jsonl"], { cwd });
  const window = ["--index-dates", example("cohort.csv"), "--keep", "arm,sex", "--lookback", "2000", "--details"];
  const [first, ...others] = ["jsonl", "json", "csv", "tsv", "xlsx", "parquet"].map((format) => {
    const file = `patients.${format}`;
    expect(
      chartsift(["combine", "notes.jsonl", "--phenotypes", "own.yaml", ...window, "-o", file], { cwd }).status,
    ).toBe(0);
    const flags = ["--group", "arm", "--columns", "sex", "--codes", example("diagnoses.csv"), "--json"];
    return { ...JSON.parse(chartsift(["cohort", file, ...flags], { cwd }).stdout), name: "" };
  });
  expect(first).toMatchObject({ patients: 14, without_notes: 3, warnings: [], tasks: { ckd: { n: 14 } } });
  expect(first.codes).toMatchObject({ lookback: [2000], left_out: { later: 1, earlier: 1 } });
  for (const other of others) expect(other).toEqual(first);
}, 120_000);

test("the text, the page and the list for review keep a user's words as text", () => {
  const id = "=<b>\u001b[2J";
  const rows = [patient(id, "gout", { arm: "<script>" }), patient("b", "", { arm: "B" })];
  const cwd = scratch({ "codes.csv": "patient,code\nb,I21.4\n" });
  const flags = "cohort - --group arm --codes codes.csv --report page.html --discordant review.csv".split(" ");
  const { status, stdout } = chartsift(flags, { cwd, input: toJsonLines(rows) });
  const [page, review] = ["page.html", "review.csv"].map((name) => readFileSync(join(cwd, name), "utf8"));
  expect(status).toBe(0);
  expect(stdout).toMatch(/Gout +1 \(50\.0%\) +1 \(100\.0%\) +0 \(0\.0%\)/);
  expect(stdout).toContain("2 discordant findings");
  expect(stdout).not.toContain("\u001b");
  expect(page).toContain("&#60;script&#62;");
  expect(page).not.toMatch(/<script|<b>|https?:/);
  expect(review).toContain(`"'${id}",,,gout,diseases,notes`);
  expect(review).toContain("b,,,mi,charlson,codes,unmentioned,,I21.4");
});

test.each(["--discordant out.csv", "--report patients.jsonl", "--tasks cad", "--group arm"])(
  "%s is wrong usage",
  (flags) => {
    const cwd = scratch({ "patients.jsonl": toJsonLines([patient("a")]) });
    expect(chartsift(["cohort", "patients.jsonl", ...flags.split(" ")], { cwd }).status).toBe(2);
  },
);
