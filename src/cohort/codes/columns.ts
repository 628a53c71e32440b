/** Which column of a table of diagnoses holds what. */
import { columnKey, columnNamed, findColumns } from "../../io/read/columns.js";
import type { ReadOptions } from "../../io/read/types.js";
import { SYSTEM_COLUMNS, type System, systemNamed } from "./icd.js";

export interface CodeOptions extends ReadOptions {
  codeColumn?: string[];
}

/** `code`, `icd10_code`, `dx1`, `ICD_DGNS_CD12`, `CURRENT_ICD9_LIST`, OMOP's source value and the like. */
const CODE =
  /^(?:(?:current|principal|primary|secondary)?(?:icd(?:0?9|10)?(?:cm)?)?(?:dx|diag|dgns|diagnosis)?(?:codes?|cd|list)?\d{0,2}|conditionsourcevalue)$/;
const SURELY_CODE = /icd|code|cd|\d|sourcevalue/;
const DATES = (
  "diagnosis_date dx_date code_date date_of_diagnosis condition_start_date condition_start_datetime recorded_date noted_date " +
  "admit_date admission_date admittime start_date onset_date discharge_date dischtime"
).split(" ");

/** Undefined for a row that is no such header. */
export function codeColumns(header: readonly string[], options: CodeOptions) {
  const keys = header.map(columnKey);
  const first = (names: string[]) => names.map((name) => keys.indexOf(columnKey(name))).find((at) => at >= 0) ?? -1;
  const usual = findColumns(header, options);
  const patient = usual.patient < 0 && options.patientColumn === undefined ? first(["id"]) : usual.patient;
  const named = [...keys.keys()].filter(
    (at) => /^\D/.test(keys[at]) && CODE.test(keys[at]) && /icd|dx|d(ia)?g|code|value/.test(keys[at]),
  );
  // Beside a column of codes, one called `diagnosis` holds their titles.
  const sure = named.filter((at) => SURELY_CODE.test(keys[at]));
  const codes = options.codeColumn?.map((name) => columnNamed(header, name)) ?? (sure.length > 0 ? sure : named);
  if (patient < 0 || codes.length === 0 || codes.includes(-1)) return undefined;
  if (options.dateColumn !== undefined && usual.date < 0) return undefined;

  const own = options.dateColumn === undefined ? first(["date", ...DATES]) : -1;
  const systemOf = (at: number): System | undefined => {
    const system = /icd/.test(keys[at]) ? systemNamed(header[at]) : "other";
    return system === "other" ? undefined : system;
  };
  return {
    patient,
    authority: usual.authority,
    date: own >= 0 ? own : usual.date,
    /** A column that may hold the dates under a name that we do not know. */
    unknownDate: header.find((_, at) => /date|time|dt$/.test(keys[at]) && !/birth|death|index/.test(keys[at])),
    system: first(SYSTEM_COLUMNS),
    codes: codes.map((at) => ({ at, system: systemOf(at) })),
  };
}
