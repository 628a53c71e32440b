import type { Database } from "better-sqlite3";
import type { Change } from "../study/types.js";

/** What was done to studies and reviewers. Rows are only ever added. */
export class ChangeStore {
  constructor(private readonly db: Database) {}

  /** Makes a change and records it, or does neither. One without a study bears on all of them. */
  make(study: number | null, change: Omit<Change, "lastJudgment" | "at">, apply: () => void): void {
    this.db.transaction(() => {
      apply();
      this.db
        .prepare(
          `INSERT INTO changes (study, reviewer, action, was, became, last_judgment, at)
           VALUES (@study, @reviewer, @action, @was, @became, (SELECT coalesce(max(id), 0) FROM judgments), @at)`,
        )
        .run({ ...change, study, at: new Date().toISOString() });
    })();
  }

  /** Oldest first, with the changes to reviewers that were made once the study had a judgment. */
  of(study: number): Change[] {
    return this.db
      .prepare<[number, number], Change>(
        `SELECT reviewer, action, was, became, last_judgment AS lastJudgment, at FROM changes
         WHERE study = ? OR (study IS NULL AND last_judgment >= (SELECT min(id) FROM judgments WHERE study = ?))
         ORDER BY id`,
      )
      .all(study, study);
  }
}
