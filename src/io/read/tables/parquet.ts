/** A Parquet file, read a stretch of rows at a time, and only in the columns that are needed. */
import { stat } from "node:fs/promises";
import { unescape as unescapeUrl } from "node:querystring";
import {
  type AsyncBuffer,
  type FileMetaData,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type SchemaElement,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { ChartsiftError } from "../../../core/errors.js";
import { systemReason } from "../../../core/system-error.js";
import { textOf } from "../blocks.js";
import { requireColumns } from "../columns.js";
import { decode } from "../decode.js";
import { reasonOf } from "../documents/extract/document.js";
import { MAX_DOCUMENT_BYTES, MB, tooLarge } from "../documents/extract/limits.js";
import type { Row } from "../row.js";
import { fileChunks, readBytes } from "../source.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";
import { tableNotes } from "./table.js";

/** pandas puts a million rows in one group, which as strings would not fit in memory. */
const BATCH_BYTES = 32 * MB;
const MAX_GROUP_BYTES = 4000 * MB;
const NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__";

export interface ParquetTable {
  header: string[];
  /** The cells of other columns than `wanted` are undefined. */
  rows(wanted?: readonly string[]): AsyncGenerator<Row>;
}

export async function openParquet(source: Source, encoding?: string): Promise<ParquetTable> {
  const file = await randomAccess(source);
  const { metadata, elements } = await footerOf(file);
  const header = elements.map(({ name }) => name);
  const converters = elements.map((element) => takeOver(element, encoding));
  return {
    header,
    async *rows(wanted = header) {
      let line = 0;
      for await (const batch of batches(file, metadata, [...new Set(wanted)])) {
        for (const values of batch) {
          const row: Row = { cells: [], line: ++line };
          row.cells = header.map((name, index) => {
            try {
              return wanted.includes(name) ? converters[index](values[name]) : undefined;
            } catch (error) {
              row.error = reasonOf(error);
              return undefined;
            }
          });
          yield row;
        }
      }
    },
  };
}

async function footerOf(file: AsyncBuffer): Promise<{ metadata: FileMetaData; elements: SchemaElement[] }> {
  try {
    const metadata = await parquetMetadataAsync(file);
    return { metadata, elements: parquetSchema(metadata).children.map(({ element }) => element) };
  } catch (error) {
    if (systemReason(error)) throw error;
    throw new ChartsiftError("not a Parquet file, or one that is encrypted or cut short");
  }
}

function damaged(error: unknown): never {
  if (systemReason(error)) throw error;
  throw new ChartsiftError("the Parquet data is damaged, or in an encoding that chartsift cannot read");
}

/**
 * The library rounds a DECIMAL to a double, which changes the long ids that Oracle and Spark store so, and it replaces
 * bytes that do not decode. Such a column loses its annotation here, and is converted by the function returned.
 */
function takeOver(element: SchemaElement, encoding: string | undefined): (value: unknown) => unknown {
  const { converted_type: converted, logical_type: logical } = element;
  const scale =
    logical?.type === "DECIMAL" ? logical.scale : converted === "DECIMAL" ? (element.scale ?? 0) : undefined;
  const isText = element.type === "BYTE_ARRAY" && scale === undefined;
  if (!isText && scale === undefined) return (value) => value;
  element.converted_type = element.logical_type = undefined;
  if (scale !== undefined) return (value) => (value === null || value === undefined ? null : decimalText(value, scale));
  // A string is UTF-8 by definition, so `--encoding` speaks only of bytes that are not.
  return (value) => (value instanceof Uint8Array ? (textOf(value) ?? decode(value, encoding)) : value);
}

function decimalText(value: unknown, scale: number): string {
  const whole =
    value instanceof Uint8Array
      ? BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString("hex")}`))
      : BigInt(value as number | bigint);
  const digits = String(whole < 0 ? -whole : whole).padStart(scale + 1, "0");
  const fraction = digits.slice(digits.length - scale).replace(/0+$/, "");
  return `${whole < 0 ? "-" : ""}${digits.slice(0, digits.length - scale)}${fraction && `.${fraction}`}`;
}

async function* batches(whole: AsyncBuffer, metadata: FileMetaData, columns: string[]) {
  let start = 0;
  for (const group of metadata.row_groups) {
    const chunks = group.columns.flatMap(({ meta_data }) =>
      meta_data && columns.includes(meta_data.path_in_schema[0]) ? [meta_data] : [],
    );
    const sum = (size: "total_compressed_size" | "total_uncompressed_size") =>
      chunks.reduce((total, chunk) => total + Number(chunk[size]), 0);
    if (sum("total_compressed_size") > MAX_GROUP_BYTES) throw tooLarge("a row group", MAX_GROUP_BYTES);
    const rows = Number(group.num_rows);
    const step = Math.min(50_000, Math.ceil(rows / Math.max(1, sum("total_uncompressed_size") / BATCH_BYTES)));
    // Each batch asks for the group's bytes again.
    const held = new Map<string, ArrayBuffer | Promise<ArrayBuffer>>();
    const slice = (from: number, to?: number) => {
      const bytes = held.get(`${from}-${to}`) ?? whole.slice(from, to);
      held.set(`${from}-${to}`, bytes);
      return bytes;
    };
    const file = { byteLength: whole.byteLength, slice };
    for (let done = 0; done < rows; done += step) {
      const range = { rowStart: start + done, rowEnd: start + Math.min(rows, done + step) };
      yield await parquetReadObjects({ file, metadata, columns, compressors, utf8: false, ...range }).catch(damaged);
    }
    start += rows;
  }
}

async function randomAccess(source: Source): Promise<AsyncBuffer> {
  const { path } = source;
  if (!path) {
    const bytes = await readBytes(source, MAX_DOCUMENT_BYTES);
    return { byteLength: bytes.length, slice: (start, end) => new Uint8Array(bytes.subarray(start, end)).buffer };
  }
  const byteLength = (await stat(path)).size;
  return {
    byteLength,
    async slice(start, end = byteLength) {
      const bytes = new Uint8Array(Math.min(end, byteLength) - start);
      let at = 0;
      for await (const chunk of fileChunks(path, start, start + bytes.length)) {
        bytes.set(chunk, at);
        at += chunk.length;
      }
      return bytes.buffer;
    },
  };
}

/** Spark and Hive keep a partition's columns only in its folders' names, as in `notes/type=ED/part-0.parquet`. */
function partitionOf(path: string, stored: readonly string[]): Map<string, string | null> {
  const partition = new Map<string, string | null>();
  for (const folder of path.split(/[/\\]/).slice(0, -1)) {
    const [, name, value] = /^(\w+)=(.*)$/.exec(folder) ?? [];
    if (name && !stored.includes(name)) partition.set(name, value === NULL_PARTITION ? null : unescapeUrl(value));
  }
  return partition;
}

export async function* read(source: Source, { options }: ReadContext): AsyncGenerator<NoteRecord> {
  const table = await openParquet(source, options.encoding);
  const partition = partitionOf(source.name, table.header);
  const header = [...table.header, ...partition.keys()];
  const positions = Object.values(requireColumns(header, options)).flat();
  const wanted = table.header.filter((_, index) => positions.includes(index));
  async function* rows(): AsyncGenerator<Row> {
    for await (const row of table.rows(wanted)) yield { ...row, cells: [...row.cells, ...partition.values()] };
  }
  yield* tableNotes({ name: source.name, id: source.id, unit: "row", header, rows }, options);
}
