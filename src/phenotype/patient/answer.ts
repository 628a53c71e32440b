/** A patient's or an encounter's rows: which notes count on each index date, and what they come to. */
import type { Task } from "../../core/tasks.js";
import type { Entry } from "./entry.js";
import { type Judgment, judge } from "./judge.js";
import { byAge } from "./order.js";
import type { Decision, Statement } from "./statements.js";
import type { Subject } from "./subjects.js";
import {
  type IndexRow,
  LEFT_OUT,
  type LeftOut,
  type NoAnswer,
  type NoteCounts,
  type RollUpOptions,
  type Summary,
  type TaskSummary,
} from "./types.js";

const DAY = 86_400_000;

export interface Answer {
  row: Summary | NoAnswer;
  index?: IndexRow;
  /** Only where there are labels. */
  judgment?: Judgment;
  /** The notes without a date that counted, as the oldest. */
  undated?: number;
}

export function answersOf(subject: Subject | NoAnswer, options: RollUpOptions): Answer[] {
  if (!("records" in subject)) return [{ row: subject }];
  const records = subject.records.toSorted(byAge);
  return (subject.index.length > 0 ? subject.index : [undefined]).map((index) =>
    answerOn(subject, records, index, options),
  );
}

function answerOn(
  subject: Subject,
  records: readonly Entry[],
  index: IndexRow | undefined,
  options: RollUpOptions,
): Answer {
  const indexDate = index?.date ?? options.asOf;
  const { notes, counts } = select(records, indexDate, options);
  const { id, patient, patient_authority } = subject;
  const who = {
    id,
    patient,
    ...(patient_authority && { patient_authority }),
    ...(indexDate && { index_date: indexDate }),
    ...(indexDate && options.lookback !== undefined && { lookback: options.lookback }),
  };
  const failed = (error: string) => ({ row: { ...who, ...counts, error }, index });
  if (options.index && !index) return failed("the patient has no index date");
  if (notes.length === 0 && counts.unread > 0) return failed("none of the notes could be read");

  const undated = notes.findLastIndex(({ date }) => !date) + 1;
  const row: Summary = {
    ...who,
    ...counts,
    first_date: notes[undated]?.date ?? null,
    last_date: notes.at(-1)?.date ?? null,
    labels: {},
    basis: {},
    confidence: {},
    facts: {},
    fact_dates: {},
    tasks: {},
    evidence: [],
  };
  if (notes.length === 0) return { row, index };

  const judgment = judge(options.catalog, notes, {
    day: indexDate ?? notes.at(-1)?.date,
    index,
    minNotes: options.minNotes,
  });
  for (const task of options.catalog.tasks) {
    const decision = judgment.decisions.get(task.name);
    if (!decision) continue;
    put(row.labels, task.name, decision.label);
    if (decision.basis) put(row.basis, task.name, decision.basis);
    put(row.confidence, task.name, decision.confidence);
    put(row.tasks, task.name, taskSummary(task, judgment.statements.get(task.name) ?? [], decision, notes.length));
    if ("missing" in decision) row.missing = { ...row.missing, [task.name]: decision.missing };
  }
  for (const [fact, { value, note }] of judgment.facts.values) {
    row.facts[fact] = value;
    row.fact_dates[fact] = note.date ?? null;
  }
  for (const [fact, { min, max }] of judgment.facts.bounds) row.bounds = { ...row.bounds, [fact]: { min, max } };
  return { row, index, judgment, undated };
}

/** Plain assignment would lose a task named `__proto__`. */
function put<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Gives a function to call with each record, oldest first. Both ends of the window are inside it. */
export function leftOutBy(
  indexDate: string | undefined,
  { noteTypes, lookback }: RollUpOptions,
): (record: Entry) => LeftOut | "repeated" | undefined {
  const plain = (type = "") => type.trim().toLowerCase();
  const types = noteTypes?.map(plain);
  const seen = new Set<string>();
  return ({ date, type, error, fingerprint }) => {
    // An unread record may lack its date or type only because it is unread.
    if (types && !types.includes(plain(type))) return error && !type ? undefined : "other_type";
    if (indexDate) {
      if (!date) return error ? undefined : "undated";
      if (date > indexDate) return "later";
      if (lookback !== undefined && (Date.parse(indexDate) - Date.parse(date)) / DAY > lookback) return "earlier";
    }
    return fingerprint && seen.size === seen.add(`${date} ${fingerprint}`).size ? "repeated" : undefined;
  };
}

/** The notes that count, each once. */
function select(
  records: readonly Entry[],
  indexDate: string | undefined,
  options: RollUpOptions,
): { notes: Entry[]; counts: NoteCounts } {
  const reasonFor = leftOutBy(indexDate, options);
  const notes: Entry[] = [];
  const left_out = {} as NoteCounts["left_out"];
  for (const reason of LEFT_OUT) left_out[reason] = 0;
  let unread = 0;
  for (const record of records) {
    const reason = reasonFor(record);
    if (reason === "repeated") continue;
    if (reason) left_out[reason]++;
    else if (record.error) unread++;
    else notes.push(record);
  }
  return { notes, counts: { notes: notes.length, unread, left_out } };
}

function taskSummary(
  task: Task,
  statements: readonly Statement[],
  { deciding, conflict }: Decision,
  notes: number,
): TaskSummary {
  const counts: TaskSummary["counts"] = {};
  for (const label of task.kind === "screening" ? [] : task.labels) {
    let count = label === task.silent ? notes - statements.length : 0;
    for (const statement of statements) if (statement.label === label) count++;
    if (count > 0) counts[label] = count;
  }
  return {
    counts,
    first_date: statements.find(({ note }) => note.date)?.note.date ?? null,
    last_date: statements.at(-1)?.note.date ?? null,
    deciding_note: deciding?.note.id || null,
    conflict,
  };
}
