import type { Database } from "better-sqlite3";
import type { ReviewerStore } from "./reviewers.js";

/** A label that someone gave in the queue. */
export interface Check {
  /** A note's key, or a patient. */
  subject: number | string;
  task: string;
  label: string;
  reviewer: string;
  /** The machine's answer at the time. */
  machine: string;
  confidence: number | null;
  /** The keys of the notes that it was given on. */
  seen: readonly number[];
}

type Row = Omit<Check, "subject" | "seen"> & { id: number; note: number | null; patient: string | null; seen: string };

const checkOf = ({ note, patient, seen, ...row }: Row) => ({
  ...row,
  subject: note ?? patient ?? "",
  seen: JSON.parse(seen) as number[],
});

/** As with judgments, no row is changed or removed, and each is on disk when its method returns. */
export class CheckStore {
  constructor(
    private readonly db: Database,
    private readonly reviewers: ReviewerStore,
  ) {}

  add({ subject, seen, ...check }: Check): void {
    const [note, patient] = typeof subject === "number" ? [subject, null] : [null, subject];
    this.db.transaction(() => {
      this.reviewers.enrol(check.reviewer);
      this.db
        .prepare(
          `INSERT INTO checks (note, patient, task, label, reviewer, machine, confidence, seen, at)
           VALUES (@note, @patient, @task, @label, @reviewer, @machine, @confidence, @seen, @at)`,
        )
        .run({ ...check, note, patient, seen: JSON.stringify(seen), at: new Date().toISOString() });
    })();
  }

  /** Takes back this person's latest check of a note, or of a patient. */
  undo(reviewer: string, ofNotes: boolean): Check | undefined {
    const last = this.db
      .prepare<[string, number], Row>(
        `SELECT checks.* FROM checks JOIN reviewers ON name = reviewer
         WHERE known_as = ? AND (note IS NOT NULL) = ? AND id NOT IN (SELECT id FROM checks_undone) ORDER BY id DESC LIMIT 1`,
      )
      .get(this.reviewers.personOf(reviewer), Number(ofNotes));
    if (last) this.db.prepare("INSERT INTO checks_undone VALUES (?, ?)").run(last.id, new Date().toISOString());
    return last && checkOf(last);
  }

  /** The latest for each subject and task, oldest first. */
  standing(): Check[] {
    // With max(), SQLite takes the other columns from the row that holds the maximum.
    return this.db
      .prepare<[], Row>(
        `SELECT max(id) AS id, note, patient, task, label, reviewer, machine, confidence, seen FROM checks
         WHERE id NOT IN (SELECT id FROM checks_undone) GROUP BY note, patient, task ORDER BY 1`,
      )
      .all()
      .map(checkOf);
  }

  /** Every row, oldest first. */
  history(): (Check & { at: string; undone: string | null })[] {
    return this.db
      .prepare<[], Row & { at: string; undone: string | null }>(
        "SELECT checks.*, checks_undone.at AS undone FROM checks LEFT JOIN checks_undone USING (id) ORDER BY id",
      )
      .all()
      .map((row) => ({ ...row, ...checkOf(row) }));
  }
}
