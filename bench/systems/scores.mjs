// Cross-validates every system and variant.
import { dirname, join } from "node:path";
import { corpus } from "../notes.mjs";
import { chartsift, markdownTable } from "./tools.mjs";

/** How much macro F a system must add to the commonest label's. */
const MARGIN = 0.05;
const MAX_MINUTES = 10;
const GROUPS = ["smoking", "textual", "intuitive"];

export function scores() {
  const quotes = join(dirname(corpus.notes), "quotes.jsonl");
  const flags = ["--labels", corpus.labels, "--evidence", quotes, "--variants", "--json"];
  const started = performance.now();
  const { runs } = JSON.parse(chartsift(["compare", corpus.notes, ...flags], "inherit"));
  const minutes = (performance.now() - started) / 60_000;
  return {
    markdown: table(runs),
    misses: [...underFloor(runs), ...(minutes < MAX_MINUTES ? [] : [`it took over ${MAX_MINUTES} minutes`])],
  };
}

/** Macro F of each system, without its variants: those that answer every group first, and then the best first. */
function table(runs) {
  const cell = (score) => {
    const { low, high } = score.intervals.macro;
    return `${score.macro.f1.toFixed(3)} (${low.toFixed(2)}–${high.toFixed(2)})`;
  };
  const rank = ({ groups: { smoking, textual } }) =>
    (smoking && textual ? 0 : smoking ? 2 : 4) - (smoking ?? textual).macro.f1;
  const rows = runs
    .filter(({ name }) => !name.includes(":"))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ name, groups }) => [`\`${name}\``, ...GROUPS.map((group) => (groups[group] ? cell(groups[group]) : ""))]);
  return markdownTable(["system", ...GROUPS], rows);
}

function* underFloor(runs) {
  const macroF = (name, group) => runs.find((run) => run.name === name).groups[group].macro.f1;
  for (const { name, groups } of runs.filter((run) => run.name !== "commonest")) {
    for (const group of Object.keys(groups)) {
      const floor = name === "ensemble" ? macroF("rules", group) : macroF("commonest", group) + MARGIN;
      const score = macroF(name, group);
      if (score < floor) yield `${name} scores ${score.toFixed(4)} on ${group}, under ${floor.toFixed(4)}`;
    }
  }
}
