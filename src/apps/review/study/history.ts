/** A study's judgments, and the changes to it and to its reviewers, as one list. */
import type { Project } from "../project/project.js";
import type { HistoryRow } from "../types.js";
import type { Change, Entry } from "./types.js";

const DETAILS: Record<Change["action"], (was: string, became: string) => string> = {
  rename: (was, became) => `Renamed the study from “${was}” to “${became}”`,
  extend: (was, became) => `Extended the sample from ${was} to ${became}`,
  delete: () => "Deleted the study",
  restore: () => "Restored the study",
  rename_reviewer: (was, became) => `Renamed ${was} to ${became}`,
  merge_reviewers: (was, became) => `Merged ${was} into ${became}`,
  separate_reviewers: (was, became) => `Separated ${became} from ${was}`,
};

function actionOf({ label, undoes }: Entry) {
  if (undoes !== null) return "undo";
  return label === null ? "withdraw" : "judge";
}

/** Oldest first. */
export function historyOf(project: Project, study: number): HistoryRow[] {
  const judgments = project.judgments
    .history(study)
    .map((entry): [number, HistoryRow] => [entry.id, { ...entry, action: actionOf(entry) }]);
  const changes = project.changes.of(study).map((change): [number, HistoryRow] => {
    const { lastJudgment, at, reviewer, action, was, became } = change;
    return [lastJudgment, { at, reviewer, action, detail: DETAILS[action](was, became) }];
  });
  // The sort is stable, so a change follows the last judgment that was made before it.
  return [...judgments, ...changes].sort(([a], [b]) => a - b).map(([, row]) => row);
}
