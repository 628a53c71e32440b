/** Short of memory, a run says so, and loses only what did not fit. */
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI, chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";
import { parquet } from "../helpers/containers.js";

test.each(["1", "2"])("a note that fills the heap costs only itself, with %s workers", (workers) => {
  const texts = ["Gout.", "No gout. ".repeat(1_500_000), "Asthma."];
  const cwd = scratch({ "n.jsonl": toJsonLines(texts.map((text, id) => ({ id, text }))) });
  const env = { NODE_OPTIONS: "--max-old-space-size=96" };
  const { status, stdout } = chartsift(["classify", "n.jsonl", "--workers", workers], { cwd, env });
  expect(fromJsonLines(stdout)).toMatchObject([
    { labels: { gout: "present" } },
    { id: "1", error: expect.stringContaining("not enough memory") },
    { labels: { asthma: "present" } },
  ]);
  expect(status).toBe(3);
});

test.runIf(process.platform === "linux")("a good Parquet file is not called damaged under ulimit -v", () => {
  const cwd = scratch({ "n.parquet": parquet([{ id: "1", text: "Gout." }]) });
  const script = 'ulimit -v 4000000; exec "$0" "$1" classify n.parquet';
  const { stdout } = spawnSync("sh", ["-c", script, process.execPath, CLI], { cwd, encoding: "utf8" });
  const [{ error, labels }] = fromJsonLines(stdout);
  // A Node.js that reserves less for WebAssembly reads it.
  expect(error ?? labels.gout).toMatch(/not enough memory|^present$/);
});
