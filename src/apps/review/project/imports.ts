import { basename } from "node:path";
import type { Database } from "better-sqlite3";
import { fieldsOf } from "../../../core/note.js";
import type { Unread } from "../../../core/result.js";
import type { Withdrawn } from "../../../core/withdrawal.js";
import { count } from "../../../evaluate/format.js";
import type { NoteRecord } from "../../../io/read/types.js";
import type { Import } from "../types.js";
import type { NoteStore } from "./notes.js";

/** A record that is no note, with its place in the order of reading. */
export type Remark = (Unread | Withdrawn) & { order: number };

/** What the list of imports calls one. */
export function importName(inputs: readonly string[]): string {
  const [first, ...more] = inputs.map((input) => basename(input));
  return more.length > 0 ? `${first} and ${count(more.length, "other")}` : first;
}

/**
 * Every record that each import brought, in the order of reading. A note is in the project while any import has it,
 * and what replaces or withdraws what is worked out from these rows, so removing an import undoes all that it did.
 */
export class ImportStore {
  constructor(
    private readonly db: Database,
    private readonly notes: NoteStore,
  ) {}

  /** Newest first. */
  all(): Import[] {
    return this.db
      .prepare<[], Import>(
        "SELECT id, name, at, added, known, withdrawn, unread FROM imports WHERE finished ORDER BY id DESC",
      )
      .all();
  }

  /** Those that were cut short. */
  unfinished(): number[] {
    return this.db.prepare<[], number>("SELECT id FROM imports WHERE NOT finished").pluck().all();
  }

  begin(name: string): number {
    const insert = this.db.prepare("INSERT INTO imports (name, at) VALUES (?, ?)");
    return Number(insert.run(name, new Date().toISOString()).lastInsertRowid);
  }

  add(id: number, records: readonly NoteRecord[]): void {
    const insert = this.db.prepare("INSERT INTO records (import, note, fields) VALUES (?, ?, ?)");
    const counts = { id, added: 0, known: 0, withdrawn: 0, unread: 0 };
    const log = (note: number | null, fields: object) =>
      Number(insert.run(id, note, JSON.stringify(fields)).lastInsertRowid);
    this.db.transaction(() => {
      for (const record of records) {
        // Fixed-width database columns pad their values.
        const fields = fieldsOf({ ...record, patient: record.patient?.trim() || undefined });
        if ("text" in record) {
          const { key, isNew } = this.notes.store(record);
          this.notes.describe(key, fields, log(key, fields));
          counts[isNew ? "added" : "known"]++;
        } else if ("error" in record) {
          log(null, { ...fields, error: record.error });
          counts.unread++;
        } else {
          const { withdrawn } = record;
          log(null, { ...fields, withdrawn });
          // Version 1 kept nothing but the id and the patient to know a document by.
          if (this.notes.hasFromVersion1(fields)) log(null, { id: fields.id, patient: fields.patient, withdrawn });
          counts.withdrawn++;
        }
      }
      this.db
        .prepare(
          `UPDATE imports SET added = added + @added, known = known + @known, withdrawn = withdrawn + @withdrawn,
           unread = unread + @unread WHERE id = @id`,
        )
        .run(counts);
    })();
  }

  /**
   * Gives what the import brought. Where it holds every note of an earlier one of its name, it is that file again,
   * mended: the earlier one's unread records go, and if it adds nothing it takes that one's place.
   */
  finish(id: number): Import {
    return this.db.transaction(() => {
      this.db.prepare("UPDATE imports SET finished = 1 WHERE id = ?").run(id);
      const [made, ...earlier] = this.all();
      const lacks = this.db.prepare(
        `SELECT note FROM records WHERE import = ? AND note IS NOT NULL
         EXCEPT SELECT note FROM records WHERE import = ? LIMIT 1`,
      );
      const forget = this.db.prepare("DELETE FROM records WHERE import = ? AND fields ->> 'error' IS NOT NULL");
      for (const { id: old, name, added, known, withdrawn } of earlier) {
        if (name !== made.name || lacks.get(old, id)) continue;
        forget.run(old);
        this.db.prepare("UPDATE imports SET unread = 0 WHERE id = ?").run(old);
        if (withdrawn > 0 || made.added > 0 || made.known !== added + known) continue;
        this.db
          .prepare("UPDATE imports SET added = added + @added, known = known - @added WHERE id = @id")
          .run({ added, id });
        this.forget(old);
      }
      return made;
    })();
  }

  /** Its notes stay, as the other imports describe them, or else count no longer. */
  remove(id: number): void {
    this.db.transaction(() => {
      const keys = this.db
        .prepare<[number], number>("SELECT DISTINCT note FROM records WHERE import = ? AND note IS NOT NULL")
        .pluck()
        .all(id);
      this.forget(id);
      const others = this.db.prepare<[number], { id: number; fields: string }>(
        "SELECT id, fields FROM records WHERE note = ? ORDER BY id",
      );
      for (const key of keys) {
        this.notes.release(key);
        for (const record of others.all(key)) this.notes.describe(key, JSON.parse(record.fields), record.id);
      }
    })();
  }

  /** The unread records and withdrawals of all imports. */
  remarks(): Remark[] {
    return this.db
      .prepare<[], { id: number; fields: string }>("SELECT id, fields FROM records WHERE note IS NULL ORDER BY id")
      .all()
      .map(({ id, fields }) => ({ ...JSON.parse(fields), order: id }));
  }

  unread(id: number, most: number): Unread[] {
    return this.db
      .prepare<[number, number], string>(
        "SELECT fields FROM records WHERE note IS NULL AND import = ? AND fields ->> 'error' IS NOT NULL ORDER BY id LIMIT ?",
      )
      .pluck()
      .all(id, most)
      .map((fields) => JSON.parse(fields) as Unread);
  }

  private forget(id: number): void {
    this.db.prepare("DELETE FROM records WHERE import = ?").run(id);
    this.db.prepare("DELETE FROM imports WHERE id = ?").run(id);
  }
}
