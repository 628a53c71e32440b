/** JSON objects, to notes. An object is a row whose keys are its header. */
import { ChartsiftError } from "../../../core/errors.js";
import { NOT_UTF8, type RawRecord, textOf } from "../blocks.js";
import { type Columns, findColumns, unclearText } from "../columns.js";
import { isTooDeep, parseJson, parseKeepingDigits } from "../json-syntax.js";
import { MAX_JSON_DEPTH } from "../limits.js";
import { type Origin, placeOf, type RowRecord, rowToNote } from "../row.js";
import type { ReadOptions } from "../types.js";
import type { DateVotes } from "./date-order.js";

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isColumnOfPandas = (value: unknown) => isObject(value) && /^\d+$/.test(Object.keys(value)[0] ?? "");
const isInexact = (value: unknown) => typeof value === "number" && !Number.isSafeInteger(value);

export class JsonNotes {
  /** The keys of the last object. Nearly every object repeats them, so its columns are kept. */
  header: string[] = [];
  private columns: Columns;

  constructor(
    private readonly origin: Origin,
    private readonly options: ReadOptions,
    private readonly votes?: DateVotes,
  ) {
    this.columns = findColumns([], options);
  }

  /** None for an empty line, and several for a wrapper such as `{"notes": […]}`. */
  of({ bytes, line, nextLine, error }: RawRecord): RowRecord[] {
    try {
      if (error) throw new ChartsiftError(error);
      if (isTooDeep(bytes)) throw new ChartsiftError(`the record is nested over the limit of ${MAX_JSON_DEPTH} levels`);
      // Trimming also drops the byte-order marks of files that were joined.
      const text = textOf(bytes)?.trim();
      if (text === undefined) throw new ChartsiftError(NOT_UTF8);
      // Lines that were copied out of an array keep their commas.
      const json = text.endsWith("},") ? text.slice(0, -1) : text;
      if (json === "" || json === "\x1a") return [];
      const value = parseJson(json);
      if (!isObject(value)) throw new ChartsiftError('not a JSON object such as {"text": "…"}');

      const cells = this.cellsOf(value);
      if (typeof cells[this.columns.text] !== "string" && wrappedNotes(value, this.options)) {
        return (wrappedNotes(parseKeepingDigits(json) as object, this.options) ?? []).map((note, index) =>
          this.note(this.cellsOf(isObject(note) ? note : {}), index + 1, { ...this.origin, unit: "row" }),
        );
      }
      if (isColumnOfPandas(cells[this.columns.text])) {
        throw new ChartsiftError('it holds a table column by column; in pandas, write it with orient="records"');
      }
      const exact = this.losesDigits(cells) ? Object.values(parseKeepingDigits(json) as object) : cells;
      return [this.note(exact, line, this.origin)];
    } catch (error) {
      if (!(error instanceof ChartsiftError)) throw error;
      const extent = nextLine > line + 1 ? `; the record runs to line ${nextLine}` : "";
      const message = `${placeOf(this.origin, line)}: ${error.message}${extent}`;
      return [{ id: `${this.origin.id}:${line}`, ...this.salvage(bytes), error: message }];
    }
  }

  private cellsOf(object: object): unknown[] {
    const keys = Object.keys(object);
    if (keys.length !== this.header.length || keys.some((key, at) => key !== this.header[at])) {
      this.header = keys;
      this.columns = findColumns(keys, this.options);
    }
    return Object.values(object);
  }

  private losesDigits(cells: unknown[]): boolean {
    if (!cells.some(isInexact)) return false;
    const { id, patient, encounter, version, keep } = this.columns;
    return [id, patient, encounter, version, ...keep].some((at) => isInexact(cells[at]));
  }

  private note(cells: unknown[], line: number, origin: Origin): RowRecord {
    this.votes?.add(cells, this.columns.date);
    const error = this.columns.text < 0 ? unclearText(this.header).message : undefined;
    return rowToNote({ cells, line, error }, this.columns, origin, this.options);
  }

  /** The ids at the start of a broken record, so that its error can be traced and counted for the right patient. */
  private salvage(bytes: Buffer): { id?: string; patient?: string; encounter?: string } {
    const pairs = [...bytes.toString("utf8", 0, 1000).matchAll(/"(\w+)"\s*:\s*(?:"([^"\\\n]+)"|(\d+))\s*[,}]/g)];
    const columns = findColumns(
      pairs.map((pair) => pair[1]),
      this.options,
    );
    const found = (["id", "patient", "encounter"] as const).filter((field) => columns[field] >= 0);
    return Object.fromEntries(found.map((field) => [field, pairs[columns[field]][2] ?? pairs[columns[field]][3]]));
  }
}

/** The list of notes in an object that only wraps them. */
function wrappedNotes(object: object, options: ReadOptions): unknown[] | undefined {
  const isNote = (value: unknown) => isObject(value) && findColumns(Object.keys(value), options).text >= 0;
  const lists = Object.values(object).filter((value) => Array.isArray(value) && isNote(value[0]));
  // An id of its own makes it a record with odd text, such as a list of sections.
  return lists.length === 1 && findColumns(Object.keys(object), options).id < 0 ? lists[0] : undefined;
}
