import type { Database } from "better-sqlite3";
import type { Entry, Judgment, Role } from "../study/types.js";
import type { Place } from "../types.js";
import type { ReviewerStore } from "./reviewers.js";

type Row = Omit<Judgment, "label"> & { label: string | null };
type Stored = Row & { id: number; at: string };

/** The rows that are neither an undo nor undone. */
const IN_FORCE = `judgments AS made JOIN reviewers ON name = reviewer
  WHERE undoes IS NULL AND NOT EXISTS (SELECT 1 FROM judgments WHERE undoes = made.id)`;

/**
 * Who said what, and when. Rows are only ever added: a change of mind, a withdrawal or an undo is one more row, and the
 * last row in force for a cell is the one that counts. Each write has been flushed to disk when its method returns.
 */
export class JudgmentStore {
  constructor(
    private readonly db: Database,
    private readonly reviewers: ReviewerStore,
  ) {}

  add(study: number, judgment: Judgment): void {
    this.db.transaction(() => {
      this.reviewers.enrol(judgment.reviewer);
      this.append(study, [judgment]);
    })();
  }

  /** Takes back all that this person has said in a study, in any role. An undo in the `role` returned restores it. */
  withdraw(study: number, person: string): { withdrawn: number; role?: Role } {
    const rows = this.db
      .prepare<[number, string], Row>(
        `SELECT position, task, reviewer, role, NULL AS label FROM (
           SELECT max(id), position, task, name AS reviewer, role, label FROM ${IN_FORCE} AND study = ? AND known_as = ?
           GROUP BY position, task, role, name
         ) WHERE label IS NOT NULL`,
      )
      .all(study, person);
    this.append(study, rows);
    const cells = new Set(rows.map(({ position, task, role }) => `${position} ${task} ${role}`));
    return { withdrawn: cells.size, role: rows[0]?.role };
  }

  /** Takes back the person's latest judgment, or a whole withdrawal, and restores what they had said before it. */
  undo(study: number, person: string, role: Role): Place | undefined {
    const own = `SELECT id, position, task, name AS reviewer, role, label, at FROM ${IN_FORCE}
      AND study = ? AND known_as = ?`;
    const last = this.db
      .prepare<[number, string, Role], Stored>(`${own} AND role = ? ORDER BY id DESC LIMIT 1`)
      .get(study, person, role);
    if (!last) return undefined;
    const rows =
      last.label === null
        ? this.db
            .prepare<[number, string, string], Stored>(`${own} AND label IS NULL AND at = ?`)
            .all(study, person, last.at)
        : [last];
    const before = this.db
      .prepare<[Stored & { study: number }], string | null>(
        `SELECT label FROM ${IN_FORCE} AND study = @study AND position = @position AND task = @task AND role = @role
           AND name = @reviewer AND id < @id ORDER BY id DESC LIMIT 1`,
      )
      .pluck();
    this.append(
      study,
      rows.map((row) => ({ ...row, label: before.get({ ...row, study }) ?? null, undoes: row.id })),
    );
    return { position: last.position, task: last.task };
  }

  /**
   * The judgments that stand in a study, or in one of its items, oldest first and under today's names. Someone who has
   * signed with two names may have two for one cell.
   */
  standing(study: number, position?: number): Judgment[] {
    // With max(), SQLite takes the other columns from the row that holds the maximum.
    return this.db
      .prepare<[number, number, number], Judgment>(
        `SELECT position, task, known_as AS reviewer, role, label, seen FROM (
           SELECT max(id) AS last, position, task, known_as, role, label, seen FROM ${IN_FORCE}
             AND study = ? AND position BETWEEN ? AND ? GROUP BY position, task, role, name
         ) WHERE label IS NOT NULL ORDER BY last`,
      )
      .all(study, position ?? 1, position ?? Number.MAX_SAFE_INTEGER);
  }

  /** The cells on which this person's judgment as a reviewer stands. */
  judgedBy(study: number, person: string): Place[] {
    return this.db
      .prepare<[number, string], Place>(
        `SELECT position, task FROM (
           SELECT max(id), position, task, label FROM ${IN_FORCE} AND study = ? AND known_as = ? AND role = 'review'
           GROUP BY position, task, name
         ) WHERE label IS NOT NULL`,
      )
      .all(study, person);
  }

  /** Every row, oldest first. */
  history(study: number): Entry[] {
    return this.db
      .prepare<[number], Entry>(
        `SELECT id, position, title, task, name AS reviewer, known_as AS person, role, label, undoes, at
         FROM judgments JOIN items USING (study, position) JOIN reviewers ON name = reviewer WHERE study = ? ORDER BY id`,
      )
      .all(study);
  }

  /** The rows share one time, by which a withdrawal is known as one act. */
  private append(study: number, rows: readonly (Row & { undoes?: number })[]): void {
    const insert = this.db.prepare(
      `INSERT INTO judgments (study, position, task, reviewer, role, label, seen, undoes, at)
       VALUES (@study, @position, @task, @reviewer, @role, @label, @seen, @undoes, @at)`,
    );
    const at = new Date().toISOString();
    this.db.transaction(() => {
      for (const row of rows) insert.run({ seen: null, undoes: null, ...row, study, at });
    })();
  }
}
