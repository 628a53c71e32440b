import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { CLI, chartsift, fromJsonLines, scratch, startChartsift, toJsonLines } from "../helpers/cli.js";
import { zip } from "../helpers/documents.js";

const NOTES = [
  { id: "a", text: "He has diabetes.\nHe quit smoking ten years ago." },
  { id: "b", text: "" },
  { id: "c", text: " \n " },
];
const JSONL = toJsonLines(NOTES);
const CSV = Papa.unparse(NOTES, { quotes: true });

const classify = (cwd, ...args) => chartsift(["classify", ...args], { cwd });
const table = (text) => Papa.parse(text.replace(/^\ufeff/, ""), { header: true, skipEmptyLines: true });
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe("inputs", () => {
  test("every container gives the same results, blank notes included", () => {
    const cwd = scratch({
      "n.jsonl": JSONL,
      "n.json": JSON.stringify(NOTES),
      "n.CSV.gz": gzipSync(CSV),
      "n.tsv": Papa.unparse(NOTES, { delimiter: "\t" }),
      ...Object.fromEntries(NOTES.map(({ id, text }) => [`texts/${id}.txt`, text])),
    });
    const { status, stdout, stderr } = classify(cwd, "n.jsonl");
    expect(status).toBe(0);
    expect(fromJsonLines(stdout).map(({ id, labels }) => [id, labels.diabetes])).toEqual([
      ["a", "present"],
      ["b", "unmentioned"],
      ["c", "unmentioned"],
    ]);
    expect(stderr).toMatch(/diabetes +1 +0 +0 +2 \|.*3 notes labelled, 0 unread/s);
    expect(classify(cwd, "n.json", "n.CSV.gz", "n.tsv").stdout).toBe(stdout.repeat(3));
    expect(classify(cwd, "texts", "texts/*.txt").stdout).toBe(stdout.repeat(2));
    for (const input of [JSONL, gzipSync(CSV)]) expect(chartsift(["classify", "-"], { input }).stdout).toBe(stdout);
  });

  test("standard input may be plain text, or nothing", () => {
    expect(fromJsonLines(chartsift(["classify", "-"], { input: NOTES[0].text }).stdout)).toMatchObject([
      { id: "stdin", labels: { diabetes: "present" } },
    ]);
    expect(chartsift(["classify", "-"])).toMatchObject({ status: 0, stdout: "" });
  });

  test("a line on standard input is answered before the next is sent", async () => {
    const child = startChartsift(["classify", "-"]);
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (const note of NOTES) {
      child.stdin.write(toJsonLines([note]));
      expect(JSON.parse((await answers.next()).value).id).toBe(note.id);
    }
    child.stdin.end();
    expect((await once(child, "close"))[0]).toBe(0);
  });

  test("a folder is read in a fixed order, and nothing in it is dropped silently", () => {
    const cwd = scratch({
      "d/a.txt": "",
      "d/B.txt": "",
      "d/x/a.txt": "",
      "d/.hidden": "",
      "d/scan.png": "",
      "d/y.csv": "p,q\n1,2",
    });
    symlinkSync("..", join(cwd, "d/x/loop"));
    symlinkSync("nowhere", join(cwd, "d/z.txt"));
    const { status, stdout, stderr } = classify(cwd, "d");
    expect(status).toBe(3);
    expect(fromJsonLines(stdout).map(({ id, error }) => error ?? id)).toEqual([
      "B",
      "a",
      "x/a",
      expect.stringContaining("--text-column"),
      expect.stringContaining("no such file"),
    ]);
    for (const name of [".hidden", "scan.png", "x/loop"]) expect(stderr).toContain(`Skipped d/${name}`);
  });

  test("a broken line gives an error row, the run goes on, and the status is 3", () => {
    const cwd = scratch({ "n.jsonl": `{"id":"x","text":"Doe has\n${JSONL}` });
    const { status, stdout, stderr } = classify(cwd, "n.jsonl");
    const results = fromJsonLines(stdout);
    expect(status).toBe(3);
    expect(results[0]).toEqual({ id: "x", error: expect.stringContaining("n.jsonl, line 1") });
    expect(results).toHaveLength(4);
    expect(stderr).toContain("3 notes labelled, 1 unread");
    expect(stdout + stderr).not.toContain("Doe");
  });
});

