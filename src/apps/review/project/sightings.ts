import type { Database } from "better-sqlite3";
import type { Sighting } from "../study/types.js";

/** The first time that each person was shown an answer that a blind study hides. */
export class SightingStore {
  constructor(private readonly db: Database) {}

  add(study: number, sightings: readonly Omit<Sighting, "lastJudgment">[]): void {
    const insert = this.db.prepare(
      `INSERT OR IGNORE INTO sightings (study, position, task, reviewer, shown, last_judgment)
       VALUES (?, ?, ?, ?, ?, (SELECT coalesce(max(id), 0) FROM judgments))`,
    );
    this.db.transaction(() => {
      for (const { position, task, reviewer, shown } of sightings) insert.run(study, position, task, reviewer, shown);
    })();
  }

  /** Under the names that were given at the time. */
  of(study: number): Sighting[] {
    return this.db
      .prepare<[number], Sighting>(
        "SELECT position, task, reviewer, shown, last_judgment AS lastJudgment FROM sightings WHERE study = ?",
      )
      .all(study);
  }
}
