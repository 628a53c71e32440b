import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readNotes } from "../../src/io/read/notes.js";
import { scratch } from "../helpers/cli.js";
import { rtf } from "../helpers/documents.js";
import { OUTCOMES, outcome, written } from "../helpers/outcomes.js";
import { postgresMissing, startPostgres } from "../helpers/postgres.js";
import { sharedMissing, sharedPath } from "../helpers/shared.js";

describe.skipIf(postgresMissing())("PostgreSQL", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.remove());

  const urlWith = (password) => server.url.replace("@", `:${password}@`);
  async function rowsOf(query, password = server.connection.password) {
    const records = [];
    for await (const record of readNotes([urlWith(password)], { query })) records.push(record);
    return records;
  }
  const failureOf = (...args) =>
    rowsOf(...args).then(
      () => "no failure",
      ({ message }) => message,
    );

  test("ids and dates come as the server has them", async () => {
    const query = `SELECT 1234567890123456789 AS note_id, '007' AS person_id, DATE '2024-03-01' AS note_date, text AS note_text
      FROM (VALUES ('Café'), (NULL)) AS notes (text); -- two rows`;
    const fields = { id: "1234567890123456789", patient: "007", date: "2024-03-01" };
    expect(await rowsOf(query)).toEqual([
      { ...fields, text: "Café" },
      { ...fields, error: expect.stringMatching(/row 2: the text is missing/) },
    ]);
  });

  test("rows are fetched as they are needed", async () => {
    const query = "SELECT n AS id, (1 / (n - 5000))::text AS text FROM generate_series(1, 5000) AS n";
    const ids = [];
    for await (const { id } of readNotes([urlWith(server.connection.password)], { query }))
      if (ids.push(id) === 1000) break;
    expect(ids).toEqual(Array.from({ length: 1000 }, (_, i) => `${i + 1}`));
    expect(await failureOf(query)).toMatch(/SQLSTATE 22012/);
  });

  test("split notes are joined, and binary documents are read", async () => {
    const split = "SELECT n / 2 AS note_id, n % 2 + 1 AS line, n::text AS note_text FROM generate_series(0, 999) AS n";
    const notes = await rowsOf(split);
    expect([notes.length, notes[499]]).toEqual([500, { id: "499", text: "998999" }]);
    const hex = Buffer.from(rtf("Smokes")).toString("hex");
    expect(await rowsOf(`SELECT decode('${hex}', 'hex') AS text`)).toEqual([
      { id: "query:1", id_generated: true, text: "Smokes" },
    ]);
  });

  test("a query cannot write", async () => {
    await server.query("CREATE TABLE kept AS SELECT 'Jane smokes' AS text; CREATE SEQUENCE counter");
    for (const query of [
      "DELETE FROM kept RETURNING text",
      "TABLE kept; COMMIT; DELETE FROM kept",
      "SELECT nextval('counter')::text AS text",
    ]) {
      expect(await failureOf(query)).toMatch(/the query failed/);
    }
    expect(await server.query("TABLE kept")).toHaveLength(1);
  });

  test("a failure names its cause, and neither a password nor a note", async () => {
    expect(await failureOf("SELECT 1", "wrong-Secret")).toMatch(
      /^postgres:..127[\d.:]+\/postgres: cannot connect: password authentication failed for user "chartsift"$/,
    );
    expect(await failureOf("SELECT * FROM nowhere")).toMatch(/"nowhere" does not exist/);
    expect(await failureOf("SELECT 1 AS a, 2 AS b")).toMatch(/The columns are: a, b/);
    expect(await failureOf(undefined)).toMatch(/--query/);
    expect(await failureOf("SELECT ('Jane' || n)::int AS text FROM generate_series(1, 2) AS n")).toMatch(
      /^(?!.*Jane).*22P02/,
    );
  });

  test("a server that goes down fails the run, rather than ends it early", async () => {
    const query = "SELECT n::text AS text FROM generate_series(1, 5000) AS n";
    const notes = readNotes([urlWith(server.connection.password)], { query });
    await notes.next();
    server.stop("immediate");
    try {
      await expect(async () => {
        for await (const _ of notes);
      }).rejects.toThrow(/the query failed/);
    } finally {
      server.start();
    }
  });

  test.skipIf(sharedMissing())("NOTE_NLP loads into the OMOP 5.4 table", async () => {
    const ddl = readFileSync(sharedPath("formats/omop/note_note_nlp_5.4.sql"), "utf8");
    await server.query(ddl.replaceAll("@cdmDatabaseSchema", "public"));
    await server.query("ALTER TABLE note_nlp ADD PRIMARY KEY (note_nlp_id)");
    const folder = scratch({
      "first.csv": await written("omop"),
      "second.csv": await written("omop", OUTCOMES, { omopFirstId: 7 }),
    });
    for (const name of ["first", "second"]) server.psql(`\\copy note_nlp FROM '${join(folder, name)}.csv' CSV HEADER`);

    const rows = await server.query("SELECT * FROM note_nlp ORDER BY note_nlp_id");
    expect(rows.slice(0, 6).map((row) => [row.note_id, row.offset, row.lexical_variant, row.term_exists])).toEqual([
      [1, "2", "Quit smoking", "Y"],
      [1, "27", "diabetes", "N"],
      [1, "46", "CAD", "N"],
      [2, "38", "metformin", null],
      [2, "49", "venous stasis", "Y"],
      [3, null, "", null],
    ]);
    expect(rows[1]).toMatchObject({
      note_nlp_concept_id: 0,
      term_modifiers: expect.stringContaining("snomed=73211009,negated=yes"),
    });
    expect(rows).toHaveLength(12);
  });
});

describe("NOTE_NLP", () => {
  const table = [
    ["concept_id", "concept_name", "vocabulary_id", "standard_concept", "concept_code"],
    ["11", '"Sugar', "SNOMED", "S", "73211009"],
    ["12", "Another vocabulary", "Nebraska Lexicon", "", "73211009"],
    ["13", "Ex-smoker", "SNOMED", "", "8517006"],
  ];
  const withConcepts = (content) =>
    written("omop", OUTCOMES, { omopConcepts: join(scratch({ "c.csv": content }), "c.csv") });

  test.each([
    table.map((row) => row.join("\t")).join("\n"),
    `\ufeff${table.map((row) => row.map((cell) => `"${cell.toUpperCase().replace('"', '"",')}"`).join()).join("\r\n")}`,
  ])("takes concept ids from a CONCEPT table %#", async (content) => {
    const ids = [...(await withConcepts(content)).toString().matchAll(/(\d+,\d+),"chartsift/g)].map(
      (match) => match[1],
    );
    expect(ids.slice(0, 3)).toEqual(["0,13", "11,11", "0,0"]);
  });

  test("refuses another table, and an id that the column cannot hold", async () => {
    await expect(withConcepts("id,text\n1,a\n")).rejects.toThrow(/not a CONCEPT table/);
    await expect(written("omop", [outcome({ id: "n1" }, "")])).rejects.toThrow(/whole-number note_id/);
  });
});
