import { createHash } from "node:crypto";
import type { Database } from "better-sqlite3";
import { documentKey, NOTE_FIELDS, type Note, patientTitle } from "../../../core/note.js";
import type { Result, Unread } from "../../../core/result.js";
import type { Withdrawn } from "../../../core/withdrawal.js";
import type { NoteHeader } from "../types.js";
import { withdrawalLedger } from "./withdrawals.js";

export type StoredNote = NoteHeader & { text: string };

/** A result without its evidence, which is found again when a note is shown, and without its silent labels. */
export interface Answers
  extends Pick<Result, "labels" | "basis" | "confidence" | "facts" | "support" | "bounds" | "fingerprint"> {
  /** For each task with evidence, the start and end of the words that a list shows for it. */
  quotes?: Record<string, [number, number]>;
}

const FIELDS = [...NOTE_FIELDS, "patient_authority", "revision"] as const;

/** `document` is the note's `documentKey`, and the `person` column its `patientTitle`. */
type Row = { key: number } & Record<(typeof FIELDS)[number] | "document", string | null>;

const HEADER = `key, ${FIELDS.join(", ")}, document`;

function headerOf(row: Row): NoteHeader {
  const header: NoteHeader = { key: row.key };
  for (const field of FIELDS) if (row[field] !== null) header[field] = row[field];
  if (row.document === null && row.patient !== null) header.id_generated = true;
  else if (row.document !== null && row.document !== row.id) header.document = row.document;
  return header;
}

function digestOf(names: (string | undefined)[], text: string): Buffer {
  return createHash("sha256").update(JSON.stringify(names)).update(text).digest();
}

/** The notes of a project and the machine's answers. Notes are withdrawn, never removed, so their keys run from 1 to `count()`. */
export class NoteStore {
  constructor(private readonly db: Database) {}

  count(): number {
    return this.db.prepare<[], number | null>("SELECT max(key) FROM notes").pluck().get() ?? 0;
  }

  /** How many count: all but the withdrawn. With a study, as it was when that was drawn. */
  counted(study?: { id: number; lastNote: number }): number {
    return (
      this.db
        .prepare<[number, number], number>(
          "SELECT count(*) FROM notes WHERE key <= ? AND (withdrawn IS NULL OR withdrawn_after >= ?)",
        )
        .pluck()
        .get(study?.lastNote ?? Infinity, study?.id ?? Infinity) ?? 0
    );
  }

  /**
   * Adds the notes that are not yet there, by id, patient and text, and applies the withdrawals.
   * A known note takes any new date, type or encounter.
   */
  add(records: readonly (Note | Withdrawn)[]): void {
    const find = this.db.prepare<[Buffer, number], Row>(
      `SELECT ${HEADER} FROM notes WHERE digest = ? AND from_version_1 >= ?`,
    );
    const insert = this.db.prepare(
      `INSERT INTO notes (digest, ${FIELDS.join(", ")}, person, document)
       VALUES (@digest, @${FIELDS.join(", @")}, @person, @document)`,
    );
    const insertText = this.db.prepare("INSERT INTO texts (key, text) VALUES (?, ?)");
    const insertWords = this.db.prepare("INSERT INTO search (rowid, text) VALUES (?, ?)");
    const insertAbbreviations = this.db.prepare(
      "INSERT INTO abbreviations (rowid, words) VALUES (?, abbreviations_in(?))",
    );
    const update = this.db.prepare(
      `UPDATE notes SET digest = @digest, patient_authority = @patient_authority, person = @person, document = @document,
       revision = @revision, encounter = coalesce(@encounter, encounter), date = coalesce(@date, date),
       type = coalesce(@type, type), from_version_1 = 0 WHERE key = @key`,
    );
    const forget = this.db.prepare("DELETE FROM results WHERE key = ?");
    const ledger = withdrawalLedger(this.db);

    const store = (note: Note) => {
      const { id, patient, patient_authority, encounter, date, type, text } = note;
      const qualifiers = patient_authority || note.document ? [patient_authority, note.document] : [];
      const digest = digestOf([id, patient, ...qualifiers], text);
      const known =
        find.get(digest, 0) ?? (qualifiers.length > 0 ? find.get(digestOf([id, patient], text), 1) : undefined);
      const revision = known?.revision && known.revision > (note.revision ?? "") ? known.revision : note.revision;
      const names = { person: patientTitle(note), document: documentKey(note), revision };
      const values = { digest, id, patient, patient_authority, encounter, date, type, ...names };
      const key = known?.key ?? Number(insert.run(values).lastInsertRowid);
      if (known) {
        update.run({ ...values, key });
        // Quit dates are compared with the note's date.
        if (date !== undefined && date !== known.date) forget.run(key);
      } else {
        insertText.run(key, text);
        insertWords.run(key, text);
        insertAbbreviations.run(key, text);
      }
      ledger.admit(key, { ...note, revision });
    };
    this.db.transaction(() => {
      for (const record of records) "text" in record ? store(record) : ledger.apply(record);
    })();
  }

