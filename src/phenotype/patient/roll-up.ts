/** Note results in, in any order; one answer per patient or encounter out. */

import type { Result, Unread } from "../../core/result.js";
import { namesOf, type Task } from "../../core/tasks.js";
import { type Decision, decide } from "./decide.js";
import { createFilter, indexDateOf } from "./filter.js";
import { compare, earlierDate, History, type Said } from "./history.js";
import type { NoAnswer, NoteCounts, RollUpOptions, Summary, TaskSummary } from "./types.js";

export interface RollUp {
  /** Returns an error row for a note that belongs to nobody. Those are not kept, as there may be millions. */
  add(result: Result | Unread): NoAnswer | undefined;
  /** Sorted by id, with numbers in numeric order. */
  answers(): Generator<Summary | NoAnswer>;
}

interface Subject {
  id: string;
  patient: string | undefined;
  history: History;
}

export function createRollUp(options: RollUpOptions): RollUp {
  const subjects = new Map<string, Subject>();
  const reasonToLeaveOut = createFilter(options);
  return {
    add(result) {
      // Fixed-width database columns pad their values.
      const [id, patient] = [result[options.by], result.patient].map((field) => field?.trim() || undefined);
      if (!id) return { id: result.id, error: "error" in result ? result.error : `the note has no ${options.by}` };
      // Some systems number each patient's visits from 1, so an encounter is known by its patient too.
      const key = options.by === "patient" ? id : JSON.stringify([id, patient]);
      const subject = subjects.get(key) ?? { id, patient, history: new History() };
      subjects.set(key, subject);
      const reason = reasonToLeaveOut({ patient, date: result.date, type: result.type });
      // An unread record may lack its date or type only because it is unread.
      const certain = !("error" in result) || (reason === "other_type" ? !!result.type : reason !== "undated");
      if (reason && certain) subject.history.leaveOut(reason);
      else if ("error" in result) subject.history.unread++;
      else subject.history.add(result, options.catalog.tasks);
      return undefined;
    },
    *answers() {
      const keyed = Array.from(subjects, ([key, subject]) => ({ order: naturalOrder(key), key, subject }));
      keyed.sort((a, b) => compare(a.order, b.order) || compare(a.key, b.key));
      for (const { subject } of keyed) yield answerFor(subject, options);
    },
  };
}

/** Each number gets its length in front, so that p2 sorts before p10 in any locale. */
function naturalOrder(key: string): string {
  return key.replace(/\d+/g, (digits) => `0${String.fromCharCode(digits.length)}${digits}`);
}

function answerFor({ id, patient, history }: Subject, options: RollUpOptions): Summary | NoAnswer {
  const { notes, unread } = history;
  const counts: NoteCounts = {
    notes,
    unread,
    left_out: { later: 0, earlier: 0, undated: 0, other_type: 0, ...history.leftOut },
  };
  const indexDate = indexDateOf(options, patient);
  if (options.indexDates && indexDate === undefined) {
    return { id, patient, ...counts, error: "the patient has no index date" };
  }
  if (notes === 0 && unread > 0) return { id, patient, ...counts, error: "none of the notes could be read" };

  const decided = options.catalog.tasks.map((task) => {
    const said = history.said.filter((one) => one.task === task.name);
    return { task: task.name, described: task, said, ...decide(task, said, options.minNotes ?? 1) };
  });
  const measured = namesOf(options.catalog.facts).flatMap((fact) =>
    history.measured.filter((one) => one.fact === fact),
  );
  return {
    id,
    patient,
    index_date: indexDate,
    ...counts,
    first_date: history.firstDate || null,
    last_date: history.lastDate || null,
    labels: Object.fromEntries(decided.map(({ task, label }) => [task, label])),
    basis: Object.fromEntries(decided.flatMap(({ task, basis }) => (basis ? [[task, basis]] : []))),
    confidence: {},
    facts: Object.fromEntries(measured.map(({ fact, value }) => [fact, value])),
    fact_dates: Object.fromEntries(measured.map(({ fact, note }) => [fact, note.date || null])),
    tasks: Object.fromEntries(decided.map((one) => [one.task, taskSummary(one.described, one.said, one, notes)])),
    evidence: [],
  };
}

function taskSummary(task: Task, said: Said[], { note, conflict }: Decision, notes: number): TaskSummary {
  const counts = new Map(task.labels.map((label) => [label, 0]));
  let [first, last, silent] = ["", "", notes];
  for (const one of said.toSorted((a, b) => compare(a.label, b.label))) {
    counts.set(one.label, one.notes);
    silent -= one.notes;
    first = earlierDate(first, one.firstDate);
    if (one.newest.date > last) last = one.newest.date;
  }
  const silentLabel = task.silent;
  counts.set(silentLabel, (counts.get(silentLabel) ?? 0) + silent);
  return {
    counts: Object.fromEntries([...counts].filter(([, count]) => count > 0)),
    first_date: first || null,
    last_date: last || null,
    deciding_note: note?.id || null,
    conflict,
  };
}
