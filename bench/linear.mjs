// How the engine's time grows on notes that repeat one thing: four times the text should take four times as long.
// Usage: node bench/linear.mjs [--kilobytes N] [NAME...]
import { parseArgs } from "node:util";
import { classify } from "../dist/index.js";
import { PATHOLOGICAL, pathologicalNote } from "./pathological-notes.mjs";

const { values, positionals } = parseArgs({
  options: { kilobytes: { type: "string", default: "1000" } },
  allowPositionals: true,
});
const size = 1000 * Number(values.kilobytes);
/** Halfway, as a ratio, between linear and quadratic growth. */
const MOST_GROWTH = 8;
/** A shorter time is mostly noise. */
const SHORTEST_MS = 5;

/** Processor time, which other programs disturb less than they do the clock's. */
function milliseconds(text) {
  const times = [1, 2].map(() => {
    const before = process.cpuUsage();
    classify(text);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

console.log(`${"note".padEnd(24)}        ms   against a quarter of it`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PATHOLOGICAL)) {
  const [quarter, whole] = [size / 4, size].map((part) => milliseconds(pathologicalNote(PATHOLOGICAL[name], part)));
  const growth = whole / Math.max(quarter, SHORTEST_MS);
  console.log(`${name.padEnd(24)} ${whole.toFixed(0).padStart(9)}   ${growth.toFixed(1)}x`);
  if (growth > MOST_GROWTH) process.exitCode = 1;
}
