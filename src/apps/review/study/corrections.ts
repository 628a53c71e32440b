/** What people settled on, across all studies, to stand in place of the machine's labels. */
import type { Project } from "../project/project.js";
import type { Place } from "../types.js";
import { chartOf, isInDoubt } from "./evidence.js";
import { cellsOf, goldOf } from "./gold.js";
import type { Item, Study, Unit } from "./types.js";

/** A note's key, or a patient. */
export type Subject = number | string;

/** Gold labels by task. */
export type Gold = Map<string, string>;

export interface Correction extends Place {
  label: string;
  study: Study;
  /** It was adjudicated, or its study has all its gold labels. */
  firm: boolean;
  /** False while it waits to be checked again, because the patient's notes have changed in a way that bears on it. */
  stands: boolean;
}

/**
 * One correction for each subject and task that any study of this unit has settled. One that stands comes first, then
 * that of the `home` study, then a firm one, then the latest.
 */
export function namedCorrectionsOf(project: Project, unit: Unit, home?: number): Map<Subject, Map<string, Correction>> {
  const chosen = new Map<Subject, Map<string, Correction>>();
  for (const study of project.studies.all().filter((study) => study.unit === unit)) {
    const read = reader(project, study);
    for (const item of project.studies.items(study.id)) {
      const subject = item.note ?? chartOf(project, study, item.title).title;
      for (const correction of read(item)) {
        chosen.set(subject, keepBest(chosen.get(subject) ?? new Map(), correction, home));
      }
    }
  }
  return chosen;
}

/** Only the labels, of those that stand. */
export function correctionsOf(project: Project, unit: Unit): Map<Subject, Gold> {
  const golds = Array.from(namedCorrectionsOf(project, unit), ([subject, corrections]) => {
    const standing = [...corrections.values()].filter(({ stands }) => stands);
    return [subject, new Map(standing.map(({ task, label }) => [task, label]))] as const;
  });
  return new Map(golds.filter(([, gold]) => gold.size > 0));
}

/** The same choice for one note or patient, by task. */
export function correctionsOn(project: Project, subject: Subject): Map<string, Correction> {
  const chosen = new Map<string, Correction>();
  for (const { study, position } of project.studies.placesOf(subject)) {
    const [item] = project.studies.items(study.id, position);
    for (const correction of reader(project, study)(item)) keepBest(chosen, correction);
  }
  return chosen;
}

/** The corrections that are in doubt, and that no other study has settled since. Those of `home` are all there. */
export function reopenedOf(project: Project, home?: number): Correction[] {
  return [...namedCorrectionsOf(project, "patient", home).values()]
    .flatMap((corrections) => [...corrections.values()])
    .filter(({ stands }) => !stands);
}

/** In the order of review. */
export function reopenedIn(project: Project, { id, unit }: Study): Correction[] {
  const reopened = unit === "note" ? [] : reopenedOf(project, id).filter(({ study }) => study.id === id);
  return reopened.sort((a, b) => a.position - b.position);
}

/** Call it with the oldest study's first. */
function keepBest(chosen: Map<string, Correction>, next: Correction, home?: number): Map<string, Correction> {
  const rank = (one: Correction) => 4 * Number(one.stands) + 2 * Number(one.study.id === home) + Number(one.firm);
  const best = chosen.get(next.task);
  return best && rank(best) > rank(next) ? chosen : chosen.set(next.task, next);
}

function reader(project: Project, study: Study): (item: Item) => Correction[] {
  const cells = cellsOf(project, study.id);
  const isFinished = cells.all().filter(goldOf).length === study.size * study.tasks.length;
  return ({ position, note, title }) =>
    study.tasks.flatMap((task) => {
      const cell = cells.get(position, task);
      const gold = goldOf(cell);
      if (gold === undefined) return [];
      const settled = { position, task, study, firm: isFinished || cell.adjudicated !== undefined };
      if (note !== null) return { ...settled, label: gold, stands: true };
      const { drawn, now } = chartOf(project, study, title);
      const { label, seen } = cells.recheckOf(cell) ?? { label: gold, seen: drawn };
      // A patient who has no note left is in no cohort, and leaves nothing to check.
      return now.length === 0 ? [] : { ...settled, label, stands: !isInDoubt(project, now, { task, label, seen }) };
    });
}
