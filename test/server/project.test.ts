import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { openDatabase } from "../../src/apps/review/project/database.js";
import { MIGRATIONS } from "../../src/apps/review/project/migrations.js";
import { chartsift, scratch, toJsonLines } from "../helpers/cli.js";
import { bearer, DESIGN, NOTES, openApp, startServer } from "./support.js";

/** Written by release 0.1.0. Never make it again: it stands for the files that users hold. */
const versionOne = () =>
  join(scratch({ "study.db": readFileSync(new URL("../fixtures/project-v1.db", import.meta.url)) }), "study.db");

const callerOf =
  ({ link }) =>
  async (path, body = undefined) => {
    const headers = { ...bearer(link.searchParams.get("token")), "content-type": "application/json" };
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    return (await fetch(new URL(`/api/${path}`, link), request)).json();
  };

describe("the project file", () => {
  test("of version 1 opens whole", async () => {
    const { api } = await openApp([], versionOne());
    expect(await api("project")).toMatchObject({ notes: 8, patients: 7, unread: 1, reviewers: ["A", "B", "C"] });
    expect((await api("notes?q=ankle&is=sprain:present")).rows[0].id).toBe("n6");
    expect((await api("studies")).map(({ unit, method, settled }) => [unit, method, settled])).toEqual([
      ["note", "stratified", 8],
      ["patient", "random", 1],
    ]);
    const [diabetes] = (await api("studies/1")).results.tasks;
    expect(diabetes).toMatchObject({ n: 8, correct: 6, pairs: [{ reviewers: ["A", "B"], n: 8, agreed: 7 }] });
    expect(diabetes.estimates.labels[0].sensitivity.value).toBeCloseTo(0.6);
    expect((await api("studies/1/history?role=adjudication")).total).toBe(19);
  });

  test("of version 1 keeps every value through its migration", async () => {
    const path = versionOne();
    const old = new Sqlite(path);
    const queries = ["notes", "texts", "phenotype_files", "reviewers", "studies", "items", "judgments"].map((table) => {
      const columns = old.pragma(`table_info(${table})`).map(({ name }) => name);
      return `SELECT ${columns.join(", ")} FROM ${table} ORDER BY rowid`;
    });
    const before = queries.map((query) => old.prepare(query).all());
    old.close();
    const db = await openDatabase(path);
    expect(db.pragma("user_version", { simple: true })).toBe(2);
    const moved = "fields ->> 'encounter' AS encounter, date, fields ->> 'type' AS type";
    expect(queries.map((query) => db.prepare(query.replace("encounter, date, type", moved)).all())).toEqual(before);
    expect(db.pragma("foreign_key_check")).toEqual([]);
    db.close();
  });

  test("of version 1 takes a corrected note, and gives the old one back when that is removed", async () => {
    const { api, project } = await openApp([{ ...NOTES[5], text: "Has gout." }], versionOne());
    expect((await api("notes/6")).fate).toEqual({ gone: "replaced", by: 9 });
    project.imports.remove(2);
    await project.classify();
    expect((await api("notes?q=ankle")).rows).toMatchObject([{ id: "n6", date: NOTES[5].date }]);
    expect((await api("studies/2/items/1")).notes).not.toHaveLength(0);
  });

  test("takes a later migration once, or not at all if it fails", async () => {
    const path = versionOne();
    const step = "ALTER TABLE notes ADD COLUMN added TEXT";
    await expect(openDatabase(path, [...MIGRATIONS, step, "NOT SQL"])).rejects.toThrow(/Cannot open/);
    (await openDatabase(path, [...MIGRATIONS, step])).close();
    const db = await openDatabase(path, [...MIGRATIONS, step]);
    expect(db.prepare("SELECT count(*) FROM notes WHERE added IS NULL").pluck().get()).toBe(8);
    db.close();
    await expect(openDatabase(path)).rejects.toThrow(/later release/);
  });

  test("lets no judgment be changed or removed", async () => {
    const db = await openDatabase(versionOne());
    expect(() => db.exec("UPDATE judgments SET label = 'absent'")).toThrow(/history/);
    expect(() => db.exec("DELETE FROM judgments")).toThrow(/history/);
    db.close();
  });

  test("is never another program's file", async () => {
    const folder = scratch({ "notes.csv": "id,text\n1,Smokes.\n" });
    new Sqlite(join(folder, "other.db")).exec("CREATE TABLE theirs (x)").close();
    for (const name of ["notes.csv", "other.db"]) {
      const before = readFileSync(join(folder, name));
      await expect(openDatabase(join(folder, name))).rejects.toThrow(/not a chartsift project/);
      expect(readFileSync(join(folder, name))).toEqual(before);
    }
  });

  test("takes each note once, keeps notes that share an id, and follows a corrected date", async () => {
    const quit = { id: "q", text: "Quit smoking in 2019." };
    const first = await openApp([...NOTES, quit]);
    await first.close();
    const again = [...NOTES, { id: "n1", text: "Another note." }, { ...quit, date: "2019-11-01" }];
    const { api } = await openApp(again, first.path);
    expect((await api("project")).notes).toBe(10);
    expect((await api("notes?is=smoking:current")).rows.map(({ id }) => id)).toEqual(["n1", "q"]);
  });
});

