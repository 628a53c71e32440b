/** Agreement between annotators, and gold labels from their votes. */

import { INTUITIVE_SUFFIX, SMOKING, SMOKING_LABELS, TEXTUAL_LABELS } from "../core/labels.js";
import { warn, warningsOn } from "./coverage.js";
import { byGroup, chooseTasks, type GridTask, inUsualOrder, lineUp } from "./grid.js";
import { LabelSet } from "./labels/label-set.js";
import {
  type Agreement,
  agreementOf,
  type Confusion,
  confusionOf,
  pool,
  sum,
  withoutUnusedLabels,
} from "./stats/confusion.js";
import { crossCount, UNJUDGED } from "./stats/pairs.js";

const NOT_JUDGED = "(not judged)";

export interface PairAgreement {
  annotators: [string, string];
  groups: Record<string, Agreement & { confusion: Confusion }>;
  tasks: Record<string, Agreement & { confusion: Confusion }>;
}

export interface Annotator {
  name: string;
  notes: number;
  /** Notes that only others have. */
  missing: string[];
  repeated: string[];
  /** Rows are the textual judgments and columns the intuitive ones. Kappa reads `unmentioned` as `absent`. */
  textual_by_intuitive: Partial<Record<"diseases" | "smoking", Confusion & { kappa: number | null }>>;
}

export interface AgreementStudy {
  /** The means over all pairs. `n` counts the compared judgments of all pairs together. */
  groups: Record<string, Agreement>;
  tasks: Record<string, Agreement>;
  pairs: PairAgreement[];
  annotators: Annotator[];
  /** The tasks that were compared as `present` against all else, which is called `absent`. */
  yes_or_no: string[];
  warnings: string[];
}

/** Each pair is compared on the cells that both judged, so a third annotator may have seen only the disputes. */
export function agree(sets: readonly LabelSet[], wanted?: readonly string[]): AgreementStudy {
  const { ids, tasks } = unionOf(sets, wanted);
  const grid = lineUp(sets, ids, tasks);
  const pairs = sets.flatMap((first, a) =>
    sets.slice(a + 1).map((second, offset): PairAgreement => {
      return { annotators: [first.name, second.name], ...agreeOn(grid, a, a + 1 + offset) };
    }),
  );
  const annotators = sets.map((set, index) => ({
    name: set.name,
    notes: set.ids.length,
    missing: ids.filter((id) => !set.has(id) || set.unread.has(id)),
    repeated: [...set.repeated],
    textual_by_intuitive: crossTables(grid, index),
  }));
  return {
    groups: meanOverPairs(pairs.map((pair) => pair.groups)),
    tasks: meanOverPairs(pairs.map((pair) => pair.tasks)),
    pairs,
    annotators,
    yes_or_no: tasks.filter((task) => sets[0].yesOrNo.has(task)),
    warnings: sets.flatMap((set, index) => [
      ...warningsOn(set),
      ...warn(set.name, annotators[index].missing, "missing id", " that others have, left out of its pairs"),
    ]),
  };
}

function unionOf(sets: readonly LabelSet[], wanted: readonly string[] | undefined) {
  const available = [...new Set(sets.flatMap((set) => set.tasks))];
  return {
    ids: [...new Set(sets.flatMap((set) => set.ids))],
    tasks: inUsualOrder(chooseTasks(available, wanted, "any of the files")),
  };
}

function agreeOn(grid: GridTask[], a: number, b: number): Omit<PairAgreement, "annotators"> {
  const tasks = grid.flatMap(({ name, group, labels, columns: { [a]: first, [b]: second } }) => {
    const table = first && second && crossCount(labels, first, second);
    return table && sum(table.counts.flat()) > 0 ? [{ name, group, table }] : [];
  });
  const summary = (table: Confusion) => ({ ...agreementOf(table), confusion: withoutUnusedLabels(table) });
  const groups = byGroup(tasks).map(([group, members]) => [group, summary(pool(members.map((task) => task.table)))]);
  return {
    groups: Object.fromEntries(groups),
    tasks: Object.fromEntries(tasks.map(({ name, table }) => [name, summary(table)])),
  };
}

