/** Table 1: what a cohort is like, in all and by group. */
import { UsageError } from "../core/errors.js";
import type { TaskKind } from "../core/tasks.js";
import { chooseTasks } from "../evaluate/grid.js";
import { sum } from "../evaluate/stats/confusion.js";
import { filled, numberIn } from "./cells.js";
import { largestDifference, meanDifference, type Spread, shareDifference, spreadOf } from "./stats.js";
import type { Cohort, Member } from "./types.js";

const MAX_GROUPS = 20;
const MAX_LEVELS = 50;
export const NO_VALUE = "(no value)";

export interface Headcount {
  /** Those with labels. All figures are of these. */
  patients: number;
  without_notes: number;
  errors: number;
}

export interface Share {
  count: number;
  /** Of the patients that have any value. Null if none has. */
  share: number | null;
}

/** `groups` are in the order of the table's own. `smd` is the standardised difference between them. */
export interface Levels {
  title: string;
  kind?: TaskKind;
  n: number;
  smd: number | null;
  levels: (Share & { label: string; smd: number | null; groups: Share[] })[];
}

export interface Numbers extends Spread {
  title: string;
  smd: number | null;
  groups: (Spread | null)[];
}

export interface TableOne extends Headcount {
  name: string;
  group: string | null;
  groups: (Headcount & { name: string })[];
  columns: Record<string, Levels | Numbers>;
  facts: Record<string, Numbers>;
  tasks: Record<string, Levels>;
}

export interface TableOptions {
  group?: string;
  tasks?: readonly string[];
  titleOf: (name: string) => string;
}

/** The rows of the labelled patients: of all, and of each group. */
interface Rows {
  all: number[];
  groups: number[][];
  /** The groups that are compared come first. Patients without one are shown, and compared with none. */
  compared: number;
}

export function tableOne(cohort: Cohort, { group, tasks, titleOf }: TableOptions): TableOne {
  const { members } = cohort;
  const cells = members.map((member) => member.group);
  const { names, levelAt } =
    group === undefined ? { names: [], levelAt: () => -1 } : levelsOf(cells, group, MAX_GROUPS);
  const everyRow = [...members.keys()];
  const rowsByGroup = names.map((_, level) => everyRow.filter((row) => levelAt(row) === level));
  const ungrouped = group === undefined ? [] : everyRow.filter((row) => levelAt(row) < 0);
  if (ungrouped.some((row) => members[row].status !== "error")) rowsByGroup.push(ungrouped);
  const labelled = (some: number[]) => some.filter((row) => members[row].status === "labelled");
  const rows: Rows = { all: labelled(everyRow), groups: rowsByGroup.map(labelled), compared: names.length };

  const wanted = chooseTasks(
    cohort.tasks.map(({ task }) => task.name),
    tasks,
    cohort.name,
  );
  const taskEntries = cohort.tasks
    .filter(({ task }) => wanted.includes(task.name))
    .map(({ task, labels }) => {
      const levels = labels.labels.map((label) => task.labels.indexOf(label ?? ""));
      const counted = countLevels(rows, task.labels, (row) => levels[labels.codeAt(row)]);
      // A disease is one line of the table: present against all else.
      const present = task.kind === "disease" || task.kind === "intuitive" ? counted.levels[0] : counted;
      return [task.name, { title: titleOf(task.name), kind: task.kind, ...counted, smd: present.smd }] as const;
    });
  return {
    name: cohort.name,
    ...headcount(members),
    group: group ?? null,
    groups: rowsByGroup.map((some, at) => ({
      name: names[at] ?? NO_VALUE,
      ...headcount(some.map((row) => members[row])),
    })),
    columns: Object.fromEntries(
      [...cohort.columns].map(([name, values]) => [name, describeColumn(rows, name, values)]),
    ),
    facts: Object.fromEntries(
      [...cohort.facts].flatMap(([name, values]) => {
        const numbers = summarise(rows, titleOf(name), values);
        return numbers ? [[name, numbers]] : [];
      }),
    ),
    tasks: Object.fromEntries(taskEntries),
  };
}

function headcount(members: readonly Member[]): Headcount {
  const having = (wanted: Member["status"]) => members.reduce((n, { status }) => n + Number(status === wanted), 0);
  return { patients: having("labelled"), without_notes: having("without_notes"), errors: having("error") };
}

/** A column's distinct values, in order. Letter case, the form of its characters and a closing full stop make no other value. */
function levelsOf(cells: readonly string[], column: string, most: number) {
  const keyOf = new Map<string, string>();
  const spellings = new Map<string, string>();
  for (const cell of new Set(cells)) {
    const key = filled(cell).normalize("NFKC").toLowerCase().replace(/\.$/, "");
    keyOf.set(cell, key);
    if (key && !spellings.has(key)) spellings.set(key, cell);
    if (spellings.size > most) throw new UsageError(`the column ${column} has over ${most} different values`);
  }
  const keys = [...spellings.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);
  const levels = Int8Array.from(cells, (cell) => keys.indexOf(keyOf.get(cell) ?? ""));
  return { names: keys.map((key) => spellings.get(key) as string), levelAt: (row: number) => levels[row] };
}

/** Numbers with more than two values get a median, and anything else a count for each value. */
function describeColumn(rows: Rows, title: string, cells: readonly string[]): Levels | Numbers {
  const values = cells.map((cell) => (filled(cell) ? numberIn(cell) : undefined));
  const isNumeric = !values.some(Number.isNaN) && new Set(values).add(undefined).size > 3;
  const numbers = isNumeric && summarise(rows, title, values);
  if (numbers) return numbers;
  const { names, levelAt } = levelsOf(cells, title, MAX_LEVELS);
  return { title, ...countLevels(rows, names, levelAt) };
}

function countLevels(rows: Rows, labels: readonly string[], levelAt: (row: number) => number): Omit<Levels, "title"> {
  const countsIn = (some: number[]) => {
    const counts = labels.map(() => 0);
    for (const row of some) if (levelAt(row) >= 0) counts[levelAt(row)]++;
    return counts;
  };
  const [all, groups] = [countsIn(rows.all), rows.groups.map(countsIn)];
  const compared = groups.slice(0, rows.compared).filter((counts) => sum(counts) > 0);
  const shareIn = (counts: number[], at: number) => ({
    count: counts[at],
    share: sum(counts) > 0 ? counts[at] / sum(counts) : null,
  });
  const levels = labels.map((label, at) => {
    const againstRest = compared.map((counts) => [counts[at], sum(counts) - counts[at]]);
    const smd = largestDifference(againstRest, shareDifference);
    return { label, ...shareIn(all, at), smd, groups: groups.map((counts) => shareIn(counts, at)) };
  });
  return { n: sum(all), smd: largestDifference(compared, shareDifference), levels };
}

function summarise(rows: Rows, title: string, values: readonly (number | undefined)[]): Numbers | undefined {
  const spreadIn = (some: number[]) => spreadOf(some.map((row) => values[row]).filter((value) => value !== undefined));
  const [all, groups] = [spreadIn(rows.all), rows.groups.map(spreadIn)];
  const compared = groups.slice(0, rows.compared).filter((spread) => spread !== null);
  return all ? { title, ...all, smd: largestDifference(compared, meanDifference), groups } : undefined;
}
