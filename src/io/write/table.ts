/** A table for people: one entry a note, with only what the note says. */

import { patientTitle } from "../../core/note.js";
import { namesOf, type Task } from "../../core/tasks.js";
import { printable, wrap } from "./terminal.js";
import type { FileWriter, Outcome, WriteContext } from "./types.js";

/** Column widths come from this many rows, so that the table can be streamed. */
const ROWS_AT_ONCE = 200;
const MAX_CELL_WIDTH = 40;
const MIN_FINDINGS_WIDTH = 40;
const GAP = "  ";

export function createWriter({ catalog: { tasks }, options }: WriteContext): FileWriter {
  const columned = namesOf(tasks.filter(({ kind }) => kind === "habit" || kind === "screening"));
  const header = ["id", ...(options.keep ?? []), ...columned];
  const cellsOf = ({ result, kept }: Outcome) => [
    (result.id === result.patient ? patientTitle(result) : result.id) ?? "",
    ...(options.keep ?? []).map((_, at) => kept?.[at] ?? ""),
    ...columned.map((task) => ("labels" in result ? (result.labels[task] ?? "-") : "-")),
  ];
  let widths: number[] | undefined;

  function lines(cells: string[], findings: string[], columns: number[]): string {
    const left = cells.map((cell, at) => printable(cell).padEnd(columns[at]) + GAP).join("");
    const indent = columns.reduce((sum, width) => sum + width + GAP.length, 0);
    const room = Math.max(MIN_FINDINGS_WIDTH, (process.stdout.columns || 100) - indent);
    const right = findings.flatMap((finding) => wrap(printable(finding), room));
    return `${`${left}${right.join(`\n${" ".repeat(indent)}`)}`.trimEnd()}\n`;
  }

  function page(outcomes: Outcome[]): string {
    const rows = outcomes.map(cellsOf);
    const first = widths === undefined;
    widths ??= header.map((_, at) =>
      Math.min(MAX_CELL_WIDTH, Math.max(...[header, ...rows].map((row) => row[at].length))),
    );
    const columns = widths;
    const entries = outcomes.map(({ result }, at) => lines(rows[at], findingsOf(result, tasks), columns));
    return (first ? lines(header, ["findings"], columns) : "") + entries.join("");
  }

  return {
    async *file(outcomes) {
      const waiting: Outcome[] = [];
      for await (const outcome of outcomes) if (waiting.push(outcome) === ROWS_AT_ONCE) yield page(waiting.splice(0));
      yield page(waiting);
    },
  };
}

function findingsOf(result: Outcome["result"], tasks: readonly Task[]): string[] {
  if ("error" in result) return [`error: ${result.error}`];
  if ("withdrawn" in result) return [`withdrawn: ${result.withdrawn}`];
  const { labels, basis, facts, missing = {} } = result;
  if (Object.keys(labels).length === 0) return ["no note to go on"];
  const stated = (label: string) =>
    namesOf(tasks.filter(({ name, kind }) => kind === "disease" && labels[name] === label));
  const own = namesOf(tasks.filter(({ name, kind, silent }) => kind === "classes" && labels[name] !== silent));
  const inferred = tasks.flatMap(({ name: task, kind, silent, stated: disease = task }) => {
    if (kind !== "intuitive" || labels[task] === silent || labels[task] === labels[disease]) return [];
    const notes = [basis[task], labels[task] === "questionable" && "questionable"].filter(Boolean).join(", ");
    return [notes ? `${disease} (${notes})` : disease];
  });
  const groups = {
    present: stated("present"),
    inferred,
    questionable: stated("questionable"),
    absent: stated("absent"),
    labels: own.map((task) => `${task}=${labels[task]}`),
    missing: Object.values(missing).flat(),
    facts: Object.entries(facts).map(([fact, value]) => `${fact}=${value}`),
  };
  return Object.entries(groups).flatMap(([name, items]) => (items.length > 0 ? [`${name}: ${items.join(", ")}`] : []));
}
