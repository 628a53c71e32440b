// Times whole processes, from start to exit.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const here = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const CLI = here("../dist/cli/main.js");
export const canPin = spawnSync("taskset", ["--version"]).status === 0;

/** The first cores that this process may use. */
function cores(count) {
  const ranges = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync("/proc/self/status", "utf8"))[1].split(",");
  const all = ranges.flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, at) => first + at);
  });
  return all.slice(0, count).join(",");
}

function node(args, coreCount) {
  return canPin && coreCount
    ? ["taskset", ["-c", cores(coreCount), process.execPath, ...args]]
    : [process.execPath, args];
}

export function seconds(args, coreCount) {
  const started = performance.now();
  const { status, stderr } = spawnSync(...node(args, coreCount), { stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return (performance.now() - started) / 1000;
}

/** The processor time of all of a run's threads, in seconds, and its peak memory. */
export function usage(args, coreCount) {
  const { status, stderr, output } = spawnSync(
    ...node(["--require", here("peak-memory.cjs"), "--require", here("processor-time.cjs"), ...args], coreCount),
    {
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    },
  );
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return { megabytes: (Number(output[3]) * 1024) / 1e6, processor: Number(output[4]) / 1e6 };
}

/** Other programs disturb this less than they do the time on the clock. */
export const processorSeconds = (args, coreCount) => usage(args, coreCount).processor;

/** The best time of each named run. They take turns, so that a busy spell of the machine hits them all alike. */
export function bestOf(rounds, runs) {
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(runs)) best[name] = Math.min(best[name] ?? Infinity, run());
  }
  return best;
}

/** Classifies `count` notes on two workers. Gives the peak memory, and the seconds that each tenth of the notes took. */
export async function longRun(file, count) {
  const args = ["--require", here("peak-memory.cjs"), CLI, "classify", file, "--format", "csv", "--workers", "2", "-q"];
  const child = spawn(...node(args, 2), { stdio: ["ignore", "pipe", "inherit", "pipe"] });
  const marks = [performance.now()];
  let rows = -1;
  child.stdout.on("data", (chunk) => {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) {
      if (++rows > 0 && rows % (count / 10) === 0) marks.push(performance.now());
    }
  });
  const [kilobytes, [status]] = await Promise.all([text(child.stdio[3]), once(child, "close")]);
  if (status !== 0 || rows !== count)
    throw new Error(`the long run gave ${rows} rows of ${count}, and status ${status}`);
  return {
    megabytes: (Number(kilobytes) * 1024) / 1e6,
    tenths: marks.slice(1).map((mark, at) => (mark - marks[at]) / 1000),
  };
}
