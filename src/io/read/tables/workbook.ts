/**
 * The rows of an xlsx file, streamed. The libraries tried hold each sheet whole, corrupt characters beyond the
 * basic plane, or drop the leading zeros that a number format shows.
 */
import { posix } from "node:path";
import { type Handler, Parser } from "htmlparser2";
import { ChartsiftError } from "../../../core/errors.js";
import { decode, decodeStream } from "../decode.js";
import { checkDepth, MB, tooLarge } from "../documents/extract/limits.js";
import { descendants, parseXml } from "../documents/extract/xml.js";
import type { ZipEntry } from "../documents/extract/zip.js";
import { MAX_RECORD_BYTES, overLimit } from "../limits.js";
import type { Row } from "../row.js";
import { readBytes } from "../source.js";
import { type NumberReader, numberReaders } from "./cell-formats.js";

/** Excel keeps the text of all cells in one table, which has to be held in memory. */
const MAX_STRINGS_BYTES = 1024 * MB;
const MAX_STRINGS = 30_000_000;
const EXCEL_COLUMNS = 16_384;

export interface Worksheet {
  name: string;
  rows(): AsyncGenerator<Row>;
}

const damaged = () => new ChartsiftError("not an Excel workbook, or a damaged one");

export async function worksheetsOf(entries: readonly ZipEntry[]): Promise<Worksheet[]> {
  const parts = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  const tree = async (entry: ZipEntry | undefined) =>
    parseXml(entry ? decode(await readBytes({ name: entry.name, id: "", stream: entry.bytes })) : "");
  const book = await tree(parts.get("xl/workbook.xml"));
  const links = descendants(await tree(parts.get("xl/_rels/workbook.xml.rels")), "relationship").map(
    ({ attributes: { id, type = "", target = "" } }) => ({
      id,
      kind: posix.basename(type),
      part: parts.get(posix.resolve("/xl", target).slice(1).toLowerCase()),
    }),
  );
  const partOf = (wanted: string) => links.find(({ kind }) => kind === wanted)?.part;
  const from1904 = /^(?:1|true)$/.test(descendants(book, "workbookpr")[0]?.attributes.date1904 ?? "");
  const numbers = numberReaders(await tree(partOf("styles")), from1904);
  const strings = await sharedStrings(partOf("sharedStrings"));

  const sheets = descendants(book, "sheet").flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const { kind, part } = links.find((link) => link.id === id) ?? {};
    if (!part) throw damaged();
    return kind === "worksheet" ? [{ name: attributes.name ?? "", rows: () => rowsOf(part, strings, numbers) }] : [];
  });
  if (sheets.length === 0) throw damaged();
  return sheets;
}

/** Parses a part, and pauses after each chunk. `close` gets the text of each `item` element. */
async function* scan(
  part: ZipEntry,
  item: string,
  on: { open?(name: string, attributes: Record<string, string>): void; close(name: string, text: string): void },
): AsyncGenerator<void> {
  const open: string[] = [];
  let text = "";
  const handler: Partial<Handler> = {
    onopentag(tag, attributes) {
      const name = tag.slice(tag.indexOf(":") + 1);
      checkDepth(open.push(name));
      if (name === item) text = "";
      on.open?.(name, attributes);
    },
    ontext(piece) {
      // A phonetic guide (rPh) repeats the text in another script.
      if ((open.at(-1) === "t" && open.at(-2) !== "rPh") || open.at(-1) === "v") text += piece;
    },
    onclosetag() {
      const name = open.pop() ?? "";
      on.close(name, name === item ? unescaped(text) : "");
      if (name === item) sinceItem = 0;
    },
  };
  let sinceItem = 0;
  const parser = new Parser(handler, { xmlMode: true });
  for await (const chunk of decodeStream(part.bytes())) {
    sinceItem += chunk.length;
    if (sinceItem > MAX_RECORD_BYTES) throw overLimit("a cell", MAX_RECORD_BYTES);
    parser.write(chunk);
    yield;
  }
  if (open.length > 0) throw damaged();
}

/** XML itself reads a raw CRLF as LF. The format spells a carriage return that is meant as _x000D_. */
function unescaped(text: string): string {
  return text.replace(/\r\n?|_x([\dA-Fa-f]{4})_/g, (_, hex) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : "\n",
  );
}

async function sharedStrings(part: ZipEntry | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!part) return strings;
  const tooMuch = () => tooLarge("the workbook's text", MAX_STRINGS_BYTES);
  if (part.size > MAX_STRINGS_BYTES) throw tooMuch();
  const close = (name: string, text: string) => {
    if (name === "si" && strings.push(text) > MAX_STRINGS) throw tooMuch();
  };
  for await (const _ of scan(part, "si", { close }));
  return strings;
}

async function* rowsOf(
  part: ZipEntry,
  strings: string[],
  numbers: (style: number) => NumberReader,
): AsyncGenerator<Row> {
  const ready: Row[] = [];
  let cells: unknown[] = [];
  let cell: Record<string, string | undefined> = {};
  let [line, column] = [0, 0];

  const cellValue = (text: string): unknown => {
    const { t: type = "n", s: style } = cell;
    if (type === "s" && text !== "" && strings[Number(text)] === undefined) throw damaged();
    if (text === "") return undefined;
    if (type === "s") return strings[Number(text)];
    if (type === "b") return text === "1";
    return type === "n" ? numbers(Number(style ?? 0))(text) : text;
  };
  const chunks = scan(part, "c", {
    open(name, attributes) {
      if (name === "row") [cells, line, column] = [[], Number(attributes.r) || line + 1, 0];
      if (name !== "c") return;
      cell = attributes;
      const letters = /^[A-Z]+/.exec(attributes.r ?? "")?.[0] ?? "";
      column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) || column + 1;
      if (column > EXCEL_COLUMNS) throw damaged();
    },
    close(name, text) {
      const value = name === "c" ? cellValue(text) : undefined;
      if (value !== undefined) cells[column - 1] = value;
      if (name === "row" && cells.length > 0) ready.push({ cells, line });
    },
  });
  for await (const _ of chunks) yield* ready.splice(0);
}
