/** What can be said only of several runs: which differ, how alike they are, and what none gets right. */
import { byGroup, type GridTask } from "./grid.js";
import { agreementOf, pool } from "./stats/confusion.js";
import { crossCount, UNJUDGED } from "./stats/pairs.js";
import { zTest } from "./stats/proportions.js";
import { type RandomizationOptions, randomize } from "./stats/randomization.js";
import type { Average } from "./stats/score.js";

export interface Difference {
  /** The first run's F minus the second's. */
  difference: number;
  randomization: { p: number; significant: boolean };
  z_test: { z: number; p: number; significant: boolean };
}

/** Two runs, on the `n` judgments that both were scored on. */
export interface PairTest extends Record<Average, Difference> {
  runs: [string, string];
  n: number;
}

export interface GroupComparison {
  /** The runs that answer any of the group's tasks. */
  runs: string[];
  /** Cohen's kappa between the runs, in that order. */
  kappa: (number | null)[][];
  significance: PairTest[];
}

export interface SharedMiss {
  id: string;
  task: string;
  gold: string;
  /** In the order of the runs; null for one that was not scored here. */
  answers: (string | null)[];
}

export interface Comparison {
  groups: Partial<Record<string, GroupComparison>>;
  missed_by_all: SharedMiss[];
}

type Options = RandomizationOptions & { alpha: number };

/** In each of `tasks`, the first column is the gold labels and the others follow `names`. */
export function compareRuns(tasks: GridTask[], ids: string[], names: string[], options: Options): Comparison {
  const groups = byGroup(tasks).flatMap(([group, members]) => {
    const runs = names
      .map((name, index) => ({ name, column: index + 1 }))
      .filter(({ column }) => members.some((task) => task.columns[column]));
    if (runs.length < 2) return [];
    const comparison: GroupComparison = {
      runs: runs.map((run) => run.name),
      kappa: runs.map((a) => runs.map((b) => kappaBetween(members, a.column, b.column))),
      significance: runs.flatMap((a, index) => runs.slice(index + 1).flatMap((b) => testPair(members, a, b, options))),
    };
    return [[group, comparison] as const];
  });
  return { groups: Object.fromEntries(groups), missed_by_all: missedByAll(tasks, ids) };
}

function rivalsOn(tasks: GridTask[], a: number, b: number) {
  return tasks.flatMap(({ columns: { 0: gold, [a]: first, [b]: second } }) =>
    gold && first && second ? [{ gold, first, second }] : [],
  );
}

/** Over the cells that the gold labels judge, so that it is comparable with each run's kappa against them. */
function kappaBetween(tasks: GridTask[], a: number, b: number): number | null {
  const tables = rivalsOn(tasks, a, b).map(({ gold, first, second }) => {
    const judged = first.map((code, note) => (gold[note] === UNJUDGED ? UNJUDGED : code));
    return crossCount(tasks[0].labels, judged, second);
  });
  return tables.length > 0 ? agreementOf(pool(tables)).kappa : null;
}

interface RunColumn {
  name: string;
  column: number;
}

function testPair(tasks: GridTask[], a: RunColumn, b: RunColumn, options: Options): PairTest[] {
  const rivals = rivalsOn(tasks, a.column, b.column);
  if (rivals.length === 0) return [];
  const { n, ...tests } = randomize(rivals, tasks[0].labels.length - 1, options);
  if (n === 0) return [];
  const differenceIn = (average: Average): Difference => {
    const { first, second, p } = tests[average];
    const z = zTest(first, second, n);
    return {
      difference: first - second,
      randomization: { p, significant: p <= options.alpha },
      z_test: { ...z, significant: z.p <= options.alpha },
    };
  };
  const [macro, micro, weighted] = [differenceIn("macro"), differenceIn("micro"), differenceIn("weighted")];
  return [{ runs: [a.name, b.name], n, macro, micro, weighted }];
}

function missedByAll(tasks: GridTask[], ids: string[]): SharedMiss[] {
  const misses: SharedMiss[] = [];
  for (const [note, id] of ids.entries()) {
    for (const { name, labels, columns } of tasks) {
      if (columns[0]?.[note] === columns[1]?.[note]) continue;
      const [gold, ...answers] = columns.map((column) => column?.[note] ?? UNJUDGED);
      if (gold === UNJUDGED || answers.includes(gold)) continue;
      if (answers.filter((answer) => answer !== UNJUDGED).length < 2) continue;
      misses.push({ id, task: name, gold: labels[gold], answers: answers.map((answer) => labels[answer] ?? null) });
    }
  }
  return misses;
}
