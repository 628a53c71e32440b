/** Labels in a table: a row per note and a column per task, or a row per judgment. */

import { ChartsiftError } from "../../core/errors.js";
import { patientKey, patientTitle } from "../../core/note.js";
import { columnKey, columnNamed, findColumns } from "../../io/read/columns.js";
import { nameIn, plainId } from "../../io/read/ids.js";
import { cellText, type Origin, type Row } from "../../io/read/row.js";
import { peek } from "../../io/read/source.js";
import { tablesIn } from "../../io/read/tables/any-table.js";
import { isFurniture } from "../../io/read/tables/furniture.js";
import { HEADER_ROWS } from "../../io/read/tables/table.js";
import type { ReadOptions, Source } from "../../io/read/types.js";
import { BUILT_IN_TASKS } from "../grid.js";
import type { RawRow } from "./collector.js";
import { isBlank, taskName } from "./spellings.js";

const isBuiltIn = (heading: string) => BUILT_IN_TASKS.includes(taskName(heading));

export async function* tableRows(source: Source, options: ReadOptions): AsyncGenerator<RawRow> {
  for await (const rows of tablesIn(source, options, (row) => isHeader(row, options)))
    yield* sheetRows(rows, source, options);
}

async function* sheetRows(rows: AsyncIterable<Row>, origin: Origin, options: ReadOptions): AsyncGenerator<RawRow> {
  const { seen, all } = await peek(rows, (first) => first.length >= HEADER_ROWS);
  const top = seen.find((row) => isHeader(row, options)) ?? seen.find(isWide);
  const header = Array.from(top?.cells ?? [], (cell) => cellText(cell).trim());
  const toRow = rowMaker(header, origin, options);
  for await (const { cells: raw, line, error } of all) {
    const stop = (problem: string) => new ChartsiftError(`${origin.name}, line ${line}: ${problem}`);
    if (error && (!top || line >= top.line)) throw stop(error);
    const cells = textsOf(raw);
    if (!top || line <= top.line || isFurniture(cells, header)) continue;
    if (cells.slice(header.length).some((cell) => cell.trim() !== "")) {
      throw stop(`the row has ${cells.length} cells where the header has ${header.length}`);
    }
    yield toRow(cells, line);
  }
}

/** A sheet's row may have holes, and numbers or dates. */
function textsOf(cells: readonly unknown[]): readonly string[] {
  for (const cell of cells) if (typeof cell !== "string") return Array.from(cells, cellText);
  return cells as readonly string[];
}

/** A title above the header has one cell. */
const isWide = (row: Row) => row.cells.filter((cell) => /\S/.test(cellText(cell))).length > 1;

function isHeader(row: Row, options: ReadOptions): boolean {
  const names = Array.from(row.cells, cellText);
  return isWide(row) && (names.some(isBuiltIn) || namedId(names, options) >= 0);
}

/** One flag serves all the files of a command, so a file without that column falls back on the usual names. */
function namedId(header: readonly string[], { idColumn }: ReadOptions): number {
  const chosen = idColumn === undefined ? -1 : columnNamed(header, idColumn);
  return chosen >= 0 ? chosen : findColumns(header, {}).id;
}

/** Makes the function that reads the cells under `header`. A JSON object is such a row, under its keys. */
export function rowMaker(header: readonly string[], origin: Origin, options: ReadOptions) {
  const columns = findColumns(header, {});
  const keys = header.map(columnKey);
  const named = (...names: string[]) => keys.findIndex((key) => names.includes(key));
  const [task, label, error] = [named("task", "disease"), named("label", "judgment", "judgement"), named("error")];
  const [source, labels, withdrawn] = [named("source"), named("labels"), named("withdrawn")];
  const ours = error >= 0 && columns.authority >= 0;
  const hasText = named("text", "notetext") >= 0;
  // Notes without ids are numbered as `classify` numbers them. Labels by patient are known by the patient.
  const fallbacks = hasText
    ? []
    : [columns.encounter, columns.patient, isBuiltIn(header[0] ?? "") || labels === 0 ? -1 : 0];
  const id = [namedId(header, options), ...fallbacks].find((at) => at >= 0);
  const fields = [
    id,
    labels,
    columns.patient,
    columns.encounter,
    columns.date,
    columns.type,
    hasText ? columns.text : -1,
  ];
  const others = header.flatMap((heading, at) => (fields.includes(at) ? [] : [{ heading, at }]));

  const headings = others.map(({ heading }) => heading);
  const tasks = headings.map(taskName).filter(isBuiltIn);
  const twice = tasks.find((name, index) => tasks.indexOf(name) < index);
  if (twice) throw new ChartsiftError(`${origin.name}: two columns are both the task ${twice}`);
  if (id === undefined && !hasText)
    throw new ChartsiftError(`${origin.name}: there is no id column; name it with --id-column`);

  return (cells: readonly string[], line: number): RawRow => {
    const cell = (at: number) => cells[at] ?? "";
    const patient = cell(id ?? -1).trim();
    const authority = cell(columns.authority).trim();
    const isPatient = !isBlank(authority) && (columns.patient < 0 || cell(columns.patient).trim() === patient);
    const row: RawRow = {
      id: id === undefined ? `${origin.id}:${line}` : (plainId(cell(id).trim()) ?? cell(id).trim()),
      patient: patientKey({ patient: nameIn(cell(columns.patient).trim()), patient_authority: authority }),
      line,
      headings,
      ours,
      cells: others.map(({ at }) => cell(at)),
      title: isPatient ? patientTitle({ patient, patient_authority: authority }) : undefined,
      unread: !isBlank(cell(error)),
      withdrawn: !isBlank(cell(withdrawn)),
      details: hasText ? { text: cell(columns.text) } : undefined,
    };
    if (task < 0 || label < 0 || tasks.length > 0) return row;
    const suffix = /^\s*intuitive\s*$/i.test(cell(source)) ? " intuitive" : "";
    return { ...row, headings: [cell(task) + suffix], cells: [cell(label)], declared: true, partial: true };
  };
}
