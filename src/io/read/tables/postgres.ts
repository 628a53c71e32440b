/** The rows of a PostgreSQL query, fetched through a cursor in a transaction that cannot write. */
import pg from "pg";
import { ChartsiftError, UsageError } from "../../../core/errors.js";
import { requireColumns } from "../columns.js";
import { documentText, reasonOf } from "../documents/extract/document.js";
import type { Row } from "../row.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";
import { tableNotes } from "./table.js";

const BATCH_ROWS = 200;
const CONNECT_SECONDS = 30;
/** A note that is split over rows takes two passes, which must see the same data. */
const BEGIN =
  "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO; SET LOCAL bytea_output = hex; SET LOCAL synchronize_seqscans = off";
/** Every value stays as the server wrote it: the driver would round numbers, and move dates to this machine's zone. */
const AS_TEXT = { getTypeParser: () => (value: string) => value } as pg.CustomTypesConfig;

/** Classes of error about the login, the server or the query's wording. Others may quote a value, which may be a note. */
const QUOTES_NO_DATA = /^(?:08|0A|25|28|3D|53|57|42501|42601)/;

export async function* read(source: Source, { options }: ReadContext): AsyncGenerator<NoteRecord> {
  const { query } = options;
  if (!query?.trim()) throw new UsageError('give the SQL that selects the notes, as in --query "SELECT * FROM note"');
  const client = await connect(source.url as string);
  // The extended protocol takes one statement only, so a query cannot end the transaction and go on.
  const run = (text: string) =>
    client.query<(string | null)[]>({ text, rowMode: "array", types: AS_TEXT, ...{ queryMode: "extended" } });
  let cursors = 0;
  const declare = async () => {
    const name = `notes_${++cursors}`;
    await run(`DECLARE ${name} NO SCROLL CURSOR FOR ${query}`);
    return name;
  };
  try {
    await client.query(BEGIN);
    const { fields } = await run(`FETCH 0 FROM ${await declare()}`);
    const header = fields.map(({ name }) => name);
    const { text } = requireColumns(header, options);
    const holdsDocuments = fields[text].dataTypeID === pg.types.builtins.BYTEA;
    async function* rows(): AsyncGenerator<Row> {
      const cursor = await declare();
      for (let line = 0, more = true; more; ) {
        const batch = (await run(`FETCH ${BATCH_ROWS} FROM ${cursor}`)).rows;
        for (const cells of batch) {
          const row = { cells, line: ++line };
          yield holdsDocuments ? await withDocument(row, text, options.encoding) : row;
        }
        more = batch.length === BATCH_ROWS;
      }
    }
    yield* tableNotes({ name: source.name, id: source.id, unit: "row", header, rows }, options);
  } catch (error) {
    throw error instanceof ChartsiftError ? error : new ChartsiftError(`the query failed: ${describe(error)}`);
  } finally {
    await client.end();
  }
}

/** The driver takes what the URL leaves out from PGPASSWORD, ~/.pgpass and the other usual variables. */
async function connect(connectionString: string): Promise<pg.Client> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({
      connectionString,
      connectionTimeoutMillis: CONNECT_SECONDS * 1000,
      fallback_application_name: "chartsift",
    });
    // A connection that drops between fetches fails the next one. Unheard, it would end the process.
    client.on("error", () => {});
    await client.connect();
    return client;
  } catch (error) {
    if (!client) throw new UsageError("the URL is not valid, or names a certificate that cannot be read");
    await client.end();
    const noPassword = /password must be/.test(String(error));
    throw new ChartsiftError(
      `cannot connect: ${noPassword ? "the server wants a password; set PGPASSWORD" : describe(error)}`,
    );
  }
}

function describe(error: unknown): string {
  if (!(error instanceof pg.DatabaseError))
    return (error as Error).message || String((error as NodeJS.ErrnoException).code);
  // A position points into the query, so the message is about its wording.
  if (error.position !== undefined || QUOTES_NO_DATA.test(error.code ?? "")) return error.message;
  return `SQLSTATE ${error.code}; run it in psql to see the server's message, which may quote a note`;
}

/** A `bytea` column holds whole documents, such as RTF or PDF. */
async function withDocument({ cells, line }: Row<string | null>, at: number, encoding?: string): Promise<Row> {
  const hex = cells[at];
  if (hex === null) return { cells, line };
  try {
    return { cells: cells.with(at, await documentText(Buffer.from(hex.slice(2), "hex"), { encoding })), line };
  } catch (error) {
    return { cells, line, error: reasonOf(error) };
  }
}
