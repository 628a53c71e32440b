import type { Database } from "better-sqlite3";
import type { PhenotypeFile } from "../types.js";

/** The phenotype files that a project adds to the built-in ones. Every saved version is kept. */
export class PhenotypeStore {
  constructor(private readonly db: Database) {}

  /** The latest version of each, in the order in which they were first saved, since one may extend another. */
  files(): PhenotypeFile[] {
    return this.db
      .prepare<[], PhenotypeFile>(
        `SELECT file.name, file.text
         FROM (SELECT min(id) AS first, max(id) AS last FROM phenotype_files GROUP BY name)
         JOIN phenotype_files AS file ON file.id = last
         WHERE file.text IS NOT NULL ORDER BY first`,
      )
      .all();
  }

  /** A null text removes the file. */
  save(name: string, text: string | null): void {
    this.db
      .prepare("INSERT INTO phenotype_files (name, text, at) VALUES (?, ?, ?)")
      .run(name, text, new Date().toISOString());
  }
}
