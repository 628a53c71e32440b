import { spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { findInputs } from "../../src/io/read/inputs.js";
import { piecesOf } from "../../src/run/pieces.js";
import { CLI, chartsift, scratch, startChartsift, toJsonLines } from "../helpers/cli.js";

const notes = (count, prefix = "n") =>
  Array.from({ length: count }, (_, n) => ({
    id: `${prefix}${n}`,
    text: `Visit ${n}, "routine" 😀.\n${n % 3 ? "She has diabetes." : "Never smoked."}\n${"Lungs are clear. ".repeat(20)}`,
  }));

/** One input of each kind that is cut differently. */
const mixedInputs = (count) => ({
  "in/1.jsonl": `${toJsonLines(notes(count, "j"))}broken\n`,
  "in/2.csv": Papa.unparse(notes(count, "c")),
  "in/3.json.gz": gzipSync(JSON.stringify(notes(count, "g"))),
  "in/4.txt": "He has gout.",
  "in/5.csv": Papa.unparse(notes(count, "l").map(({ id, text }) => ({ NOTE_ID: id, LINE: 1, NOTE_TEXT: text }))),
});

const classify = (cwd, ...args) => chartsift(["classify", "in", ...args], { cwd });
const bytesOf = (cwd, name) => readFileSync(join(cwd, name));

/** The kernel refuses writes past the limit, as it does on a full disk. */
const withDiskFullAt = (bytes, cwd, ...args) =>
  spawnSync(
    "sh",
    ["-c", `ulimit -f ${Math.ceil(bytes / 512)}; exec "$@"`, "sh", process.execPath, CLI, "classify", "in", ...args],
    {
      cwd,
      encoding: "utf8",
    },
  );

test.each(["csv", "jsonl"])("%s: workers, and a disk that fills again and again, change no byte", (format) => {
  const cwd = scratch(mixedInputs(2000));
  expect(classify(cwd, "-o", `whole.${format}`, "--workers", "1").status).toBe(3);
  const whole = bytesOf(cwd, `whole.${format}`);
  const output = `out.${format}`;
  for (const share of [0.1, 0.4, 0.6, 0.9]) {
    const { status, stderr } = withDiskFullAt(whole.length * share, cwd, "-o", output, "--resume");
    expect([status, stderr]).toEqual([1, expect.stringMatching(/cannot write out.*--resume/)]);
    expect(existsSync(join(cwd, output))).toBe(false);
  }
  const last = classify(cwd, "-o", output, "--resume", "--workers", "3");
  expect(last.stderr).toMatch(/8001 notes labelled, 1 unread \(\d{4} done by an earlier run\)/);
  expect(bytesOf(cwd, output).equals(whole)).toBe(true);
  expect(bytesOf(cwd, `${output}.run.json`).toString()).toBe(bytesOf(cwd, `whole.${format}.run.json`).toString());
  expect(readdirSync(cwd)).toHaveLength(5);
});

test.each(["SIGKILL", "SIGINT"])(
  "after %s the earlier output stands, and --resume finishes the new one",
  async (signal) => {
    const cwd = scratch({ "in/n.jsonl": toJsonLines(notes(12_000)), "out.csv": "earlier" });
    const child = startChartsift(["classify", "in", "-o", "out.csv", "--workers", "1"], { cwd });
    const closed = once(child, "close");
    while (!existsSync(join(cwd, "out.csv.checkpoint"))) await setTimeout(2);
    child.kill(signal);
    expect((await closed)[1]).toBe(signal);
    expect(bytesOf(cwd, "out.csv").toString()).toBe("earlier");

    appendFileSync(join(cwd, "out.csv.partial"), "half a ro");
    expect(classify(cwd, "-o", "out.csv", "--resume")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("earlier run"),
    });
    expect(bytesOf(cwd, "out.csv").toString() === classify(cwd, "--format", "csv").stdout).toBe(true);
  },
);