describe("--markup", () => {
  const notes = [
    { id: "rtf", text: "{\\rtf1 No\\~gout.\\par Caf\\'e9}" },
    { id: "html", text: "<p>Never<br>smoked &amp;lt;b&amp;gt;</p>" },
    { id: "plain", text: "BP <130\n<name> has gout" },
    { id: "cut", text: "{\\rtf1 Has gout" },
  ];
  // Small files, blocks and whole records each take their own way to the engine.
  const files = () => ({
    "a.jsonl": toJsonLines(notes),
    "b.jsonl.gz": gzipSync(toJsonLines(notes)),
    "c.zip": zip({ "c.jsonl": toJsonLines(notes) }),
  });

  test.each(["a.jsonl", "b.jsonl.gz", "c.zip"])("reads what RTF and HTML in %s show, once", (name) => {
    const { status, stdout } = classify(scratch(files()), name, "--markup", "--include-text");
    expect([status, ...fromJsonLines(stdout).map(({ text, error }) => text ?? error)]).toEqual([
      3,
      "No gout.\nCafé",
      "Never\nsmoked &lt;b&gt;",
      notes[2].text,
      expect.stringMatching(/^note cut: .*cut short/),
    ]);
  });

  test("--no-markup takes the text as it is", () => {
    const { stdout } = classify(scratch(files()), "a.jsonl", "--no-markup", "--include-text", "-q");
    expect(fromJsonLines(stdout)).toMatchObject(notes);
  });
});

