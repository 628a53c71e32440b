/** Loads the one native module. It is optional, so that chartsift installs where it cannot be built. */
import type Sqlite from "better-sqlite3";
import { ChartsiftError } from "../../../core/errors.js";

export async function loadSqlite(): Promise<typeof Sqlite> {
  const { default: Database } = await import("better-sqlite3").catch(() => {
    throw advice("is not installed", "install", "better-sqlite3@12");
  });
  try {
    // The native part is loaded only when a database is opened.
    new Database(":memory:").close();
  } catch {
    throw advice("was not built for this Node.js", "rebuild", "better-sqlite3");
  }
  return Database;
}

function advice(fault: string, verb: string, name: string): ChartsiftError {
  const lines = [
    `review needs the SQLite module better-sqlite3, which ${fault}. The other commands work without it.`,
    "In the folder where you installed chartsift, run:",
    `  npm ${verb} ${name}`,
    "or, if you installed it with -g:",
    `  npm ${verb} -g ${name} --allow-scripts=better-sqlite3`,
    "That fetches a binary from GitHub, or else compiles one, which needs Python 3, make and a C++ compiler.",
    "If npm says that it skipped the install script, run `npm install-scripts approve better-sqlite3` and then review again.",
  ];
  return new ChartsiftError(lines.join("\n"));
}
