/** Which column of a table holds what. */
import { UsageError } from "../../core/errors.js";
import type { ReadOptions } from "./types.js";

const names = (list: string) => list.split(" ").map(columnKey);

/** Each line is less sure than the one before. Two matches in the same line leave the text column unclear. */
const TEXT_NAMES = [
  names("text"),
  names("note_text notes_text report_text document_text doc_text full_text clinical_text note_body note_content"),
  names("note_txt report_txt document_txt doc_txt txt rpt_text result_text"),
  names("transcription narrative clinical_note clinical_notes"),
  names("note notes report body content contents document"),
];

/** The usual names of each other field, best first. */
const FIELD_NAMES = {
  id: names(
    "id note_id row_id document_id doc_id report_id record_id note_key note_csn_id note_number note_no note_num",
  ),
  patient: names("patient patient_id subject_id person_id pat_id mrn pat_mrn_id patient_mrn patient_num pt_id"),
  encounter: names("encounter encounter_id hadm_id visit_occurrence_id pat_enc_csn_id visit_id encounter_num csn"),
  date: names(
    "date note_date chartdate charttime contact_date note_datetime service_date date_of_service document_date " +
      "report_date encounter_date visit_date datetime note_dt visit_dt service_dt encounter_dt note_dttm dos",
  ),
  type: names("type note_type category note_title document_type doc_type report_type note_type_name"),
};

const BIRTH_NAMES = names(
  "birth_date date_of_birth dob birth_datetime birth_dt birthday pat_birth_date patient_dob born year_of_birth birth_year yob",
);
const AGE_NAMES = names("age age_years age_at_index index_age patient_age pat_age age_at_visit age_at_encounter");
/** Columns that number the rows of a note. The second kind may count something else, such as a patient's notes. */
const LINE_NAME = /^(?:note|text|notetext|report|rpt)?line(?:num|number|no|nbr|seq|index|idx)?$/;
const PART_NAME =
  /^(?:(?:text|blob|row)?(?:seq|sequence)|(?:note|text)?(?:segment|part|chunk))(?:num|number|no|nbr|index|idx|id|seq)?$/;
/** What ties those rows together, best first. An `id` beside one of these is the row's own. */
const KEY_NAMES = names(
  "note_id note_key note_csn_id document_id doc_id report_id order_proc_id order_id result_id event_id accession_number " +
    "accession_num accession_no accession",
);

const USUAL_NAMES = new Set([...TEXT_NAMES, ...Object.values(FIELD_NAMES)].flat());
const HEADER_WORD = /(^|[ _])(id|key|no|text|date|name|number|type|code)$/i;

const KEY_WORD = /(?:[ _](?:id|key|sid|num|number|no)|[a-z]id)$/i;

type Field = keyof typeof FIELD_NAMES;
const FIELDS = Object.keys(FIELD_NAMES) as Field[];

/** Positions in a row; -1 for a column that is not there. */
export interface Columns extends Record<Field | "text", number> {
  keep: number[];
  /** `patient_authority`. */
  authority: number;
  /** Only with `ages`. */
  born: number;
  age: number;
  /** Epic Clarity's `LINE` or its like, which numbers the rows that one note is split over. */
  line: number;
  /** False when that column's name leaves open what it counts. */
  surelyLines: boolean;
  /** Clarity's `NOTE_CSN_ID`: each version of a note is a note of its own. */
  version: number;
}