describe("failures", () => {
  test("a result that no string can hold costs one row", () => {
    // The evidence table repeats the type for each mention.
    const huge = { id: "huge", type: "x".repeat(2 ** 20), text: "He has gout. ".repeat(600) };
    const cwd = scratch({ "n.jsonl": toJsonLines([huge, { text: "He has diabetes." }]) });
    const { status, stdout, stderr } = classify(cwd, "n.jsonl", "--format", "evidence", "--tasks", "gout,diabetes");
    expect([status, stderr]).toEqual([3, expect.stringContaining("1 note labelled, 1 unread")]);
    const [first, second] = table(stdout).data;
    expect([first.error, second.task]).toEqual([expect.stringContaining("512 MB"), "diabetes"]);
  });

  test.each([
    [["missing.txt"], 1, "no such file"],
    [["*.none"], 1, "no file matches"],
    [["n.jsonl", "-o", "no/where.csv"], 1, "cannot write"],
    [[], 2, "missing required"],
    [["n.jsonl", "--tasks", "flu"], 2, "flu"],
    [["n.jsonl", "--workers", "0"], 2, "whole number"],
    [["n.jsonl", "--encoding", "klingon"], 2, "klingon"],
    [["n.jsonl", "-o", "out.doc"], 2, "--format"],
    [["n.jsonl", "--resume"], 2, "-o"],
    [["n.jsonl", "--no-evidence", "--include-text"], 2, "cannot be used"],
    [["odd.csv", "-o", "out.csv", "--workers", "2"], 2, "are: p, q"],
  ])("%j exits with %i", (args, status, message) => {
    const cwd = scratch({ "n.jsonl": JSONL, "odd.csv": "p,q\n1,2" });
    expect(classify(cwd, ...args)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect(readdirSync(cwd)).toHaveLength(2);
  });

  test("an input is never overwritten, under any name", () => {
    const cwd = scratch({ "d/n.jsonl": JSONL });
    linkSync(join(cwd, "d/n.jsonl"), join(cwd, "hard.jsonl"));
    symlinkSync("d/n.jsonl", join(cwd, "soft.jsonl"));
    for (const output of ["./d/n.jsonl", "hard.jsonl", "soft.jsonl"])
      expect(classify(cwd, "d", "-o", output).status).toBe(2);
    for (const rest of ["d/n.jsonl >> d/n.jsonl", "- -o d/n.jsonl < d/n.jsonl"]) {
      expect(spawnSync("sh", ["-c", `"$0" "$1" classify ${rest}`, process.execPath, CLI], { cwd }).status).toBe(2);
    }
    expect(read(cwd, "d/n.jsonl")).toBe(JSONL);
  });

  test("an earlier output in the input folder is replaced, not read", () => {
    const cwd = scratch({ "d/n.jsonl": JSONL });
    for (const _ of [1, 2]) expect(classify(cwd, "d", "-o", "d/out.csv").status).toBe(0);
    expect(table(read(cwd, "d/out.csv")).data).toHaveLength(3);
  });

  test("a closed pipe ends quietly", async () => {
    const child = startChartsift(["classify", "n.jsonl"], { cwd: scratch({ "n.jsonl": JSONL.repeat(5000) }) });
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    child.stdout.once("data", () => child.stdout.destroy());
    expect((await once(child, "close"))[0]).toBe(0);
    expect(stderr).toBe("");
  });

  test("so does one that -o names", () => {
    const command = [process.execPath, CLI, "classify", "n.jsonl", "-o", "/dev/stdout", "-q"];
    const { status, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", '"$@" | head -c 1', "-", ...command], {
      cwd: scratch({ "n.jsonl": JSONL.repeat(5000) }),
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([0, ""]);
  });
});

describe("outputs", () => {
  test("in a file, slicing the note by code points at each span gives its quote", () => {
    const noise = fc.string({ unit: fc.constantFrom("😀", "e\u0301", "\r\n", "𝒜 ", " ", "\ud83d ", "\u2028", ". ") });
    const notes = fc.sample(fc.tuple(noise, noise), { seed: 5, numRuns: 200 }).map(([a, b]) => ({
      text: `${a}. No diabetes. ${b}. Quit smoking in 2019, 30 pack-years.`,
    }));
    const cwd = scratch({ "n.jsonl": toJsonLines(notes) });
    for (const results of [
      fromJsonLines(classify(cwd, "n.jsonl").stdout),
      JSON.parse(classify(cwd, "n.jsonl", "--format", "json").stdout),
    ]) {
      expect(results).toHaveLength(200);
      results.forEach(({ evidence }, at) => {
        expect(evidence.length).toBeGreaterThan(0);
        for (const { start, end, text } of evidence.flatMap((item) => [item, ...item.context])) {
          expect([...notes[at].text].slice(start, end).join("")).toBe(text);
        }
      });
    }
  });

  test("CSV keeps formulas as text, carries columns, and reads back as it was", () => {
    const note = { id: "=1+1", text: '-2 "diabetes"\r\né', ward: "@home", age: "7" };
    const cwd = scratch({ "n.jsonl": toJsonLines([note]) });
    classify(cwd, "n.jsonl", "-o", "out.csv", "--keep", "ward,age", "--include-text", "--details");
    expect(read(cwd, "out.csv")).toMatch(/^\ufeffid,patient,encounter,date,type,ward,input_age,smoking,/);
    expect(table(read(cwd, "out.csv")).data).toMatchObject([
      { id: "'=1+1", ward: "'@home", input_age: "7", diabetes_basis: "stated", error: "", text: `'${note.text}` },
    ]);
    const back = fromJsonLines(classify(cwd, "out.csv", "--keep", "ward", "--include-text").stdout);
    expect(back).toMatchObject([{ id: note.id, ward: note.ward, text: note.text }]);
  });

  test("control characters leave each format parseable, and do not reach a terminal", () => {
    const controls = `${String.fromCharCode(...Array(32).keys())}\x7f\x85\x9b\u2028`;
    const cwd = scratch({
      "n.jsonl": toJsonLines([{ id: `a${controls}z`, text: `${controls} diabetes ${controls}` }]),
    });
    const output = (format) => classify(cwd, "n.jsonl", "--include-text", "--format", format).stdout;
    expect(output("jsonl").split(/[\n\r\f\x85\u2028]/)).toHaveLength(2);
    expect(JSON.parse(output("jsonl")).id).toBe(`a${controls}z`);
    for (const format of ["csv", "tsv"])
      expect(table(output(format))).toMatchObject({ errors: [], data: [{ diabetes: "present" }] });
    expect(output("table")).toMatch(/^id +smoking +findings\na +z +unknown +present: diabetes\n$/);
  });

  test("--no-evidence leaves out all note text, and changes no label", () => {
    const cwd = scratch({ "n.jsonl": JSONL });
    const full = fromJsonLines(classify(cwd, "n.jsonl").stdout);
    expect(full[0].evidence).not.toEqual([]);
    expect(fromJsonLines(classify(cwd, "n.jsonl", "--no-evidence").stdout)).toEqual(
      full.map((result) => ({ ...result, evidence: [] })),
    );
  });

  test("a run to a file leaves its record, and nothing else", () => {
    const cwd = scratch({ "n.jsonl": `${JSONL}x\n` });
    classify(cwd, "n.jsonl", "-o", "out.csv", "--tasks", "diabetes");
    expect(readdirSync(cwd).sort()).toEqual(["n.jsonl", "out.csv", "out.csv.run.json"]);
    expect(JSON.parse(read(cwd, "out.csv.run.json"))).toMatchObject({
      version: chartsift(["--version"]).stdout.trim(),
      knowledge: expect.stringMatching(/^\w+$/),
      options: { tasks: ["diabetes"], format: "csv" },
      inputs: [{ name: "n.jsonl" }],
      counts: { labelled: 3, unread: 1, labels: { diabetes: { present: 1, unmentioned: 2 } } },
    });
  });

  test("no notes still give a header", () => {
    const cwd = scratch({ "n.csv": "id,text\n" });
    expect(classify(cwd, "n.csv", "-o", "out.csv").status).toBe(0);
    expect(read(cwd, "out.csv")).toMatch(/^\ufeffid,.*,error,patient_authority,withdrawn\r\n$/);
    expect(existsSync(join(cwd, "out.csv.partial"))).toBe(false);
  });

  test("locale and time zone change nothing", () => {
    const input = toJsonLines([
      { date: "2024-01-01T00:30:00+13:00", text: "BMI 31.5. DIABETES. Quit smoking in 2023." },
    ]);
    const [one, other] = [
      { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" },
      { TZ: "America/Adak", LC_ALL: "C" },
    ].map((env) => chartsift(["classify", "-", "--format", "csv"], { input, env }).stdout);
    expect(one).toContain("2024-01-01");
    expect(one).toBe(other);
  });
});
