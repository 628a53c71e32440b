/** The file of `--index-dates`: a table of each patient's index date. */
import { ChartsiftError } from "../../../core/errors.js";
import { systemReason } from "../../../core/system-error.js";
import { columnKey, findColumns } from "../columns.js";
import { parseDate } from "../dates.js";
import { cellText, type Row } from "../row.js";
import { fileSource } from "../source.js";
import type { ReadOptions } from "../types.js";
import { tablesIn } from "./any-table.js";
import { isFurniture } from "./table.js";

const DATE_NAMES = ["index_date", "cohort_start_date", "baseline_date", "as_of"].map(columnKey);

/** Any fault stops the run: a patient with the wrong window would get a wrong label and no sign of it. */
export async function readIndexDates(path: string, options: ReadOptions): Promise<Map<string, string>> {
  const dates = new Map<string, string>();
  let place = path;
  try {
    for await (const rows of tablesIn(fileSource(path), options, (row) => headerIn(row, options) !== undefined)) {
      let header: Header | undefined;
      for await (const row of rows) {
        place = `${path}, line ${row.line}`;
        if (row.error) throw new ChartsiftError(row.error);
        if (header) addRow(dates, Array.from(row.cells, cellText), header, options);
        else header = headerIn(row, options);
      }
    }
  } catch (error) {
    const reason = error instanceof ChartsiftError ? error.message : systemReason(error);
    throw reason ? new ChartsiftError(`${place}: ${reason}`) : error;
  }
  if (dates.size === 0)
    throw new ChartsiftError(`${path} has no index dates; it needs a header of patient,date and rows`);
  return dates;
}

interface Header {
  names: string[];
  patient: number;
  date: number;
}

function headerIn({ cells }: Row, { patientColumn }: ReadOptions): Header | undefined {
  const names = Array.from(cells, (cell) => cellText(cell).trim());
  const usual = findColumns(names, {});
  const first = (...positions: number[]) => positions.find((at) => at >= 0) ?? -1;
  const patient = first(findColumns(names, { patientColumn }).patient, usual.patient, usual.id);
  const date = first(...DATE_NAMES.map((name) => names.map(columnKey).indexOf(name)), usual.date);
  return patient >= 0 && date >= 0 ? { names, patient, date } : undefined;
}

function addRow(dates: Map<string, string>, cells: string[], header: Header, { dateOrder }: ReadOptions): void {
  if (isFurniture(cells, header.names)) return;
  const [patient, written] = [header.patient, header.date].map((at) => cells[at]?.trim() ?? "");
  if (patient === "" || written === "") throw new ChartsiftError(`the ${patient ? "date" : "patient"} is missing`);
  const date = parseDate(written, dateOrder);
  if ((dates.get(patient) ?? date) !== date) throw new ChartsiftError("this patient already has another index date");
  dates.set(patient, date);
}
