import { closeSync, openSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { ChartsiftError } from "../../../core/errors.js";
import { MIGRATIONS } from "./migrations.js";
import { abbreviationsIn } from "./search.js";
import { loadSqlite } from "./sqlite.js";

/** "CHSF": marks the file as ours, so that another program's database is never altered. */
const APPLICATION_ID = 0x43485346;

/** Opens a project file, creating it or bringing its schema up to date. It stays locked until it is closed. */
export async function openDatabase(path: string, migrations = MIGRATIONS): Promise<Database> {
  const Sqlite = await loadSqlite();
  let db: Database | undefined;
  try {
    // It will hold notes, so a new file is for its owner alone.
    closeSync(openSync(path, "a", 0o600));
    db = new Sqlite(path, { timeout: 0 });
    // The labels are also held in memory, which a second writer would make stale.
    db.pragma("locking_mode = EXCLUSIVE");
    // The default rollback journal keeps every committed judgment in the one file that users copy, as WAL would not.
    db.pragma("synchronous = FULL");
    db.pragma("fullfsync = ON");
    // The notes of an import that is removed must not stay in the file's free pages.
    db.pragma("secure_delete = ON");
    db.pragma("foreign_keys = ON");
    db.pragma("temp_store = MEMORY");
    db.function("abbreviations_in", (text) => abbreviationsIn(String(text)).join(" "));
    db.transaction(migrate).exclusive(db, path, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw explain(error, path);
  }
}

function migrate(db: Database, path: string, migrations: readonly string[]): void {
  const isEmpty = db.prepare("SELECT count(*) FROM sqlite_schema").pluck().get() === 0;
  if (!isEmpty && db.pragma("application_id", { simple: true }) !== APPLICATION_ID) throw notAProject(path);
  const version = db.pragma("user_version", { simple: true }) as number;
  if (version > migrations.length) {
    throw new ChartsiftError(`${path} was written by a later release of chartsift. Upgrade to open it.`);
  }
  if (version === migrations.length) return;
  for (const step of migrations.slice(version)) db.exec(step);
  db.pragma(`application_id = ${APPLICATION_ID}`);
  db.pragma(`user_version = ${migrations.length}`);
}

function notAProject(path: string): ChartsiftError {
  return new ChartsiftError(`${path} is not a chartsift project. Give --project a new file name, such as study.db.`);
}

function explain(error: unknown, path: string): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "SQLITE_NOTADB") return notAProject(path);
  if (code === "SQLITE_BUSY") {
    return new ChartsiftError(`${path} is open in another program. Stop that one, or use the link that it printed.`);
  }
  return code ? new ChartsiftError(`Cannot open the project ${path}: ${message}`) : error;
}
