/** The file of `--index-dates`: a table of patients and their index dates, which may be several. */

import { ChartsiftError, UsageError } from "../../../core/errors.js";
import { patientKey } from "../../../core/note.js";
import { systemReason } from "../../../core/system-error.js";
import type { IndexRow } from "../../../phenotype/patient/types.js";
import { agesIn } from "../ages.js";
import { type Columns, columnKey, findColumns, noSuchColumn } from "../columns.js";
import { parseDate } from "../dates.js";
import { plainId } from "../ids.js";
import { cellText, type Row } from "../row.js";
import { fileSource } from "../source.js";
import type { ReadOptions } from "../types.js";
import { tablesIn } from "./any-table.js";
import { DateVotes, needsDateOrder } from "./date-order.js";
import { isFurniture } from "./furniture.js";

const DATE_NAMES = ["index_date", "cohort_start_date", "baseline_date", "as_of"].map(columnKey);

/** Any fault stops the run: a patient with the wrong window would get a wrong label and no sign of it. */
export async function readIndexDates(path: string, options: ReadOptions): Promise<IndexRow[]> {
  const dates = new Map<string, IndexRow>();
  let place = path;
  try {
    for await (const rows of tablesIn(fileSource(path), options, (row) => headerIn(row, options) !== undefined)) {
      let header: Header | undefined;
      const body: Row[] = [];
      const votes = new DateVotes();
      for await (const row of rows) {
        place = `${path}, line ${row.line}`;
        if (row.error) throw new ChartsiftError(row.error);
        // A row waits only if the file's other dates may have to settle its own.
        if (
          header &&
          body.length === 0 &&
          ![header.date, header.born].some((at) => needsDateOrder([row], at, options))
        ) {
          addRow(dates, Array.from(row.cells, cellText), header, options);
          continue;
        }
        if (header) body.push(row);
        header ??= headerIn(row, options);
        votes.add(row.cells, header?.date ?? -1);
      }
      for (const { cells, line } of body) {
        place = `${path}, line ${line}`;
        addRow(dates, Array.from(cells, cellText), header as Header, { dateOrder: options.dateOrder ?? votes.order() });
      }
    }
  } catch (error) {
    const reason = error instanceof ChartsiftError ? error.message : systemReason(error);
    if (error instanceof UsageError) throw new UsageError(`${path}: ${error.message}`);
    throw reason ? new ChartsiftError(`${place}: ${reason}`) : error;
  }
  if (dates.size === 0)
    throw new ChartsiftError(`${path} has no index dates; it needs a header of patient,date and rows`);
  return [...dates.values()];
}

interface Header extends Pick<Columns, "authority" | "born" | "age" | "keep"> {
  names: string[];
  patient: number;
  date: number;
}

function headerIn({ cells }: Row, { patientColumn, ages, keep = [] }: ReadOptions): Header | undefined {
  const names = Array.from(cells, (cell) => cellText(cell).trim());
  const usual = findColumns(names, { ages, keep });
  const first = (...positions: number[]) => positions.find((at) => at >= 0) ?? -1;
  const patient = first(findColumns(names, { patientColumn }).patient, usual.patient, usual.id);
  const date = first(...DATE_NAMES.map((name) => names.map(columnKey).indexOf(name)), usual.date);
  if (patient < 0 || date < 0) return undefined;
  if (usual.keep.includes(-1)) throw noSuchColumn({ flag: "--keep", name: keep[usual.keep.indexOf(-1)] }, names);
  return { ...usual, names, patient, date };
}

function addRow(dates: Map<string, IndexRow>, cells: string[], header: Header, { dateOrder }: ReadOptions): void {
  if (isFurniture(cells, header.names)) return;
  const [id, written] = [header.patient, header.date].map((at) => cells[at]?.trim() ?? "");
  const patient = plainId(id);
  if (patient === undefined) throw new ChartsiftError("the patient's id was rounded, as Excel does to long numbers");
  if (patient === "" || written === "") throw new ChartsiftError(`the ${patient ? "date" : "patient"} is missing`);
  const date = parseDate(written, dateOrder);
  const row: IndexRow = {
    patient,
    date,
    ...agesIn(cells[header.born] ?? "", cells[header.age] ?? "", date, dateOrder),
  };
  const authority = cells[header.authority]?.trim();
  if (authority) row.patient_authority = authority;
  if (header.keep.length > 0) row.kept = header.keep.map((at) => cells[at]?.trim() ?? "");
  const key = `${date} ${patientKey(row)}`;
  if (dates.has(key) && JSON.stringify(dates.get(key)) !== JSON.stringify(row))
    throw new ChartsiftError("this patient already has this index date, with other values");
  dates.set(key, row);
}
