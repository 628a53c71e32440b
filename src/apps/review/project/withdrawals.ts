import type { Database } from "better-sqlite3";
import { documentKey, type NoteFields, patientTitle } from "../../../core/note.js";
import { namesOf, type Withdrawn } from "../../../core/withdrawal.js";

/** A withdrawn note stays in the file, for the studies that were drawn before, and counts nowhere else. */
const WITHDRAW =
  "UPDATE notes SET withdrawn = @reason, withdrawn_after = (SELECT coalesce(max(id), 0) FROM studies) WHERE withdrawn IS NULL";

/** Keeps `notes.withdrawn` true to every withdrawal and version that any import has brought, in any order. */
export function withdrawalLedger(db: Database) {
  const remember = db.prepare("INSERT INTO withdrawals VALUES (@document, @person, @revision, @reason)");
  const withdraw = db.prepare(
    `${WITHDRAW} AND (@revision IS NULL OR coalesce(revision, '') <= @revision) AND key IN (
       SELECT key FROM notes WHERE document = @document AND person = @person
       UNION SELECT key FROM notes WHERE @person IS NULL AND document = @document
       UNION SELECT key FROM aliases JOIN notes USING (key) WHERE alias = @document AND (@person IS NULL OR person = @person)
       UNION SELECT key FROM notes WHERE from_version_1 AND id = @id AND patient IS @patient)`,
  );
  const standing = db
    .prepare(
      `SELECT reason FROM withdrawals WHERE document = @document AND person IS @person
       AND (revision IS NULL OR revision >= @revision)`,
    )
    .pluck();
  const newest = db.prepare("SELECT max(revision) FROM notes WHERE document = @document AND person IS @person").pluck();
  const withdrawOne = db.prepare(`${WITHDRAW} AND key = @key`);
  const withdrawOthers = db.prepare(`${WITHDRAW} AND document = @document AND person IS @person AND key != @key`);
  const restore = db.prepare(
    "UPDATE notes SET withdrawn = NULL, withdrawn_after = NULL WHERE key = ? AND withdrawn IS NOT NULL",
  );
  const addAlias = db.prepare("INSERT OR IGNORE INTO aliases VALUES (?, ?)");

  return {
    apply(row: Withdrawn): void {
      const { id, patient, revision, withdrawn: reason } = row;
      const values = { document: documentKey(row), person: patientTitle(row), revision, reason };
      if (values.document === undefined) return;
      remember.run(values);
      withdraw.run({ ...values, id, patient });
    },

    /** For a note that has just been stored under `key`. */
    admit(key: number, note: NoteFields): void {
      const [document, person, revision] = [documentKey(note), patientTitle(note), note.revision ?? ""];
      for (const alias of note.aliases ?? []) addAlias.run(alias, key);
      const isNewest = revision >= ((newest.get({ document, person }) as string | null) ?? "");
      if (isNewest && revision) withdrawOthers.run({ document, person, key, reason: "corrected" });
      const reasons = namesOf(note).flatMap((name) =>
        [person, null].map((whose) => standing.get({ document: name, person: whose, revision })),
      );
      const reason = reasons.find(Boolean) ?? (isNewest ? undefined : "corrected");
      if (reason) withdrawOne.run({ key, reason });
      else restore.run(key);
    },
  };
}
