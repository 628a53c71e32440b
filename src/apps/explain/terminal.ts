/** A note and its result, for reading in a terminal. */

import type { Evidence, Result } from "../../core/result.js";
import { type Catalog, type Task, twinOf } from "../../core/tasks.js";
import { printable } from "../../io/write/terminal.js";
import { type Mark, type MarkKind, piecesOf } from "./marks.js";
import { BASIS, boundsInWords, doubtsInWords, remarksOn } from "./words.js";

/** The terminal's codes for each highlight. Brackets and tags say the same without colour. */
const STYLES: Record<MarkKind, string> = {
  affirmed: "1;32",
  negated: "1;31",
  uncertain: "1;33",
  aside: "2",
  fact: "36",
  cue: "4",
  heading: "1",
};

type Paint = (kind: MarkKind, text: string) => string;

export const LEGEND = "[mention]  [mention|what modifies it]  {cue}";

export function explanation(text: string, result: Result, catalog: Catalog, colour: boolean): string {
  const paint: Paint = (kind, words) => (colour ? `\x1b[${STYLES[kind]}m${words}\x1b[0m` : words);
  const title = [result.id, result.patient, result.date, result.type].filter((field) => field !== undefined);
  const note = piecesOf(text, result.evidence, catalog)
    .map(({ start, end, mark }) => highlighted(keepingLines(text.slice(start, end)), mark, paint))
    .join("");
  const blocks = [
    paint("heading", printable(title.join("  "))),
    note.trimEnd(),
    reasons(result, catalog, paint).join("\n"),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

const keepingLines = (text: string): string =>
  text
    .split(/\r\n|[\r\n]/)
    .map(printable)
    .join("\n");

function highlighted(words: string, mark: Mark | undefined, paint: Paint): string {
  if (!mark) return words;
  if (mark.kind === "heading") return paint("heading", words);
  if (mark.kind === "cue") return paint("cue", `{${words}}`);
  const tag = mark.tag ?? (mark.kind === "aside" ? "set aside" : undefined);
  return paint(mark.kind, tag ? `[${words}|${tag}]` : `[${words}]`);
}

function reasons(result: Result, catalog: Catalog, paint: Paint): string[] {
  const { labels, basis, confidence, doubts, facts, bounds, evidence } = result;
  const evidenceOf = (task: string): Evidence[] => evidence.filter((item) => item.task === task);
  const lines: string[] = [];
  let silent = 0;
  for (const { name: task, stated } of inPairs(catalog.tasks)) {
    const own = evidenceOf(task);
    const follows = stated !== undefined && basis[task] === "stated" && stated in labels;
    if (basis[task] === undefined && own.length === 0) {
      silent++;
      continue;
    }
    const why = follows ? "Follows the text" : (BASIS[basis[task]] ?? "All that was found is set aside");
    const sureness = confidence[task] === undefined ? "" : `; confidence ${confidence[task].toFixed(2)}`;
    lines.push(`${paint("heading", `${task}: ${labels[task]}`)}  (${why}${sureness})`);
    if (doubts && Object.hasOwn(doubts, task)) lines.push(`  In doubt: ${doubtsInWords(doubts[task])}`);
    lines.push(...own.map(evidenceLine));
  }
  for (const { name: fact, unit = "" } of catalog.facts) {
    const value = facts[fact] ?? (bounds?.[fact] && boundsInWords(bounds[fact]));
    if (value === undefined) continue;
    lines.push(paint("fact", `${fact}: ${value}${unit}`), ...evidenceOf(fact).map(evidenceLine));
  }
  if (silent > 0)
    lines.push(`Nothing was found for ${silent} ${lines.length > 0 ? "other " : ""}task${silent > 1 ? "s" : ""}.`);
  return lines;
}

/** Each disease's intuitive task straight after its textual one. */
function inPairs(tasks: readonly Task[]): Task[] {
  return [...new Set(tasks.flatMap((task) => [task, twinOf(tasks, task.name) ?? task]))];
}

function evidenceLine(evidence: Evidence): string {
  const { text, rule, section } = evidence;
  const remarks = [`rule ${rule}`, ...(section ? [`in ${section}`] : []), ...remarksOn(evidence)];
  const setAside = !evidence.used && !remarks.some((remark) => remark.startsWith("set aside"));
  return printable(`  “${text}”  ${[...remarks, ...(setAside ? ["set aside"] : [])].join(", ")}`).replace(
    /(?<=\S) {3,}/g,
    " ",
  );
}
