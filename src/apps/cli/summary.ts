/** The closing summary of a run. */
import { INTUITIVE_LABELS as intuitive, TEXTUAL_LABELS as textual } from "../../core/labels.js";
import { type Task, twinOf } from "../../core/tasks.js";
import { printable } from "../../io/write/terminal.js";
import type { Summary } from "../../run/run.js";
import type { GroupTally } from "../../run/tally.js";
import { EXIT } from "./exit.js";

const SKIPPED_NAMED = 50;

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Prints the summary, and sets the exit status. */
export function closeRun(summary: Summary, quiet = false): void {
  const { tally } = summary;
  const report = quiet ? problemLines(tally).join("\n") : formatSummary(summary, process.uptime());
  if (report) console.error(report);
  if (tally.unread > 0 || Object.keys(tally.groups?.errors ?? {}).length > 0) process.exitCode = EXIT.someUnread;
}

function formatSummary({ catalog: { tasks }, tally, carried }: Summary, seconds: number): string {
  const { labelled, unread, groups } = tally;
  const withdrawn = tally.withdrawn ? `, ${tally.withdrawn} withdrawn` : "";
  const earlier = carried > 0 ? ` (${carried} done by an earlier run)` : "";
  const lines = [
    ...((groups?.answered ?? labelled) > 0 ? [...labelCounts(tasks, (groups ?? tally).labels), ""] : []),
    `${counted(labelled, "note")} labelled, ${unread} unread${withdrawn}${earlier}, in ${seconds.toFixed(1)} s.`,
    ...(groups ? groupLines(groups) : []),
  ];
  return [...lines, ...problemLines(tally)].join("\n");
}

function groupLines({ by, answered, withoutNotes, leftOut, replaced, undated }: GroupTally): string[] {
  const reasons = Object.entries(leftOut).flatMap(([why, count]) =>
    count > 0 ? `${count} ${why.replace("_", " ")}` : [],
  );
  return [
    `Combined into ${counted(answered + withoutNotes, by)}${answered > 0 ? `; the label counts are of ${by}s` : ""}.`,
    reasons.length > 0 && `Notes left out: ${reasons.join(", ")}.`,
    !!undated && `With no date, so counted as the oldest: ${counted(undated, "note")}. --date-column names the dates.`,
    withoutNotes > 0 && `With no note to go on, so with no labels: ${counted(withoutNotes, by)}.`,
    !!replaced && `Replaced by a later note with the same patient and id: ${counted(replaced, "note")}.`,
  ].filter((line) => line !== false);
}

function problemLines({ unread, errors, skipped, groups }: Summary["tally"]): string[] {
  const lines = errors.map((error) => `Unread: ${error}`);
  if (unread > errors.length) lines.push(`Unread: ${unread - errors.length} more; each has a row with its error.`);
  for (const [error, rows] of Object.entries(groups?.errors ?? {}))
    lines.push(`${counted(rows, "error row")}: ${error}.`);
  if (groups?.answered === 0 && groups.errors[`the note has no ${groups.by}`])
    lines.push(`No note has its ${groups.by}: --${groups.by}-column names a column, and --path-pattern a folder.`);
  if (groups?.errors[`the note has no ${groups.by}`])
    lines.push(
      `A mark such as NULL or #N/A names no ${groups.by}, nor does an id that Excel rounded, such as 1.23457E+11.`,
    );
  for (const { name, reason } of skipped.slice(0, SKIPPED_NAMED)) lines.push(`Skipped ${name}: ${reason}`);
  if (skipped.length > SKIPPED_NAMED) {
    lines.push(
      `Skipped ${counted(skipped.length - SKIPPED_NAMED, "more file")}; with -o, the run record names them all.`,
    );
  }
  return lines.map(printable);
}

/** A grid of the diseases, with the textual and the intuitive labels side by side, under a line for each other task. */
function labelCounts(tasks: readonly Task[], labels: Record<string, number>[]): string[] {
  const countsOf = (task: string | undefined, names: readonly string[]) => {
    const counts = labels[tasks.findIndex(({ name }) => name === task)];
    return names.map((label) => (counts ? String(counts[label] ?? 0) : "-"));
  };
  const inGrid = ({ kind }: Task) => kind === "disease" || kind === "intuitive";
  const lines = tasks
    .filter((task) => !inGrid(task))
    .map(({ name, labels: names }) => {
      const counts = countsOf(name, names).map((count, at) => `${names[at]} ${count}`);
      return printable(`${name}: ${counts.join(", ")}`);
    });
  const diseases = new Set(tasks.filter(inGrid).map(({ name, stated }) => stated ?? name));
  if (diseases.size === 0) return lines;

  const grid = [
    ["", ...textual, ...intuitive],
    ...[...diseases].map((name) => [
      name,
      ...countsOf(name, textual),
      ...countsOf(twinOf(tasks, name)?.name, intuitive),
    ]),
  ];
  const widths = grid[0].map((_, at) => Math.max(...grid.map((row) => row[at].length)));
  const bar = 1 + textual.length;
  const line = (row: string[]) =>
    row
      .map((cell, at) => (at === 0 ? cell.padEnd(widths[0]) : `${at === bar ? "| " : ""}${cell.padStart(widths[at])}`))
      .join(" ");
  const rows = grid.map(line);
  const title = `${`${" ".repeat(widths[0])} textual`.padEnd(rows[0].indexOf("|"))}| intuitive`;
  return [...lines, title, ...rows];
}