/** Names are compared without letter case, spaces or punctuation: `Note ID` is `note_id`. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function columnNamed(header: readonly string[], name: string): number {
  const exact = header.indexOf(name);
  const key = columnKey(name);
  return exact >= 0 || key === "" ? exact : header.findIndex((other) => columnKey(other) === key);
}

export function findColumns(header: readonly string[], options: ReadOptions): Columns {
  const keys = header.map(columnKey);
  const text = options.textColumn === undefined ? usualTextColumn(keys) : columnNamed(header, options.textColumn);
  const find = (field: Field) => {
    const chosen = options[`${field}Column`];
    if (chosen !== undefined) return columnNamed(header, chosen);
    return FIELD_NAMES[field].map((key) => keys.indexOf(key)).find((at) => at >= 0 && at !== text) ?? -1;
  };
  const [patient, encounter] = [find("patient"), find("encounter")];
  const line = keys.findIndex((key) => LINE_NAME.test(key));
  const part = line >= 0 ? line : keys.findIndex((key) => PART_NAME.test(key));
  let id = find("id");
  let key = -1;
  if (part >= 0 && options.idColumn === undefined) {
    key = KEY_NAMES.map((name) => keys.indexOf(name)).find((at) => at >= 0) ?? -1;
    const isKey = (name: string, at: number) => KEY_WORD.test(name) && ![patient, encounter, part].includes(at);
    if (key >= 0) id = key;
    else if (id < 0 && line >= 0 && encounter < 0) id = header.findIndex(isKey);
  }
  const splitsNotes = id >= 0 || (line >= 0 && Math.max(patient, encounter) >= 0);
  return {
    text,
    id,
    patient,
    encounter,
    date: find("date"),
    type: find("type"),
    authority: keys.indexOf("patientauthority"),
    born: options.ages ? firstOf(BIRTH_NAMES, keys) : -1,
    age: options.ages ? firstOf(AGE_NAMES, keys) : -1,
    keep: (options.keep ?? []).map((name) => columnNamed(header, name)),
    line: splitsNotes ? part : -1,
    surelyLines: line >= 0 && (key >= 0 || options.idColumn !== undefined || keys.includes("notetext")),
    version: keys.indexOf("notecsnid"),
  };
}

function firstOf(wanted: readonly string[], keys: readonly string[]): number {
  return wanted.map((key) => keys.indexOf(key)).find((at) => at >= 0) ?? -1;
}

function usualTextColumn(keys: string[]): number {
  for (const usual of TEXT_NAMES) {
    const matches = keys.filter((key) => usual.includes(key));
    if (matches.length > 0) return matches.length === 1 ? keys.indexOf(matches[0]) : -1;
  }
  return -1;
}

/** How much a row looks like the header of a table of notes: the number of known columns, or 0 without one for text. */
export function headerScore(header: readonly string[], options: ReadOptions): number {
  const columns = findColumns(header, options);
  return columns.text < 0 ? 0 : 1 + FIELDS.filter((field) => columns[field] >= 0).length;
}

/** The columns that the user named, each with its flag. */
export function askedColumns(options: ReadOptions): { flag: string; name: string }[] {
  const chosen = (["text", ...FIELDS] as const).flatMap((field) => {
    const name = options[`${field}Column`];
    return name === undefined ? [] : [{ flag: `--${field}-column`, name }];
  });
  return [...chosen, ...(options.keep ?? []).map((name) => ({ flag: "--keep", name }))];
}

export function noSuchColumn({ flag, name }: { flag: string; name: string }, header: readonly string[]): UsageError {
  return new UsageError(`there is no column "${name}" for ${flag}. ${describeHeader(header)}`);
}

export function unclearText(header: readonly string[]): UsageError {
  return new UsageError(
    `cannot tell which column holds the text; name it with --text-column. ${describeHeader(header)}`,
  );
}

/** Like `findColumns`, but the text column and each one that the user named must be there. */
export function requireColumns(header: readonly string[], options: ReadOptions): Columns {
  const missing = askedColumns(options).find(({ name }) => columnNamed(header, name) < 0);
  if (missing) throw noSuchColumn(missing, header);
  const columns = findColumns(header, options);
  if (columns.text < 0) throw unclearText(header);
  return columns;
}

/** A file without a header begins with a patient's data, which no message may repeat. */
function describeHeader(header: readonly string[]): string {
  const shown = header.map((name) => name.trim()).filter((name) => name !== "");
  if (shown.length === 0) return "There are no columns.";
  const isName = (name: string) => name.length <= 64 && /^[\p{L}_#@$][^\s,;]*( [^\s,;]+){0,2}(?<![.!])$/u.test(name);
  // "n1, Has diabetes" could pass for names. Phrases do only beside a word that headers use, and no serial number.
  const isUsual = (name: string) => HEADER_WORD.test(name) || USUAL_NAMES.has(columnKey(name));
  const hasPhrase = shown.some((name) => name.includes(" "));
  const isRecord = hasPhrase && (shown.some((name) => /^\S*\d$/.test(name)) || !shown.some(isUsual));
  if (!shown.every(isName) || isRecord)
    return "The first row looks like data rather than names: is the header missing?";
  return `The columns are: ${shown.slice(0, 100).join(", ")}${shown.length > 100 ? ", …" : ""}`;
}