test("--resume refuses other options or inputs, and loses nothing by it", () => {
  const cwd = scratch({ "in/n.jsonl": toJsonLines(notes(2000)), "own.yaml": "copd:\n  terms: [COPD]\n" });
  withDiskFullAt(500_000, cwd, "-o", "out.csv");
  const partial = bytesOf(cwd, "out.csv.partial");
  const refusal = (what) => ({ status: 1, stdout: "", stderr: expect.stringContaining(`${what} have changed`) });
  expect(classify(cwd, "-o", "out.csv", "--resume", "--tasks", "gout")).toEqual(refusal("options"));
  expect(classify(cwd, "-o", "out.csv", "--resume", "--phenotypes", "own.yaml")).toEqual(refusal("phenotypes"));
  appendFileSync(join(cwd, "in/n.jsonl"), "\n");
  expect(classify(cwd, "-o", "out.csv", "--resume")).toEqual(refusal("inputs"));
  expect(bytesOf(cwd, "out.csv.partial").equals(partial)).toBe(true);
});

test("--resume succeeds on a run that had not begun, had finished, or has lost its files", () => {
  const cwd = scratch({ "in/n.jsonl": toJsonLines(notes(2000)) });
  const output = join(cwd, "out.csv");
  expect(classify(cwd, "-o", output, "--resume").status).toBe(0);
  const [whole, { mtimeMs }] = [readFileSync(output), statSync(output)];
  expect(classify(cwd, "-o", output, "--resume")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("2000 notes"),
  });
  expect(statSync(output).mtimeMs).toBe(mtimeMs);
  expect(classify(cwd, "-o", output, "--resume", "--details").status).toBe(1);

  rmSync(output);
  withDiskFullAt(500_000, cwd, "-o", output);
  truncateSync(`${output}.partial`, 10);
  expect(classify(cwd, "-o", output, "--resume").status).toBe(0);
  expect(readFileSync(output).equals(whole)).toBe(true);
});

test("a format that cannot be resumed appears whole or not at all", () => {
  const cwd = scratch({ "in/n.jsonl": toJsonLines(notes(2000)) });
  expect(withDiskFullAt(100_000, cwd, "-o", "out.json").status).toBe(1);
  expect(readdirSync(cwd)).toEqual(["in"]);
  expect(classify(cwd, "-o", "out.json", "--resume", "--workers", "2").status).toBe(0);
  expect(JSON.parse(bytesOf(cwd, "out.json").toString())).toHaveLength(2000);
});

test("pieces can start at any record, not only where a piece once ended", async () => {
  const inputs = await findInputs([join(scratch(mixedInputs(2000)), "in/1.jsonl")]);
  const { value } = await piecesOf(inputs, {}, { input: 0, records: 777 }).next();
  expect(Buffer.from(value.piece.block.bytes).toString()).toMatch(/^\{"id":"j777"/);
  expect(value.piece.block.lines[0]).toBe(778);
});

// Written by release 0.1.0. Only their fingerprint is replaced, as it stands for the files and rules of that day.
describe("side files of version 1", () => {
  const resume = (cwd, output) => classify(cwd, "--tasks", "gout", "-o", output, "--resume");
  function folderWith(name, files) {
    const inputs = Array.from({ length: 300 }, (_, n) => [`in/${100 + n}.txt`, n % 2 ? "He has gout." : "Well."]);
    const cwd = scratch({ ...Object.fromEntries(inputs), ...files });
    resume(cwd, "now.csv");
    const { fingerprint } = JSON.parse(bytesOf(cwd, "now.csv.run.json").toString());
    const stored = JSON.parse(readFileSync(new URL(`../fixtures/run-v1/${name}`, import.meta.url), "utf8"));
    writeFileSync(join(cwd, name), JSON.stringify({ ...stored, fingerprint }));
    return cwd;
  }

  test("a checkpoint is taken up", () => {
    const cwd = folderWith("out.csv.checkpoint", { "out.csv.partial": "x".repeat(7000) });
    expect(resume(cwd, "out.csv").stderr).toContain("300 notes labelled, 0 unread (200 done by an earlier run)");
    expect(bytesOf(cwd, "out.csv").toString()).toMatch(/^x{6579}300,/);
  });

  test("a run record shows that the run had finished", () => {
    const cwd = folderWith("done.csv.run.json", { "done.csv": "x".repeat(263) });
    expect(resume(cwd, "done.csv")).toMatchObject({ status: 3, stderr: expect.stringContaining("1 note labelled") });
  });
});
