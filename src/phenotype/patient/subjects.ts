/** From records to the patients or encounters that they are of, without what was replaced or withdrawn. */
import { documentKey, patientKey } from "../../core/note.js";
import { namesOf, type Withdrawn, withdraws } from "../../core/withdrawal.js";
import type { Entry } from "./entry.js";
import { naturalOrder } from "./order.js";
import type { IndexRow, NoAnswer, RollUpOptions } from "./types.js";

/** A patient or an encounter, with all its records. Plain data. */
export interface Subject {
  id: string;
  patient?: string;
  patient_authority?: string;
  records: Entry[];
  /** How many records a later one with the same id replaced. */
  replaced: number;
  /** Its rows of the index file, by date. */
  index: IndexRow[];
}

/**
 * Records are taken in the order of this key, and those with the same key in the order in which they were read. That
 * brings first the withdrawals that hold for anyone, then the records of nobody, and then each patient's together.
 */
export function groupKey(
  entry: Pick<Entry, "id" | "patient" | "encounter" | "withdrawn" | "error">,
  by: RollUpOptions["by"],
): string {
  if (entry.patient) return `3${naturalOrder(entry.patient)}`;
  if (entry.withdrawn) return "0";
  return by === "encounter" && entry.encounter
    ? `2${entry.encounter}`
    : `1${naturalOrder(entry.id ?? "")}\0${entry.error ?? ""}`;
}

/** The order of the answers. Some systems number each patient's visits from 1, so an encounter is known by its patient too. */
export function subjectKey(subject: Subject | NoAnswer): string {
  return "records" in subject
    ? `1${naturalOrder(subject.id)}\0${naturalOrder(patientKey(subject) ?? "")}`
    : `0${naturalOrder(subject.id ?? "")}`;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

class Withdrawals {
  private readonly byDocument = new Map<string | undefined, Withdrawn[]>();

  add(entry: Entry): void {
    const key = documentKey(entry);
    if (!this.byDocument.get(key)?.push(entry as Withdrawn)) this.byDocument.set(key, [entry as Withdrawn]);
  }

  cover(entry: Entry): boolean {
    return (
      this.byDocument.size > 0 &&
      namesOf(entry).some((name) => this.byDocument.get(name)?.some((one) => withdraws(one, entry)))
    );
  }
}

/** Gives a function to call with each group of one `groupKey`, in their order. A `NoAnswer` is a record of nobody. */
export function createSplitter({
  by,
}: RollUpOptions): (entries: readonly Entry[], index: readonly IndexRow[]) => (Subject | NoAnswer)[] {
  const anyones = new Withdrawals();
  return (entries, index) => {
    const theirs = new Withdrawals();
    for (const entry of entries) if (entry.withdrawn) (entry.patient ? theirs : anyones).add(entry);
    const notes = entries.filter(({ withdrawn }) => !withdrawn);
    const replaced = replacedAmong(notes);
    const records = notes.filter((entry) => !replaced.has(entry) && !anyones.cover(entry) && !theirs.cover(entry));

    const subjects = new Map<string, Subject>();
    const strays: NoAnswer[] = [];
    const subjectOf = (id: string, { patient, patient_authority }: Entry | IndexRow) => {
      const key = `${id}\0${patient_authority ?? ""}`;
      const subject = subjects.get(key) ?? { id, patient, patient_authority, records: [], replaced: 0, index: [] };
      subjects.set(key, subject);
      return subject;
    };
    for (const record of records) {
      const id = record[by];
      if (id) subjectOf(id, record).records.push(record);
      else strays.push({ id: record.id, error: record.error ?? `the note has no ${by}` });
    }
    if (by === "encounter") {
      for (const subject of [...subjects.values()].slice(0, 1)) subject.replaced = replaced.size;
    } else {
      // Someone whose only document was withdrawn, or who has none, still gets a row.
      for (const entry of entries)
        if (entry.patient) subjectOf(entry.patient, entry).replaced += Number(replaced.has(entry));
      for (const row of index) if (row.patient_authority || subjects.size === 0) subjectOf(row.patient, row);
    }
    for (const subject of subjects.values()) {
      subject.index = index
        .filter(({ patient_authority }) => !patient_authority || patient_authority === subject.patient_authority)
        .sort((a, b) => (a.date < b.date ? -1 : 1));
    }
    const keyed = [...strays, ...subjects.values()];
    return keyed.length > 1 ? keyed.sort((a, b) => (subjectKey(a) < subjectKey(b) ? -1 : 1)) : keyed;
  };
}

/** Of one patient's versions of a document, the greatest revision stands, and among equals the last that was read. */
function replacedAmong(notes: readonly Entry[]): Set<Entry> {
  const standing = new Map<string, Entry>();
  const replaced = new Set<Entry>();
  for (const note of notes) {
    const document = documentKey(note);
    if (document === undefined || !note.patient) continue;
    const key = `${document}\0${note.patient_authority ?? ""}`;
    const other = standing.get(key);
    const wins = (note.revision ?? "") >= (other?.revision ?? "");
    if (wins) standing.set(key, note);
    if (other) replaced.add(wins ? other : note);
  }
  return replaced;
}
