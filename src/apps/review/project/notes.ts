import { createHash } from "node:crypto";
import type { Database } from "better-sqlite3";
import { NOTE_FIELDS, type Note } from "../../../core/note.js";
import type { Result, Unread } from "../../../core/result.js";
import type { NoteHeader } from "../types.js";

export type StoredNote = NoteHeader & { text: string };

/** A result without its evidence, which is found again when a note is shown, and without its silent labels. */
export interface Answers extends Pick<Result, "labels" | "basis" | "confidence" | "facts"> {
  /** For each task with evidence, the start and end of the words that a list shows for it. */
  quotes?: Record<string, [number, number]>;
}

type Row = { key: number } & Record<(typeof NOTE_FIELDS)[number], string | null>;

const HEADER = "key, id, patient, encounter, date, type";

function headerOf(row: Row): NoteHeader {
  const header: NoteHeader = { key: row.key };
  for (const field of NOTE_FIELDS) if (row[field] !== null) header[field] = row[field];
  return header;
}

/** The words and "quoted phrases" of a search. */
export function phrasesOf(query: string): string[] {
  const plain = query.replaceAll("\0", " ").replace(/[“”]/g, '"');
  return Array.from(plain.matchAll(/"([^"]+)"|([^\s"]+)/g), ([, phrase, word]) => phrase ?? word);
}

/** The notes of a project and the machine's answers. Notes are never removed, so their keys run from 1 to `count()`. */
export class NoteStore {
  constructor(private readonly db: Database) {}

  count(): number {
    return this.db.prepare<[], number | null>("SELECT max(key) FROM notes").pluck().get() ?? 0;
  }

  /** Adds the notes that are not yet there, by id, patient and text. The others take any new date, type or encounter. */
  add(notes: readonly Note[]): void {
    const find = this.db.prepare<[Buffer], Row>(`SELECT ${HEADER} FROM notes WHERE digest = ?`);
    const insert = this.db.prepare(
      "INSERT INTO notes (digest, id, patient, encounter, date, type) VALUES (?, ?, ?, ?, ?, ?)",
    );
    const insertText = this.db.prepare("INSERT INTO texts (key, text) VALUES (?, ?)");
    const insertWords = this.db.prepare("INSERT INTO search (rowid, text) VALUES (?, ?)");
    const update = this.db.prepare("UPDATE notes SET encounter = ?, date = ?, type = ? WHERE key = ?");
    const forget = this.db.prepare("DELETE FROM results WHERE key = ?");
    this.db.transaction(() => {
      for (const { id, patient, encounter, date, type, text } of notes) {
        const digest = createHash("sha256")
          .update(JSON.stringify([id, patient]))
          .update(text)
          .digest();
        const known = find.get(digest);
        if (known) {
          update.run(encounter ?? known.encounter, date ?? known.date, type ?? known.type, known.key);
          // Quit dates are compared with the note's date.
          if (date !== undefined && date !== known.date) forget.run(known.key);
        } else {
          const key = insert.run(digest, id, patient, encounter, date, type).lastInsertRowid;
          insertText.run(key, text);
          insertWords.run(key, text);
        }
      }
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
    return this.db.prepare<[], number>("SELECT count(id) - count(DISTINCT id) FROM notes").pluck().get() ?? 0;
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

  /** Oldest first; undated notes count as oldest. */
  ofPatient(patient: string): NoteHeader[] {
    return this.db
      .prepare<[string], Row>(`SELECT ${HEADER} FROM notes WHERE patient = ? ORDER BY date, key`)
      .all(patient)
      .map(headerOf);
  }

  keysWithId(id: string): number[] {
    return this.db.prepare<[string], number>("SELECT key FROM notes WHERE id = ?").pluck().all(id);
  }

  /** The notes that hold every word or "quoted phrase". Nothing that the user types is taken for query syntax. */
  search(query: string): number[] {
    const match = phrasesOf(query)
      .map((phrase) => `"${phrase}"`)
      .join(" ");
    if (match === "") return [];
    return this.db.prepare<[string], number>("SELECT rowid FROM search WHERE search MATCH ?").pluck().all(match);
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

  /** Every note's answers, in order. It reads a page at a time, so the caller may pause while others write. */
  *answers(): Generator<NoteHeader & Answers> {
    const page = this.db.prepare<[number], Row & { answers: string }>(
      `SELECT ${HEADER}, answers FROM notes JOIN results USING (key) WHERE key > ? ORDER BY key LIMIT 1000`,
    );
    for (let rows = page.all(0); rows.length > 0; rows = page.all(rows[rows.length - 1].key)) {
      for (const row of rows) yield Object.assign(headerOf(row), JSON.parse(row.answers) as Answers);
    }
  }
}