describe("chartsift review", () => {
  const command = ["review", "notes.jsonl", "--project", "study.db"];

  test("keeps every confirmed judgment through a kill", async () => {
    const cwd = scratch({ "notes.jsonl": toJsonLines(NOTES) });
    const first = await startServer(command, { cwd });
    await callerOf(first)("studies", DESIGN);
    for (let position = 1; position <= 5; position++) {
      const judgment = { position, task: "diabetes", label: "present", reviewer: "Ana", role: "review" };
      await callerOf(first)("studies/1/judgments", judgment);
    }
    first.child.kill("SIGKILL");
    await first.exited;

    const second = await startServer(["review", "--project", "study.db"], { cwd });
    expect((await callerOf(second)("studies/1")).progress).toEqual([{ reviewer: "Ana", items: 5 }]);
    expect(second.link.search).not.toBe(first.link.search);
    expect(chartsift(command, { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining("is open in") });
    second.child.kill("SIGTERM");
    expect(await second.exited).toEqual([0, null]);
    expect(statSync(join(cwd, "study.db")).mode & 0o077).toBe(0);
  });

  test("reports what it could not read, and keeps the phenotypes that it is given", async () => {
    const cwd = scratch({
      "notes.jsonl": `${toJsonLines(NOTES)}{broken\n`,
      "own.yaml": "sprain:\n  terms: [sprain]\n",
    });
    const first = await startServer([...command, "--phenotypes", "own.yaml"], { cwd });
    first.child.kill("SIGINT");
    expect(await first.exited).toEqual([3, null]);
    expect(first.stderr).toMatch(/Added 8 notes\.\nNot read: notes.jsonl, line 9/);
    const { api } = await openApp([], join(cwd, "study.db"));
    expect((await api("notes?is=sprain:present")).total).toBe(1);
    expect((await api("data")).imports[0].records).toHaveLength(1);
  });

  test("leaves no project behind after a slip in the command", () => {
    const cwd = scratch();
    expect(chartsift(command, { cwd }).stderr).toContain("notes.jsonl");
    expect(existsSync(join(cwd, "study.db"))).toBe(false);
    expect(chartsift(["review"]).status).toBe(2);
  });

  test("says what to install where SQLite is missing, and classify works without it", () => {
    const cwd = scratch({
      "notes.jsonl": toJsonLines(NOTES),
      "register.mjs": 'import { register } from "node:module"; register("./hide.mjs", import.meta.url);',
      "hide.mjs":
        'export const resolve = (name, context, next) => next(name.replace("better-sqlite3", "absent"), context);',
    });
    const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, "register.mjs"))}` };
    expect(chartsift(command, { cwd, env })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("npm install better-sqlite3"),
    });
    expect(chartsift(["classify", "notes.jsonl"], { cwd, env }).status).toBe(0);
  });
});
