import { sum } from "../../../evaluate/stats/confusion.js";
import type { Project } from "../project/project.js";
import type { StudyPage, StudySummary } from "../types.js";
import { breachesOf } from "./blinding.js";
import { reopenedIn, reopenedOf } from "./corrections.js";
import { rulesChanged } from "./draw.js";
import { isOutdated } from "./evidence.js";
import { cellsOf, goldOf, labelBy } from "./gold.js";
import { methodsOf } from "./methods.js";
import { resultsOf } from "./results.js";
import type { Study } from "./types.js";

export function summariesOf(project: Project): StudySummary[] {
  const reopened = reopenedOf(project);
  return project.studies.all().map((study) => {
    const cells = cellsOf(project, study.id);
    return {
      ...study,
      settled: cells.all().filter(goldOf).length,
      cells: study.size * study.tasks.length,
      reviewers: cells.reviewers(),
      reopened: reopened.filter((correction) => correction.study.id === study.id).length,
    };
  });
}

/** Where a study stands: what its page shows and its report holds. */
export function overviewOf(project: Project, study: Study): StudyPage {
  const cells = cellsOf(project, study.id);
  const items = project.studies.items(study.id);
  const tasks = resultsOf(study, items, cells, project.labelled.engine.catalog.tasks);
  const finishedBy = (reviewer: string) =>
    items.filter(({ position }) => study.tasks.every((task) => labelBy(cells.get(position, task), reviewer))).length;
  const course = {
    notes: study.notes,
    cells,
    breaches: breachesOf(project, study, cells),
    extensions: extensionsOf(project, study),
  };
  return {
    study,
    progress: cells.reviewers().map((reviewer) => ({ reviewer, items: finishedBy(reviewer) })),
    settled: sum(tasks.map(({ n }) => n)),
    disputed: sum(tasks.map(({ unresolved }) => unresolved)),
    reopened: reopenedIn(project, study).length,
    outdated: items.filter((item) => isOutdated(project, item)).length,
    rulesChanged: rulesChanged(project, study),
    results: { tasks, methods: methodsOf(study, course, tasks, (task) => project.titleOf(task)) },
  };
}

/** The sizes from which the sample was extended once judging had begun. */
function extensionsOf(project: Project, { id }: Study): number[] {
  const extensions = project.changes.of(id).filter(({ action }) => action === "extend");
  const first = extensions.length > 0 ? project.judgments.history(id)[0] : undefined;
  return extensions.filter(({ lastJudgment }) => first && first.id <= lastJudgment).map(({ was }) => Number(was));
}
