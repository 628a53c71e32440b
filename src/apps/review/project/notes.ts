import { createHash } from "node:crypto";
import type { Database, Statement } from "better-sqlite3";
import { documentKey, fieldsOf, type Note, type NoteFields, patientTitle } from "../../../core/note.js";
import type { Result } from "../../../core/result.js";
import type { Catalog } from "../../../core/tasks.js";
import type { NoteHeader } from "../types.js";

export type StoredNote = NoteHeader & { text: string };

/** A result without its evidence, which is found again when a note is shown, and without its silent labels. */
export interface Answers
  extends Pick<Result, "labels" | "basis" | "confidence" | "doubts" | "facts" | "support" | "bounds" | "fingerprint"> {
  /** For each task with evidence, the start and end of the words that a list shows for it. */
  quotes?: Record<string, [number, number]>;
}

export type KeyedResult = Result & { key: number };

/** With the silent labels, which are not stored. */
export function wholeResult(stored: NoteHeader & Answers, { tasks }: Catalog): KeyedResult {
  const labels: Result["labels"] = {};
  for (const { name, silent } of tasks) labels[name] = silent;
  return { ...stored, labels: Object.assign(labels, stored.labels), evidence: [] };
}

/** A note that some import holds. `order` is its place in the order of reading. */
export interface Held {
  key: number;
  order: number;
  patient?: string;
  /** Its `patientTitle`. */
  person?: string;
  /** Its `documentKey`, if it has a revision. */
  version?: string;
}

type Row = { key: number; fields: string };

const headerOf = ({ key, fields }: Row): NoteHeader => Object.assign(JSON.parse(fields), { key });

function digestOf(names: (string | undefined)[], text: string): Buffer {
  return createHash("sha256").update(JSON.stringify(names)).update(text).digest();
}

/** The notes of a project and the machine's answers. A key is never used again, so they run from 1 to `count()`. */
export class NoteStore {
  private readonly statements = new Map<string, Statement>();

  constructor(private readonly db: Database) {}

  count(): number {
    return this.value<number | null>("SELECT max(key) FROM notes") ?? 0;
  }

  /** Finds a note by id, patient and text, or adds it. Call `describe` next. */
  store({ id, patient, patient_authority, document, text }: Note): { key: number; isNew: boolean } {
    const qualifiers = patient_authority || document ? [patient_authority, document] : [];
    const digest = digestOf([id, patient, ...qualifiers], text);
    const find = "SELECT key FROM notes WHERE digest = ? AND from_version_1 >= ?";
    const known =
      this.value<number | undefined>(find, digest, 0) ??
      (qualifiers.length > 0 ? this.value<number | undefined>(find, digestOf([id, patient], text), 1) : undefined);
    if (known !== undefined) {
      const isHeld = this.value("SELECT last_record FROM notes WHERE key = ?", known) !== null;
      this.sql("UPDATE notes SET digest = ?, from_version_1 = 0 WHERE key = ? AND from_version_1").run(digest, known);
      return { key: known, isNew: !isHeld };
    }
    const key = Number(this.sql("INSERT INTO notes (digest) VALUES (?)").run(digest).lastInsertRowid);
    this.sql("INSERT INTO texts (key, text) VALUES (?, ?)").run(key, text);
    this.sql("INSERT INTO search (rowid, text) VALUES (?, ?)").run(key, text);
    this.sql("INSERT INTO abbreviations (rowid, words) VALUES (?, abbreviations_in(?))").run(key, text);
    return { key, isNew: true };
  }

  /** Takes a record's word for a note's fields. What the record lacks stays as the earlier ones had it. */
  describe(key: number, given: NoteFields, record: number): void {
    const row = this.sql("SELECT fields, last_record FROM notes WHERE key = ?").get(key) as Row & {
      last_record: number | null;
    };
    const { id_generated: _, ...known }: NoteFields = row.last_record === null ? {} : JSON.parse(row.fields);
    const note = { ...known, ...given };
    if (known.revision && known.revision > (given.revision ?? "")) note.revision = known.revision;
    const fields = JSON.stringify(fieldsOf(note));
    this.sql(
      "UPDATE notes SET fields = ?, id = ?, patient = ?, person = ?, date = ?, last_record = ? WHERE key = ?",
    ).run(fields, note.id, note.patient, patientTitle(note), note.date, record, key);
    // Labels depend on some of them, as quit dates do on the note's date.
    if (fields !== row.fields) this.sql("UPDATE results SET rules = '' WHERE key = ?").run(key);
  }

  /** Until `describe` is called again, no import holds it. */
  release(key: number): void {
    this.sql("UPDATE notes SET last_record = NULL WHERE key = ?").run(key);
  }

  /** Those that no import holds and no study has drawn, and that still have their text. */
  unwanted(): number[] {
    return this.values(
      `SELECT key FROM notes WHERE last_record IS NULL AND EXISTS (SELECT 1 FROM texts WHERE texts.key = notes.key)
       EXCEPT SELECT note FROM items EXCEPT SELECT value FROM items, json_each(chart)`,
    );
  }

