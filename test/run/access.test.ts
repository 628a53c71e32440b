/** No output is readable by more people than its inputs. */
import { once } from "node:events";
import { chmodSync, chownSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { accessOf } from "../../src/io/write/access.js";
import { chartsift, scratch, startChartsift, toJsonLines } from "../helpers/cli.js";

const NOTES = toJsonLines([{ id: "1", patient: "p", text: "Smokes." }]);
const LABELS = "id,smoking\n1,current\n";

function site(modes) {
  const cwd = scratch({ "a.jsonl": NOTES, "b.jsonl": NOTES, "a.csv": LABELS, "b.csv": LABELS });
  for (const [name, mode] of Object.entries(modes)) chmodSync(join(cwd, name), mode);
  const run = (line) => expect(chartsift(line.split(" "), { cwd, input: NOTES }).status).toBe(0);
  return { cwd, run, modeOf: (name) => statSync(join(cwd, name)).mode & 0o777 };
}

test.each([
  ["classify a.jsonl b.jsonl -o out.csv", "out.csv out.csv.run.json"],
  ["classify a.jsonl --by patient -o out.csv", "out.csv"],
  ["train a.jsonl --labels b.csv --system smoking/aramaki -o out", "out"],
  ["evaluate a.csv b.csv --report out.html", "out.html"],
  ["agree a.csv b.csv --merge out.csv", "out.csv"],
])("%s", (line, outputs) => {
  const { run, modeOf } = site({ "a.jsonl": 0o440, "a.csv": 0o640, "b.jsonl": 0o644, "b.csv": 0o644 });
  run(line);
  for (const name of outputs.split(" ")) expect(modeOf(name)).toBe(0o640 & ~process.umask());
});

test("what comes from a pipe is the owner's, even over a file that was not", () => {
  const { run, modeOf } = site({ "a.csv": 0o644 });
  run("classify - -o a.csv");
  expect(modeOf("a.csv")).toBe(0o600);
});

test("the rights of two different groups are nobody's", async () => {
  const inputs = [1, 2].map((group) => ({ access: { mode: 0o640, group } }));
  expect(await accessOf(inputs)).toEqual({ mode: 0o600 });
});

test.runIf(process.getuid?.() === 0)("an output takes its input's group", () => {
  const { cwd, run } = site({ "a.jsonl": 0o640 });
  chownSync(join(cwd, "a.jsonl"), 0, 4242);
  run("classify a.jsonl -o out.csv");
  expect(statSync(join(cwd, "out.csv")).gid).toBe(4242);
});

test("a run that cannot be resumed leaves nothing behind when it is stopped", async () => {
  const cwd = scratch();
  const child = startChartsift(["classify", "-", "-o", "out.csv"], { cwd });
  child.stdin.write(NOTES);
  await vi.waitUntil(() => existsSync(join(cwd, "out.csv.partial")), { timeout: 30_000 });
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([null, "SIGTERM"]);
  expect(readdirSync(cwd)).toEqual([]);
});
