/** Exports that are easily misread, each with its right result. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { chartsift, fromJsonLines } from "../helpers/cli.js";

const cwd = fileURLToPath(new URL("../fixtures/table-faults/", import.meta.url));

test.each(fromJsonLines(readFileSync(`${cwd}expected.jsonl`, "utf8")))(
  "$kind",
  ({ inputs, flags = [], expect: wanted }) => {
    const { stdout, status } = chartsift(["classify", ...inputs, ...flags, "--format", "jsonl"], { cwd });
    expect(fromJsonLines(stdout).flatMap(({ labels }) => labels ?? [])).toMatchObject(wanted);
    if (wanted.length === 0) expect(status).toBe(3);
  },
);
