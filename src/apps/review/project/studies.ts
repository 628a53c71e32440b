import type { Database } from "better-sqlite3";
import type { Item, Study } from "../study/types.js";

type StudyRow = Omit<Study, "tasks" | "strata" | "blind" | "fresh" | "size"> & {
  tasks: string;
  strata: string;
  blind: number;
  fresh: number;
};
type ItemRow = Omit<Item, "predicted"> & { predicted: string };

const STUDY = `id, name, unit, method, tasks, seed, blind, fresh, strata, last_note AS lastNote, version, knowledge,
  created_at AS createdAt`;

function studyOf(row: StudyRow): Study {
  const strata = JSON.parse(row.strata) as Study["strata"];
  return {
    ...row,
    tasks: JSON.parse(row.tasks) as string[],
    strata,
    size: strata.reduce((sum, { drawn }) => sum + drawn, 0),
    blind: row.blind === 1,
    fresh: row.fresh === 1,
  };
}

/** Studies and their samples. Neither changes once it is drawn. */
export class StudyStore {
  constructor(private readonly db: Database) {}

  add(study: Omit<Study, "id" | "size">, items: readonly Item[]): number {
    const insertStudy = this.db.prepare(
      `INSERT INTO studies (name, unit, method, tasks, seed, blind, fresh, strata, last_note, version, knowledge, created_at)
       VALUES (@name, @unit, @method, @tasks, @seed, @blind, @fresh, @strata, @lastNote, @version, @knowledge,
               @createdAt)`,
    );
    const insertItem = this.db.prepare(
      `INSERT INTO items (study, position, note, title, stratum, predicted)
       VALUES (@study, @position, @note, @title, @stratum, @predicted)`,
    );
    return this.db.transaction(() => {
      const { lastInsertRowid: id } = insertStudy.run({
        ...study,
        tasks: JSON.stringify(study.tasks),
        strata: JSON.stringify(study.strata),
        blind: Number(study.blind),
        fresh: Number(study.fresh),
      });
      for (const item of items) insertItem.run({ ...item, study: id, predicted: JSON.stringify(item.predicted) });
      return Number(id);
    })();
  }

  /** Oldest first. */
  all(): Study[] {
    return this.db.prepare<[], StudyRow>(`SELECT ${STUDY} FROM studies ORDER BY id`).all().map(studyOf);
  }

  get(id: number): Study | undefined {
    const row = this.db.prepare<[number], StudyRow>(`SELECT ${STUDY} FROM studies WHERE id = ?`).get(id);
    return row && studyOf(row);
  }

  /** All of a study's items, or only the one at `position`. */
  items(study: number, position?: number): Item[] {
    return this.db
      .prepare<[number, number, number], ItemRow>(
        `SELECT position, note, title, stratum, predicted FROM items
         WHERE study = ? AND position BETWEEN ? AND ? ORDER BY position`,
      )
      .all(study, position ?? 1, position ?? Number.MAX_SAFE_INTEGER)
      .map((row) => ({ ...row, predicted: JSON.parse(row.predicted) as string[] }));
  }

  /** The studies that drew this note, oldest first. */
  placesOf(note: number): { study: number; position: number }[] {
    return this.db
      .prepare<[number], { study: number; position: number }>(
        "SELECT study, position FROM items WHERE note = ? ORDER BY study",
      )
      .all(note);
  }

  /** The notes that any study has shown, alone or as part of a patient, and the patients that they belong to. */
  seen(): { notes: Set<number>; patients: Set<string> } {
    const rows = this.db
      .prepare<[], { key: number; patient: string | null }>(
        `SELECT key, person AS patient FROM notes
         WHERE key IN (SELECT note FROM items) OR person IN (SELECT title FROM items WHERE note IS NULL)
         OR former_person IN (SELECT title FROM items WHERE note IS NULL)`,
      )
      .all();
    return {
      notes: new Set(rows.map(({ key }) => key)),
      patients: new Set(rows.flatMap(({ patient }) => patient ?? [])),
    };
  }
}