/** Applies `combine` to the values that share a key. */
function combineByKey<T, R>(records: Record<string, T>[], combine: (values: T[]) => R): Record<string, R> {
  const values = new Map<string, T[]>();
  for (const [key, value] of records.flatMap(Object.entries)) values.set(key, [...(values.get(key) ?? []), value]);
  return Object.fromEntries([...values].map(([key, all]) => [key, combine(all)]));
}

function meanOverPairs(pairs: Record<string, Agreement>[]): Record<string, Agreement> {
  const mean = (values: number[]) => sum(values) / values.length;
  return combineByKey(pairs, (all) => {
    const kappas = all.flatMap((pair) => pair.kappa ?? []);
    return {
      n: sum(all.map((pair) => pair.n)),
      kappa: kappas.length > 0 ? mean(kappas) : null,
      observed: mean(all.map((pair) => pair.observed)),
      specific: combineByKey(
        all.map((pair) => pair.specific),
        mean,
      ),
    };
  });
}

function crossTables(grid: GridTask[], annotator: number): Annotator["textual_by_intuitive"] {
  const tableOf = (members: GridTask[], labels: readonly string[]) => {
    const pairs = members.flatMap((task) => {
      const twin = grid.find(({ name }) => name === task.name + INTUITIVE_SUFFIX);
      return twin ? labelPairs(task, twin, annotator) : [];
    });
    if (pairs.length === 0) return undefined;
    const comparable = pairs
      .filter((pair) => !pair.includes(NOT_JUDGED))
      .map(([textual, intuitive, n]) => [textual === "unmentioned" ? "absent" : textual, intuitive, n] as const);
    return { ...confusionOf(pairs, labels), kappa: agreementOf(confusionOf(comparable)).kappa };
  };
  const diseases = grid.filter(({ kind }) => kind === "disease");
  const smoking = grid.filter(({ name }) => name === SMOKING);
  return { diseases: tableOf(diseases, TEXTUAL_LABELS), smoking: tableOf(smoking, SMOKING_LABELS) };
}

/** How often each pair of labels occurs, on the notes that are judged for either task. */
function labelPairs(first: GridTask, second: GridTask, annotator: number): (readonly [string, string, number])[] {
  const [one, other] = [first.columns[annotator], second.columns[annotator]];
  if (!one || !other) return [];
  const [rows, columns] = [first, second].map(({ labels }) => [NOT_JUDGED, ...labels]);
  const counts = rows.map(() => columns.map(() => 0));
  for (let note = 0; note < one.length; note++) counts[one[note] - UNJUDGED][other[note] - UNJUDGED]++;
  counts[0][0] = 0;
  return rows
    .flatMap((row, at) => columns.map((column, across) => [row, column, counts[at][across]] as const))
    .filter(([, , n]) => n > 0);
}

export interface Merged {
  labels: LabelSet;
  tasks: string[];
  resolved: number;
  /** How many of the resolved cells only one annotator judged. */
  single: number;
  unresolved: { id: string; task: string }[];
}

/** A cell takes the label of more than half of those who judged it, and of at least `minVotes`. Else it stays empty. */
export function mergeByMajority(sets: readonly LabelSet[], wanted?: readonly string[], minVotes = 1): Merged {
  const { ids, tasks } = unionOf(sets, wanted);
  const merged: Merged = { labels: new LabelSet("merged"), tasks, resolved: 0, single: 0, unresolved: [] };
  for (const task of sets[0].yesOrNo) merged.labels.yesOrNo.add(task);
  const grid = lineUp(sets, ids, tasks);
  for (const id of ids) {
    const row = merged.labels.addNote(id);
    for (const { name, labels, columns } of grid) {
      const votes: number[] = [];
      for (const column of columns) if (column && column[row] !== UNJUDGED) votes.push(column[row]);
      if (votes.length === 0) continue;
      const needed = Math.max(minVotes, Math.floor(votes.length / 2) + 1);
      const winner = votes.find((code) => votes.reduce((n, vote) => n + Number(vote === code), 0) >= needed);
      if (winner === undefined) {
        merged.unresolved.push({ id, task: name });
        continue;
      }
      merged.labels.fill(row, name, labels[winner]);
      merged.resolved++;
      if (votes.length === 1) merged.single++;
    }
  }
  return merged;
}
