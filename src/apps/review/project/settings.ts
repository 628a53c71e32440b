import type { Database } from "better-sqlite3";
import { UsageError } from "../../../core/errors.js";
import { patientKey, patientTitle } from "../../../core/note.js";
import type { IndexRow, RollUpOptions } from "../../../phenotype/patient/types.js";
import type { Scope } from "../study/types.js";

/** What `classify --by patient` is told by its flags. */
export interface Settings extends Omit<RollUpOptions, "by" | "catalog" | "index"> {
  index?: IndexRow[];
  packs: string[];
}

export function scopeOf({ index, asOf, lookback, noteTypes, minNotes }: Settings): Scope {
  return { indexDates: index?.length, asOf, lookback, noteTypes, minNotes };
}

/** A change that has an index file or a day drops the other. Throws if the outcome cannot be used. */
export function changed(settings: Settings, change: Partial<Settings>): Settings {
  const next = { ...settings, ...((change.index || change.asOf) && { index: undefined, asOf: undefined }), ...change };
  if (next.lookback !== undefined && !next.index && !next.asOf) {
    throw new UsageError("A look-back needs a day to look back from: index dates, or one day for everyone.");
  }
  const dated = new Set<string | undefined>();
  const plain = new Set(change.index?.flatMap((row) => (row.patient_authority ? [] : row.patient)));
  for (const row of change.index ?? []) {
    if (dated.has(patientKey(row)) || (row.patient_authority && plain.has(row.patient))) {
      throw new UsageError(
        `The patient ${patientTitle(row)} has several index dates. A project counts each patient once, so give one for each.`,
      );
    }
    dated.add(patientKey(row));
  }
  return next;
}

export function readSettings(db: Database): Settings {
  return JSON.parse(db.prepare<[], string>("SELECT json FROM settings").pluck().get() as string) as Settings;
}

export function writeSettings(db: Database, settings: Settings): void {
  db.prepare("UPDATE settings SET json = ?").run(JSON.stringify(settings));
}