  /** The list describes the latest import, so that mending an export and importing it again clears it. */
  replaceUnread(records: readonly Unread[]): void {
    const insert = this.db.prepare("INSERT INTO unread (id, error) VALUES (?, ?)");
    this.db.transaction(() => {
      this.db.exec("DELETE FROM unread");
      for (const { id, error } of records) insert.run(id, error);
    })();
  }

  unread(): { id: string | null; error: string }[] {
    return this.db.prepare<[], { id: string | null; error: string }>("SELECT id, error FROM unread").all();
  }

  repeatedIds(): number {
    return (
      this.db
        .prepare<[], number>("SELECT count(id) - count(DISTINCT id) FROM notes WHERE withdrawn IS NULL")
        .pluck()
        .get() ?? 0
    );
  }

  /** Of a note that is known to be there. */
  header(key: number): NoteHeader {
    return headerOf(this.db.prepare<[number], Row>(`SELECT ${HEADER} FROM notes WHERE key = ?`).get(key) as Row);
  }

  get(key: number): StoredNote | undefined {
    const row = this.db
      .prepare<[number], Row & { text: string }>(
        `SELECT ${HEADER}, text FROM notes JOIN texts USING (key) WHERE key = ?`,
      )
      .get(key);
    return row && { ...headerOf(row), text: row.text };
  }

  *getEach(keys: Iterable<number>): Generator<StoredNote> {
    for (const key of keys) {
      const note = this.get(key);
      if (note) yield note;
    }
  }

  /** The notes that count for one `patientTitle`. Oldest first; undated notes count as oldest. */
  ofPatient(title: string): NoteHeader[] {
    return this.db
      .prepare<[string], Row>(`SELECT ${HEADER} FROM notes WHERE person = ? AND withdrawn IS NULL ORDER BY date, key`)
      .all(title)
      .map(headerOf);
  }

  /** For a search, in which a plain id finds it under every authority. */
  keysOfPatient(typed: string): number[] {
    return this.db
      .prepare<[string, string], number>("SELECT key FROM notes WHERE patient = ? OR person = ? ORDER BY date, key")
      .pluck()
      .all(typed, typed);
  }

  /** The notes that a study's patient had on the day of the draw, oldest first. */
  drawnWith(title: string, { id, lastNote }: { id: number; lastNote: number }): number[] {
    return this.db
      .prepare<{ title: string; id: number; lastNote: number }, number>(
        `SELECT key FROM notes WHERE (person = @title OR (patient = @title AND former_person = @title)) AND key <= @lastNote
         AND (withdrawn IS NULL OR withdrawn_after >= @id) ORDER BY date, key`,
      )
      .pluck()
      .all({ title, id, lastNote });
  }

  /** The notes that have no answers yet from these rules. */
  stale(rules: string): number[] {
    return this.db
      .prepare<[string], number>(
        "SELECT key FROM notes LEFT JOIN results USING (key) WHERE rules IS NOT ? ORDER BY key",
      )
      .pluck()
      .all(rules);
  }

  saveAnswers(rules: string, batch: readonly { key: number; answers: Answers }[]): void {
    const save = this.db.prepare("INSERT OR REPLACE INTO results (key, rules, answers) VALUES (?, ?, ?)");
    this.db.transaction(() => {
      for (const { key, answers } of batch) save.run(key, rules, JSON.stringify(answers));
    })();
  }

  /** Of a note that has been classified. */
  answersOf(key: number): Answers {
    const json = this.db.prepare<[number], string>("SELECT answers FROM results WHERE key = ?").pluck().get(key);
    return JSON.parse(json as string) as Answers;
  }

  /** The answers of every note that counts, in order. It reads a page at a time, so the caller may pause while others write. */
  *answers(): Generator<NoteHeader & Answers> {
    const page = this.db.prepare<[number], Row & { answers: string }>(
      `SELECT ${HEADER}, answers FROM notes JOIN results USING (key) WHERE key > ? AND withdrawn IS NULL ORDER BY key LIMIT 1000`,
    );
    for (let rows = page.all(0); rows.length > 0; rows = page.all(rows[rows.length - 1].key)) {
      for (const row of rows) yield Object.assign(headerOf(row), JSON.parse(row.answers) as Answers);
    }
  }
}
