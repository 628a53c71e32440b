import type { Database } from "better-sqlite3";
import type { Judgment, Role } from "../study/types.js";
import type { HistoryRow, Place } from "../types.js";

/**
 * Who said what, and when. Rows are only ever added: a change of mind or an undo is one more row, and a reviewer's
 * last row for a cell is the one that counts. Each write has been flushed to disk when its method returns.
 */
export class JudgmentStore {
  constructor(private readonly db: Database) {}

  reviewers(): string[] {
    return this.db.prepare<[], string>("SELECT name FROM reviewers ORDER BY name").pluck().all();
  }

  /** The name as it was first spelled, so that letter case makes no second person. */
  spelling(name: string): string {
    return this.db.prepare<[string], string>("SELECT name FROM reviewers WHERE name = ?").pluck().get(name) ?? name;
  }

  add(study: number, judgment: Judgment): void {
    this.db.transaction(() => {
      this.db.prepare("INSERT OR IGNORE INTO reviewers (name) VALUES (?)").run(judgment.reviewer);
      this.append(study, judgment, null);
    })();
  }

  /** Takes back the reviewer's latest judgment that still stands, restoring what they had said before it. */
  undo(study: number, reviewer: string, role: Role): Place | undefined {
    const last = this.db
      .prepare<[number, string, Role], Place & { id: number }>(
        `SELECT id, position, task FROM judgments AS made
         WHERE study = ? AND reviewer = ? AND role = ? AND undoes IS NULL
           AND NOT EXISTS (SELECT 1 FROM judgments WHERE undoes = made.id)
         ORDER BY id DESC LIMIT 1`,
      )
      .get(study, reviewer, role);
    if (!last) return undefined;
    const { id, position, task } = last;
    const before = this.db
      .prepare<[number, number, string, Role, string, number], string | null>(
        `SELECT label FROM judgments WHERE study = ? AND position = ? AND task = ? AND role = ? AND reviewer = ? AND id < ?
         ORDER BY id DESC LIMIT 1`,
      )
      .pluck()
      .get(study, position, task, role, reviewer, id);
    this.append(study, { position, task, reviewer, role, label: before ?? null }, id);
    return { position, task };
  }

  /** The judgments that stand in a study, or in one of its items, oldest first. */
  standing(study: number, position?: number): Judgment[] {
    // With max(), SQLite takes the other columns from the row that holds the maximum.
    return this.db
      .prepare<[number, number, number], Judgment>(
        `SELECT position, task, reviewer, role, label FROM (
           SELECT max(id) AS last, position, task, reviewer, role, label FROM judgments
           WHERE study = ? AND position BETWEEN ? AND ? GROUP BY position, task, role, reviewer
         ) WHERE label IS NOT NULL ORDER BY last`,
      )
      .all(study, position ?? 1, position ?? Number.MAX_SAFE_INTEGER);
  }

  /** The cells on which this person's judgment as a reviewer stands. */
  judgedBy(study: number, reviewer: string): Place[] {
    return this.db
      .prepare<[number, string], Place>(
        `SELECT position, task FROM (
           SELECT max(id), position, task, label FROM judgments
           WHERE study = ? AND reviewer = ? AND role = 'review' GROUP BY position, task
         ) WHERE label IS NOT NULL`,
      )
      .all(study, reviewer);
  }

  /** Every row, oldest first. */
  history(study: number): HistoryRow[] {
    return this.db
      .prepare<[number], Omit<HistoryRow, "undo"> & { undoes: number | null }>(
        `SELECT id, position, title, task, reviewer, role, label, undoes, at
         FROM judgments JOIN items USING (study, position) WHERE study = ? ORDER BY id`,
      )
      .all(study)
      .map(({ undoes, ...row }) => ({ ...row, undo: undoes !== null }));
  }

  private append(study: number, row: Omit<Judgment, "label"> & { label: string | null }, undoes: number | null): void {
    this.db
      .prepare(
        `INSERT INTO judgments (study, position, task, reviewer, role, label, undoes, at)
         VALUES (@study, @position, @task, @reviewer, @role, @label, @undoes, @at)`,
      )
      .run({ ...row, study, undoes, at: new Date().toISOString() });
  }
}
