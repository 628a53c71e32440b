/** An evaluation group by group, as both the terminal output and the report present it. */
import { taskOfLabels } from "../core/tasks.js";
import type { GroupComparison } from "./compare-runs.js";
import type { Evaluation, Settings } from "./evaluate.js";
import { listSome } from "./format.js";
import type { Score } from "./stats/score.js";

export interface RankedRun {
  name: string;
  score: Score;
  tasks: Map<string, Score>;
}

export interface Section {
  group: string;
  title: string;
  /** The tasks that any run was scored on. */
  tasks: string[];
  /** The classes that any run's score has. */
  classes: string[];
  /** Best macro F first. */
  runs: RankedRun[];
  /** The average that the group's paper prints as "micro". */
  micro: "micro" | "weighted";
  comparison: GroupComparison | undefined;
}

const TITLES = new Map([
  ["smoking", "Smoking status"],
  ["textual", "Textual judgments"],
  ["intuitive", "Intuitive judgments"],
]);

export function sectionsOf(evaluation: Evaluation): Section[] {
  const comparisons = new Map(Object.entries(evaluation.comparison?.groups ?? {}));
  return Object.entries(evaluation.groups).flatMap(([group, tasks]) => {
    const runs = evaluation.runs.flatMap((run) => {
      const score = new Map(Object.entries(run.groups)).get(group);
      return score ? [{ name: run.name, score, tasks: new Map(Object.entries(run.tasks)) }] : [];
    });
    if (runs.length === 0) return [];
    const classes = [...new Set(runs.flatMap((run) => Object.keys(run.score.classes)))];
    return {
      group,
      title: TITLES.get(group) ?? group,
      tasks: tasks.filter((task) => runs.some((run) => run.tasks.has(task))),
      classes,
      runs: runs.sort((a, b) => b.score.macro.f1 - a.score.macro.f1),
      micro: taskOfLabels(tasks[0], classes).kind === "habit" ? "weighted" : "micro",
      comparison: comparisons.get(group),
    };
  });
}

/** "F", or "F2" and the like when precision and recall do not weigh the same. */
export function nameOfF({ beta }: Settings): string {
  return beta === 1 ? "F" : `F${beta}`;
}

/** Says which tasks were folded, if any were. */
export function yesOrNoNote(tasks: readonly string[]): string[] {
  const how = "present against all else, which is shown as absent (--no-binary keeps the labels apart)";
  return tasks.length > 0 ? [`Scored as yes or no, ${how}: ${listSome(tasks)}.`] : [];
}

export const CONVENTIONS = [
  "Macro is the mean over the classes in the gold labels, after a group has pooled its tasks' counts.",
  'Micro pools all judgments, as in the obesity paper. Weighted, by support, is what the smoking paper calls "micro".',
  "A class that is never predicted has precision 0 for smoking and 1 for the diseases, as in the two papers.",
];
