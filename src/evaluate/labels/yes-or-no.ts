/** Labels that say only yes or no. Their "no" covers `absent`, `questionable` and `unmentioned` alike. */
import { ChartsiftError } from "../../core/errors.js";
import { TEXTUAL_LABELS } from "../../core/labels.js";
import { taskOfLabels } from "../../core/tasks.js";
import type { LabelSet } from "./label-set.js";
import { flagLabel } from "./spellings.js";

const isTextual = (label: string) => TEXTUAL_LABELS.some((usual) => usual === label);
const NO = new Set(["absent", "questionable", "unmentioned", "ineligible", "unknown"]);

/** Of a disease, a class or a screening. */
export const isYes = (label: string): boolean => !NO.has(label);

/**
 * Rewrites as `present` or `absent`, in all the sets, each task that any of them gives as flags.
 * `judges` are the sets that are no runs. `binary` folds every task that can be, or none.
 */
export function foldToYesOrNo(sets: readonly LabelSet[], judges: readonly LabelSet[], binary?: boolean): void {
  // Y and N are i2b2's letters too. They are that in a run, and where Q or U stands beside them.
  const lettersAreFlags = !judges.some((set) => set.usesI2b2);
  for (const task of new Set(sets.flatMap((set) => set.tasks))) {
    const flagged = sets.filter((set) => {
      const style = set.flags.get(task);
      return style === "other" || (style === "letters" && lettersAreFlags && judges.includes(set));
    });
    const others = sets.filter((set) => !set.flags.has(task) && set.column(task));
    const unfit = others.find((set) => !hasYes(task, set));
    if (unfit && flagged.length > 0 && taskOfLabels(task, unfit.labelsOf(task)).kind === "habit") {
      const problem = `${flagged[0].name} gives ${task} as yes or no, which could mean now or ever`;
      throw new ChartsiftError(`${problem}; write the labels of ${unfit.name}, or leave it out with --tasks`);
    }
    // Beside labels of the user's own, such as 0, 1 and 2, a 1 is just another label.
    if (unfit) continue;
    const folds = binary ?? flagged.length > 0;
    for (const set of sets) {
      if (folds) set.yesOrNo.add(task);
      if (folds || set.flags.has(task))
        set.relabel(task, (label) => flagLabel(label) ?? (isYes(label) ? "present" : "absent"));
    }
  }
}

/** Whether it is plain which of the labels mean yes: `present`, any class of a disease, or `eligible`. */
function hasYes(task: string, set: LabelSet): boolean {
  const labels = [...set.labelsOf(task)];
  return labels.some(isTextual) || taskOfLabels(task, labels).kind === "screening";
}