  /** Overwrites their texts and ids. Their labels stay, to tell which corrections rested on them. */
  erase(keys: readonly number[]): void {
    this.db.transaction(() => {
      for (const key of keys) {
        this.sql("INSERT INTO search (search, rowid, text) SELECT 'delete', key, text FROM texts WHERE key = ?").run(
          key,
        );
        this.sql(
          `INSERT INTO abbreviations (abbreviations, rowid, words)
           SELECT 'delete', key, abbreviations_in(text) FROM texts WHERE key = ?`,
        ).run(key);
        this.sql("DELETE FROM texts WHERE key = ?").run(key);
        this.sql(
          `UPDATE notes SET digest = key, fields = '{}', id = NULL, patient = NULL, person = NULL, former_person = NULL,
           date = NULL, from_version_1 = 0 WHERE key = ?`,
        ).run(key);
      }
    })();
  }

  /** The indexes of words keep what was erased until they are rewritten. Call this until it gives false. */
  compactWords(): boolean {
    const changes = () => this.value<number>("SELECT total_changes()");
    return ["search", "abbreviations"].some((table) => {
      const before = changes();
      this.sql(`INSERT INTO ${table} (${table}, rank) VALUES ('merge', -200)`).run();
      return changes() - before > 1;
    });
  }

  hasFromVersion1({ id, patient }: NoteFields): boolean {
    return !!this.value(
      "SELECT 1 FROM notes WHERE id = ? COLLATE NOCASE AND patient IS ? AND from_version_1",
      id,
      patient,
    );
  }

  /** How many of these notes have another's id. */
  repeatedIds(keys: readonly number[]): number {
    const sql = "SELECT count(notes.id) - count(DISTINCT notes.id) FROM json_each(?) JOIN notes ON notes.key = value";
    return this.value(sql, JSON.stringify(keys));
  }

  /** It reads a page at a time, so the caller may pause while others write. */
  *held(): Generator<Held> {
    type Stored = Pick<Held, "key" | "order"> & Record<"patient" | "person" | "versioned", string | null>;
    const page = this.sql(
      `SELECT key, last_record AS "order", patient, person,
         iif(patient IS NULL AND fields ->> 'revision' IS NOT NULL, fields, NULL) AS versioned
       FROM notes WHERE key > ? AND last_record IS NOT NULL ORDER BY key LIMIT 1000`,
    );
    for (let rows = page.all(0) as Stored[]; rows.length > 0; rows = page.all(rows.at(-1)?.key) as Stored[]) {
      for (const { key, order, patient, person, versioned } of rows) {
        const version = versioned ? documentKey(JSON.parse(versioned)) : undefined;
        yield { key, order, patient: patient ?? undefined, person: person ?? undefined, version };
      }
    }
  }

  /** Of a note that is known to be there. */
  header(key: number): NoteHeader {
    return headerOf(this.sql("SELECT key, fields FROM notes WHERE key = ?").get(key) as Row);
  }

  get(key: number): StoredNote | undefined {
    const select = this.sql("SELECT key, fields, text FROM notes JOIN texts USING (key) WHERE key = ?");
    const row = select.get(key) as (Row & { text: string }) | undefined;
    return row && { ...headerOf(row), text: row.text };
  }

  *getEach(keys: Iterable<number>): Generator<StoredNote> {
    for (const key of keys) {
      const note = this.get(key);
      if (note) yield note;
    }
  }

  /** Of one `patientTitle`, whether they count or not. Oldest first; undated notes count as oldest. */
  ofPatient(title: string): number[] {
    return this.values("SELECT key FROM notes WHERE person = ? ORDER BY date, key", title);
  }

  /** For a filter, in which a plain id finds it under every authority. */
  keysOfPatient(typed: string): number[] {
    return this.values("SELECT key FROM notes WHERE patient = ? OR person = ? ORDER BY date, key", typed, typed);
  }

  /** The notes that have no answers yet from these rules. */
  stale(rules: string): number[] {
    return this.values(
      "SELECT key FROM notes LEFT JOIN results USING (key) WHERE rules IS NOT ? AND last_record IS NOT NULL ORDER BY key",
      rules,
    );
  }

  saveAnswers(rules: string, batch: readonly { key: number; answers: Answers }[]): void {
    const save = this.sql("INSERT OR REPLACE INTO results (key, rules, answers) VALUES (?, ?, ?)");
    this.db.transaction(() => {
      for (const { key, answers } of batch) save.run(key, rules, JSON.stringify(answers));
    })();
  }

  /** Of a note that has been classified. */
  answersOf(key: number): Answers {
    return JSON.parse(this.value("SELECT answers FROM results WHERE key = ?", key)) as Answers;
  }

  resultOf(key: number): NoteHeader & Answers {
    return Object.assign(this.header(key), this.answersOf(key));
  }

  /** Most run once for each note, so each is prepared only once. */
  private sql(source: string): Statement {
    const statement = this.statements.get(source) ?? this.db.prepare(source);
    this.statements.set(source, statement);
    return statement;
  }

  private value<T>(source: string, ...values: unknown[]): T {
    return this.sql(source)
      .pluck()
      .get(...values) as T;
  }

  private values(source: string, ...values: unknown[]): number[] {
    return this.sql(source)
      .pluck()
      .all(...values) as number[];
  }
}
