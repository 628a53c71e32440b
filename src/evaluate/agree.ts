/** Agreement between annotators, and gold labels from their votes. */

import { INTUITIVE_SUFFIX, SMOKING, SMOKING_LABELS, TEXTUAL_LABELS } from "../core/labels.js";
import { taskOfLabels } from "../core/tasks.js";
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
import { crossCount } from "./stats/pairs.js";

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
  const annotators = sets.map((set) => ({
    name: set.name,
    notes: set.ids.length,
    missing: ids.filter((id) => !set.has(id) || set.unread.has(id)),
    repeated: [...set.repeated],
    textual_by_intuitive: crossTables(set, tasks),
  }));
  return {
    groups: meanOverPairs(pairs.map((pair) => pair.groups)),
    tasks: meanOverPairs(pairs.map((pair) => pair.tasks)),
    pairs,
    annotators,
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

function crossTables(set: LabelSet, wanted: string[]): Annotator["textual_by_intuitive"] {
  const { ids, tasks } = set;
  const twoWay = tasks.filter((task) => wanted.includes(task) && tasks.includes(task + INTUITIVE_SUFFIX));
  const tableOf = (members: string[], labels: readonly string[]) => {
    if (members.length === 0) return undefined;
    const pairs = members
      .flatMap((task) => ids.map((id) => [task, task + INTUITIVE_SUFFIX].map((t) => set.get(id, t) ?? NOT_JUDGED)))
      .filter((pair) => pair.some((label) => label !== NOT_JUDGED))
      .map(([textual, intuitive]) => [textual, intuitive] as const);
    const comparable = pairs
      .filter((pair) => !pair.includes(NOT_JUDGED))
      .map(([textual, intuitive]) => [textual === "unmentioned" ? "absent" : textual, intuitive] as const);
    return { ...confusionOf(pairs, labels), kappa: agreementOf(confusionOf(comparable)).kappa };
  };
  const diseases = twoWay.filter((task) => taskOfLabels(task, set.labelsOf(task)).kind === "disease");
  return {
    diseases: tableOf(diseases, TEXTUAL_LABELS),
    smoking: tableOf(twoWay.includes(SMOKING) ? [SMOKING] : [], SMOKING_LABELS),
  };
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
  for (const id of ids) {
    merged.labels.addNote(id);
    for (const task of tasks) {
      const votes = sets.flatMap((set) => set.get(id, task) ?? []);
      if (votes.length === 0) continue;
      const needed = Math.max(minVotes, Math.floor(votes.length / 2) + 1);
      const winner = votes.find((label) => votes.filter((vote) => vote === label).length >= needed);
      if (winner === undefined) {
        merged.unresolved.push({ id, task });
        continue;
      }
      merged.labels.set(id, task, winner);
      merged.resolved++;
      if (votes.length === 1) merged.single++;
    }
  }
  return merged;
}
