// Small messages and documents that are easy to misread, each with its right result.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { chartsift, fromJsonLines } from "../helpers/cli.js";

const cwd = fileURLToPath(new URL("../fixtures/faults", import.meta.url));

test.each(fromJsonLines(readFileSync(`${cwd}/messages.jsonl`, "utf8")))("$kind: $inputs.0", (fault) => {
  const { status, stdout } = chartsift(["classify", ...fault.inputs, ...(fault.flags ?? [])], { cwd });
  expect(fromJsonLines(stdout).flatMap(({ labels }) => labels ?? [])).toMatchObject(fault.expect);
  expect(status).toBe(fault.expect.length > 0 ? 0 : 3);
});
