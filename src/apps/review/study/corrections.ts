/** What people settled on, across all studies, to stand in place of the machine's labels. */
import type { Project } from "../project/project.js";
import type { Place, Verdict } from "../types.js";
import { chartOf, isInDoubt } from "./evidence.js";
import { cellsOf, goldOf } from "./gold.js";
import type { Item, Study, Unit } from "./types.js";

/** A note's key, or a patient. */
export type Subject = number | string;

/** Gold labels by task. */
export type Gold = Map<string, string>;

/** Stands in for a study, where a label was checked in the queue. */
const QUEUE = { id: 0, name: "Queue" };

export interface Correction extends Place {
  label: string;
  study: Pick<Study, "id" | "name">;
  /** It was adjudicated, or its study has all its gold labels. */
  firm: boolean;
  /** False while it waits to be checked again, because its note was corrected or a patient's notes bear on it anew. */
  stands: boolean;
}

/**
 * One correction for each subject and task that any study of this unit has settled. One that stands comes first, then
 * that of the `home` study, then a firm one, then the latest.
 */
export function namedCorrectionsOf(project: Project, unit: Unit, home?: number): Map<Subject, Map<string, Correction>> {
  const chosen = new Map<Subject, Map<string, Correction>>();
  for (const [subject, correction] of checksOf(
    project,
    (subject) => (typeof subject === "number") === (unit === "note"),
  )) {
    chosen.set(subject, keepBest(chosen.get(subject) ?? new Map(), correction, home));
  }
  for (const study of project.studies.all().filter((study) => study.unit === unit)) {
    const read = reader(project, study);
    for (const item of project.studies.items(study.id)) {
      const subject = item.note === null ? chartOf(project, item).title : latestText(project, item.note);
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
  const texts = [...(typeof subject === "number" ? project.labelled.fates.earlierTexts(subject) : []), subject];
  for (const [, correction] of checksOf(project, (checked) => texts.includes(checked))) keepBest(chosen, correction);
  for (const { study, position } of texts.flatMap((text) => project.studies.placesOf(text))) {
    const [item] = project.studies.items(study.id, position);
    for (const correction of reader(project, study)(item)) keepBest(chosen, correction);
  }
  return chosen;
}

export function verdictsOn(project: Project, subject: Subject): Verdict[] {
  // On the page of a text that was replaced, its own judgments are in no doubt.
  const isEarlier = typeof subject === "number" && latestText(project, subject) !== subject;
  return Array.from(correctionsOn(project, subject).values(), ({ task, label, study, stands }) => ({
    task,
    label,
    study: study.name,
    stands: stands || isEarlier,
  }));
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

/** The note that has replaced this one, or else itself. */
function latestText(project: Project, key: number): number {
  return project.labelled.fates.of(key)?.by ?? key;
}

/** The queue's checks of some subjects, each under the note or patient that it bears on today. */
function checksOf(project: Project, isWanted: (subject: Subject) => boolean): [Subject, Correction][] {
  const checks = project.checks.standing().filter(({ subject }) => isWanted(subject));
  return checks.flatMap(({ subject, task, label, seen }): [Subject, Correction][] => {
    const check = { position: 0, task, label, study: QUEUE, firm: false };
    if (typeof subject === "number") {
      const latest = latestText(project, subject);
      return [[latest, { ...check, stands: latest === subject }]];
    }
    const now = project.labelled.patients.chartOf(subject)?.keys ?? [];
    return now.length === 0 ? [] : [[subject, { ...check, stands: !isInDoubt(project, now, { task, label, seen }) }]];
  });
}

function reader(project: Project, study: Study): (item: Item) => Correction[] {
  const cells = cellsOf(project, study.id);
  const isFinished = cells.all().filter(goldOf).length === study.size * study.tasks.length;
  return (item) =>
    study.tasks.flatMap((task) => {
      const { position, note } = item;
      const cell = cells.get(position, task);
      const gold = goldOf(cell);
      if (gold === undefined) return [];
      const settled = { position, task, study, firm: isFinished || cell.adjudicated !== undefined };
      if (note !== null) return { ...settled, label: gold, stands: latestText(project, note) === note };
      const { drawn, now } = chartOf(project, item);
      const { label, seen } = cells.recheckOf(cell) ?? { label: gold, seen: drawn };
      // A patient who has no note left is in no cohort, and leaves nothing to check.
      return now.length === 0 ? [] : { ...settled, label, stands: !isInDoubt(project, now, { task, label, seen }) };
    });
}
