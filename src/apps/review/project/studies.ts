import type { Database, Statement } from "better-sqlite3";
import type { Item, Study } from "../study/types.js";

type StudyRow = Omit<Study, "tasks" | "strata" | "scope" | "blind" | "fresh" | "size" | "asked" | "deleted"> & {
  tasks: string;
  strata: string;
  scope: string;
  blind: number;
  fresh: number;
  asked: number | null;
  deleted: number;
};
type ItemRow = Omit<Item, "predicted" | "chart"> & { predicted: string; chart: string | null };

const STUDY = `id, name, unit, method, tasks, seed, blind, fresh, strata, last_note AS lastNote, version, knowledge,
  created_at AS createdAt, asked, deleted, notes, scope`;

function studyOf(row: StudyRow): Study {
  const strata = JSON.parse(row.strata) as Study["strata"];
  const size = strata.reduce((sum, { drawn }) => sum + drawn, 0);
  return {
    ...row,
    tasks: JSON.parse(row.tasks) as string[],
    strata,
    scope: JSON.parse(row.scope) as Study["scope"],
    size,
    asked: row.asked ?? size,
    deleted: row.deleted === 1,
    blind: row.blind === 1,
    fresh: row.fresh === 1,
  };
}

/** Studies and their samples. A sample can grow, and no item of it changes or goes. */
export class StudyStore {
  /** Prepared once, since a list asks about each of its rows. */
  private readonly places: Record<"note" | "patient", Statement<[number | string], StudyRow & { position: number }>>;

  constructor(private readonly db: Database) {
    const select = `SELECT ${STUDY}, position FROM items JOIN studies ON id = study WHERE NOT deleted`;
    this.places = {
      note: db.prepare(`${select} AND note = ? ORDER BY id`),
      patient: db.prepare(`${select} AND note IS NULL AND title = ? ORDER BY id`),
    };
  }

  add(study: Omit<Study, "id" | "size" | "deleted">, items: readonly Item[]): number {
    const insertStudy = this.db.prepare(
      `INSERT INTO studies (name, unit, method, tasks, seed, blind, fresh, strata, last_note, version, knowledge, created_at,
                            asked, notes, scope)
       VALUES (@name, @unit, @method, @tasks, @seed, @blind, @fresh, @strata, @lastNote, @version, @knowledge,
               @createdAt, @asked, @notes, @scope)`,
    );
    return this.db.transaction(() => {
      const { lastInsertRowid: id } = insertStudy.run({
        ...study,
        tasks: JSON.stringify(study.tasks),
        strata: JSON.stringify(study.strata),
        scope: JSON.stringify(study.scope),
        blind: Number(study.blind),
        fresh: Number(study.fresh),
      });
      this.addItems(Number(id), items);
      return Number(id);
    })();
  }

  /** `items` are the new ones, and `strata` count them too. */
  extend({ id, strata, asked }: Pick<Study, "id" | "strata" | "asked">, items: readonly Item[]): void {
    this.db.transaction(() => {
      this.db.prepare("UPDATE studies SET strata = ?, asked = ? WHERE id = ?").run(JSON.stringify(strata), asked, id);
      this.addItems(id, items);
    })();
  }

  rename(id: number, name: string): void {
    this.db.prepare("UPDATE studies SET name = ? WHERE id = ?").run(name, id);
  }

  setDeleted(id: number, deleted: boolean): void {
    this.db.prepare("UPDATE studies SET deleted = ? WHERE id = ?").run(Number(deleted), id);
  }

  /** Oldest first, without the deleted. */
  all(): Study[] {
    return this.where("NOT deleted");
  }

  deleted(): Study[] {
    return this.where("deleted");
  }

  get(id: number): Study | undefined {
    const row = this.db.prepare<[number], StudyRow>(`SELECT ${STUDY} FROM studies WHERE id = ?`).get(id);
    return row && studyOf(row);
  }

  /** All of a study's items, or only the one at `position`. */
  items(study: number, position?: number): Item[] {
    return this.db
      .prepare<[number, number, number], ItemRow>(
        `SELECT position, note, title, stratum, predicted, chart, index_date AS indexDate FROM items
         WHERE study = ? AND position BETWEEN ? AND ? ORDER BY position`,
      )
      .all(study, position ?? 1, position ?? Number.MAX_SAFE_INTEGER)
      .map((row) => ({
        ...row,
        predicted: JSON.parse(row.predicted) as string[],
        chart: JSON.parse(row.chart ?? "[]"),
      }));
  }

  /** The studies that drew this note, by its key, or this patient. Oldest first, without the deleted. */
  placesOf(subject: number | string): { study: Study; position: number }[] {
    return this.places[typeof subject === "number" ? "note" : "patient"]
      .all(subject)
      .map(({ position, ...row }) => ({ study: studyOf(row), position }));
  }

  /**
   * The notes that the studies before this id have shown, alone or as part of a patient, and the patients that they
   * belong to. Of a deleted study only what was judged counts, since rules may have been fitted to that.
   */
  seen(before = Number.MAX_SAFE_INTEGER): { notes: Set<number>; patients: Set<string> } {
    const rows = this.db
      .prepare<[number], { key: number; patient: string | null }>(
        `WITH shown AS (
           SELECT note, title FROM items JOIN studies ON id = study WHERE id < ? AND (NOT deleted OR EXISTS (
             SELECT 1 FROM judgments WHERE study = items.study AND position = items.position))
         )
         SELECT key, person AS patient FROM notes
         WHERE key IN (SELECT note FROM shown) OR person IN (SELECT title FROM shown WHERE note IS NULL)
           OR former_person IN (SELECT title FROM shown WHERE note IS NULL)`,
      )
      .all(before);
    return {
      notes: new Set(rows.map(({ key }) => key)),
      patients: new Set(rows.flatMap(({ patient }) => patient ?? [])),
    };
  }

  private where(condition: string): Study[] {
    return this.db
      .prepare<[], StudyRow>(`SELECT ${STUDY} FROM studies WHERE ${condition} ORDER BY id`)
      .all()
      .map(studyOf);
  }

  private addItems(study: number, items: readonly Item[]): void {
    const insert = this.db.prepare(
      `INSERT INTO items (study, position, note, title, stratum, predicted, chart, index_date)
       VALUES (@study, @position, @note, @title, @stratum, @predicted, @chart, @indexDate)`,
    );
    for (const item of items)
      insert.run({ ...item, study, predicted: JSON.stringify(item.predicted), chart: JSON.stringify(item.chart) });
  }
}
