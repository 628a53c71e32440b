/** How far a blind study stayed blind: what people were shown, and what they did afterwards. */
import type { Project } from "../project/project.js";
import type { Place } from "../types.js";
import type { Subject } from "./corrections.js";
import { type Cells, labelBy } from "./gold.js";
import type { Entry, Shown, Study } from "./types.js";

/** A label that is undone this soon was a slip of the finger. */
const SLIP_MS = 60_000;

/** Counts of the judgments that stand. */
export interface Breaches {
  /** Given or changed after the machine's answer was shown, and the same for other reviewers' labels. */
  machine: number;
  reviewers: number;
  /** Some were shown to a person who gave no name, and who may have been a reviewer. */
  unnamed: boolean;
  /** Changed with no sighting on record. The results and the exports also give answers away, so it may have had one. */
  revised: number;
}

export function recordShown(project: Project, study: Study, reviewer: string, shown: Shown, places: readonly Place[]) {
  if (!study.blind || places.length === 0) return;
  project.sightings.add(
    study.id,
    places.map(({ position, task }) => ({ position, task, reviewer, shown })),
  );
}

/** For any page that shows the machine's labels of these notes and patients, on all tasks or on the `only` ones. */
export function recordBrowsed(
  project: Project,
  reviewer: string,
  subjects: Iterable<Subject>,
  only?: readonly string[],
): void {
  const drawn = [...new Set(subjects)].flatMap((subject) => project.studies.placesOf(subject));
  for (const study of new Map(drawn.map(({ study }) => [study.id, study])).values()) {
    const positions = drawn.filter((place) => place.study.id === study.id);
    const tasks = study.tasks.filter((task) => !only || only.includes(task));
    const places = positions.flatMap(({ position }) => tasks.map((task) => ({ position, task })));
    recordShown(project, study, reviewer, "machine", places);
  }
}

export function breachesOf(project: Project, study: Study, cells: Cells): Breaches {
  const breaches = { machine: 0, reviewers: 0, unnamed: false, revised: 0 };
  if (!study.blind) return breaches;
  const firstSeen = sightingsOf(project, study);
  for (const entries of trailsOf(project, study)) {
    const { position, task, person, role } = entries[0];
    const cell = cells.get(position, task);
    const adjudication = cell.adjudicated?.reviewer === person ? cell.adjudicated.label : undefined;
    const label = role === "review" ? labelBy(cell, person) : adjudication;
    if (label === undefined) continue;
    const follows = (shown: Shown, viewer: string) => {
      const seen = firstSeen.get(`${position} ${task} ${shown} ${viewer}`);
      return seen !== undefined && entries.findLast((entry) => entry.id <= seen && entry.label)?.label !== label;
    };
    // An adjudicator is meant to see the reviewers' labels.
    const hidden: Shown[] = role === "review" ? ["machine", "reviewers"] : ["machine"];
    const breached = hidden.filter((shown) => follows(shown, person) || follows(shown, ""));
    for (const shown of breached) breaches[shown]++;
    breaches.unnamed ||= breached.some((shown) => !follows(shown, person));
    if (breached.length === 0 && label !== entries[0].label && label !== firstMeant(entries)) breaches.revised++;
  }
  return breaches;
}

/** The last judgment that had been made when each person first saw each answer. */
function sightingsOf(project: Project, study: Study): Map<string, number> {
  const people = new Map<string, string>();
  const firstSeen = new Map<string, number>();
  for (const { position, task, shown, reviewer, lastJudgment } of project.sightings.of(study.id)) {
    if (!people.has(reviewer)) people.set(reviewer, project.reviewers.personOf(reviewer));
    const key = `${position} ${task} ${shown} ${people.get(reviewer)}`;
    firstSeen.set(key, Math.min(lastJudgment, firstSeen.get(key) ?? lastJudgment));
  }
  return firstSeen;
}

/** All that each person did to each cell in each role, oldest first. */
function trailsOf(project: Project, study: Study): Iterable<Entry[]> {
  const trails = new Map<string, Entry[]>();
  for (const entry of project.judgments.history(study.id)) {
    const key = `${entry.position} ${entry.task} ${entry.role} ${entry.person}`;
    if (entry.role !== "recheck" && !trails.get(key)?.push(entry)) trails.set(key, [entry]);
  }
  return trails.values();
}

/** The first label that was no slip. */
function firstMeant(entries: readonly Entry[]): string | null | undefined {
  const undoneAt = new Map(entries.map(({ undoes, at }) => [undoes, Date.parse(at)]));
  const isSlip = ({ id, at }: Entry) => (undoneAt.get(id) ?? Infinity) - Date.parse(at) < SLIP_MS;
  return entries.find((entry) => entry.undoes === null && !isSlip(entry))?.label;
}
