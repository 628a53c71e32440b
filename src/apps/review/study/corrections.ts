import type { Project } from "../project/project.js";
import { Cells, goldOf } from "./gold.js";
import type { Study, Unit } from "./types.js";

/** Gold labels by task. */
export type Gold = Map<string, string>;

/**
 * What reviewers settled on in all the studies of one unit, by note key or by patient. A later study overrides an
 * earlier one. A patient's gold label lapses when they get a note that the reviewers did not see, or lose one.
 */
export function correctionsOf(project: Project, unit: Unit): Map<number | string, Gold> {
  const corrections = new Map<number | string, Gold>();
  for (const study of project.studies.all().filter((study) => study.unit === unit)) {
    const cells = new Cells(project.judgments.standing(study.id));
    for (const { position, note, title } of project.studies.items(study.id)) {
      if (note === null && !hasSameNotes(project, title, study)) continue;
      for (const task of study.tasks) {
        const label = goldOf(cells.get(position, task));
        if (label) corrections.set(note ?? title, (corrections.get(note ?? title) ?? new Map()).set(task, label));
      }
    }
  }
  return corrections;
}

function hasSameNotes({ notes }: Project, patient: string, study: Study): boolean {
  return String(notes.ofPatient(patient).map(({ key }) => key)) === String(notes.drawnWith(patient, study));
}

/** The gold labels of one note. */
export function goldOfNote(project: Project, key: number): Gold {
  const gold: Gold = new Map();
  for (const { study, position } of project.studies.placesOf(key)) {
    for (const cell of new Cells(project.judgments.standing(study, position)).all()) {
      const label = goldOf(cell);
      if (label) gold.set(cell.task, label);
    }
  }
  return gold;
}
