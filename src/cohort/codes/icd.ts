/** ICD-9 and ICD-10 diagnosis codes, as tables write them. */
import { ChartsiftError } from "../../core/errors.js";
import { columnKey } from "../../io/read/columns.js";

export type System = "icd9" | "icd10";

export interface Code {
  /** In capitals, with no dot. */
  code: string;
  /** Undefined for a V or E code that either could have. */
  system?: System;
  /** It has two digits before its dot: a procedure, or a diagnosis that lost its zero. `code` is the latter. */
  short?: boolean;
}

const ICD_9 = /^(?:\d{3}(?:\.?\d\d?)?|V\d\d(?:\.?\d\d?)?|E(?:0[0-3]|[89]\d)\d(?:\.?\d)?)$/;
const ICD_10 = /^[A-Z]\d[\dA-Z](?:\.?[\dA-Z]{1,4})?$/;
const NAMES = { icd9: "ICD-9", icd10: "ICD-10" };

export const SYSTEM_COLUMNS =
  "system code_system coding_system icd_version icd_type code_type dx_type vocabulary_id source_vocabulary_id vocabulary version".split(
    " ",
  );

/** What a cell or a heading such as `10`, `ICD-9-CM` or `icd10_code` names. Procedures are another system. */
export function systemNamed(text: string): System | "other" {
  const key = columnKey(text.replace(/^(\d+)[.,]0$/, "$1"));
  if (/pcs|proc|sg$/.test(key)) return "other";
  if (/^0?9(cm)?$|icd0?9|^i9c?$|2168401113883(6103|62)$/.test(key)) return "icd9";
  return /^10(cm)?$|icd10|^i10c?$|2168401113883(690|63)$/.test(key) ? "icd10" : "other";
}

/** A cell may list several codes. Throws for what is no code, or none of `system`. */
export function codesIn(cell: string, system?: System): Code[] {
  const text = cell.normalize("NFKC").toUpperCase();
  // A spreadsheet may have taken an ICD-9 code for a number, and given it a decimal comma.
  const words = /^\d{1,3},\d\d?$/.test(text) ? [text.replace(",", ".")] : text.split(/[\s,;|]+/).filter(Boolean);
  return words.map((word) => {
    const code = codeOf(word.replace(/[†*+!.-]+$/, ""), system, words.length === 1);
    if (code) return code;
    // A column that was taken by mistake may hold a note.
    const shown = /^[\w.,-]{1,12}$/.test(cell) ? `"${cell}"` : "the cell";
    const what = system ? NAMES[system] : "ICD-9 or ICD-10";
    throw new ChartsiftError(
      `${shown} is not an ${what} diagnosis code, such as ${system === "icd9" ? "428.0" : "I50.9"}`,
    );
  });
}

function codeOf(word: string, system: System | undefined, alone: boolean): Code | undefined {
  const lostZeros = alone && /^\d\d?(\.\d\d?)?$/.test(word);
  const whole = lostZeros ? word.replace(/^\d+/, (digits) => digits.padStart(3, "0")) : word;
  const fits = { icd9: ICD_9.test(whole), icd10: ICD_10.test(whole) };
  if (system ? !fits[system] : !fits.icd9 && !fits.icd10) return undefined;
  const only = fits.icd9 === fits.icd10 ? undefined : fits.icd9 ? "icd9" : "icd10";
  return { code: whole.replace(".", ""), system: system ?? only, short: lostZeros && word.includes(".") };
}
