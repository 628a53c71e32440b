import { sum } from "../../../evaluate/stats/confusion.js";
import { VERSION } from "../../../io/version.js";
import type { Project } from "../project/project.js";
import type { StudyPage } from "../types.js";
import { Cells, labelBy } from "./gold.js";
import { methodsOf } from "./methods.js";
import { resultsOf } from "./results.js";
import type { Study } from "./types.js";

/** Where a study stands: what its page shows and its report holds. */
export function overviewOf(project: Project, study: Study): StudyPage {
  const cells = new Cells(project.judgments.standing(study.id));
  const items = project.studies.items(study.id);
  const tasks = resultsOf(study, items, cells, project.labelled.engine.catalog.tasks);
  const finishedBy = (reviewer: string) =>
    items.filter(({ position }) => study.tasks.every((task) => labelBy(cells.get(position, task), reviewer))).length;
  return {
    study,
    progress: cells.reviewers().map((reviewer) => ({ reviewer, items: finishedBy(reviewer) })),
    settled: sum(tasks.map(({ n }) => n)),
    disputed: sum(tasks.map(({ unresolved }) => unresolved)),
    rulesChanged: study.version !== VERSION || study.knowledge !== project.labelled.knowledge.hash,
    results: {
      tasks,
      methods: methodsOf({ ...study, notes: project.notes.counted(study) }, cells, tasks, (task) =>
        project.titleOf(task),
      ),
    },
  };
}
