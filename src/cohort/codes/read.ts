/** The table of `--codes`: who has which condition by their diagnosis codes, within their window. */
import { ChartsiftError, UsageError } from "../../core/errors.js";
import { warn } from "../../evaluate/coverage.js";
import { count } from "../../evaluate/format.js";
import { Dates, filled, patientIn } from "../cells.js";
import { faultAt, type Place, type RowTaker, readTable } from "../table.js";
import type { Cohort, Member } from "../types.js";
import { type CodeOptions, codeColumns } from "./columns.js";
import { Hits } from "./hits.js";
import { type Code, codesIn, type System, systemNamed } from "./icd.js";
import { type Condition, isListed, isTooShort } from "./lists.js";
import { Roster } from "./roster.js";

export interface CodeTableOptions extends CodeOptions {
  /** In place of the results' own. */
  lookback?: number;
}

/** What became of the table's rows. A row counts under the first of these that holds for it. */
export interface CodeCounts {
  rows: number;
  other_patients: number;
  other_systems: number;
  without_code: number;
  /** Of a listed code, once for each index date of its patient. */
  left_out: { later: number; earlier: number; undated: number };
  /** Labelled patients with no row at all. They count as having no condition. */
  patients_without_codes: number;
  /** Whether the codes were held to the index dates, and to which look-backs. */
  windowed: boolean;
  lookback: number[];
}

export interface Coded extends CodeCounts {
  /** For each condition. */
  hits: Hits[];
  warnings: string[];
}

/** A distinct code, with the conditions that it would be in either system. */
interface Known extends Code, Record<System, number[]> {
  written: string;
  place: Place;
}

const EXPECTED =
  "the columns patient, code and perhaps date; name others with --patient-column, --code-column and --date-column";

export async function readCodes(
  input: string,
  cohort: Cohort,
  conditions: readonly Condition[],
  options: CodeTableOptions,
): Promise<Coded> {
  const reader = new CodeReader(input, cohort, conditions, options);
  await readTable(input, options, { expected: EXPECTED, open: (header) => reader.open(header) });
  return reader.finish();
}

class CodeReader {
  readonly #counts = { rows: 0, other_patients: 0, other_systems: 0, without_code: 0 };
  readonly #roster: Roster;
  readonly #dates = new Dates();
  /** By the system that the table names, and the cell. */
  readonly #known = {
    icd9: new Map<string, Known[]>(),
    icd10: new Map<string, Known[]>(),
    any: new Map<string, Known[]>(),
  };
  /** The listed codes of the cohort's patients. They wait for the whole table to show its systems and its order of dates. */
  readonly #found = { rows: [] as number[], codes: [] as Known[], dates: [] as number[] };
  readonly #isIndexed: boolean;
  #isDated = false;
  #systemColumn: string | undefined;

  constructor(
    private readonly input: string,
    private readonly cohort: Cohort,
    private readonly conditions: readonly Condition[],
    private readonly options: CodeTableOptions,
  ) {
    this.#roster = new Roster(cohort);
    this.#isIndexed = cohort.members.some(({ day }) => day !== undefined);
    if (options.lookback !== undefined && !this.#isIndexed)
      throw new UsageError("--lookback needs results with an index date: classify with --as-of or --index-dates");
  }

  open(header: readonly string[]): RowTaker | undefined {
    const columns = codeColumns(header, this.options);
    if (!columns) return undefined;
    if (this.#isIndexed && columns.date < 0 && columns.unknownDate)
      throw new ChartsiftError(`name the column of the codes' dates with --date-column; is it ${columns.unknownDate}?`);
    this.#systemColumn ??= header[columns.system];
    const systems = new Map<string | undefined, ReturnType<typeof systemNamed> | undefined>();
    return (cells, place) => {
      this.#counts.rows++;
      this.#isDated ||= columns.date >= 0;
      const authority = columns.authority < 0 ? undefined : filled(cells[columns.authority]);
      const rows = this.#roster.rowsOf(patientIn(cells[columns.patient]), authority, place);
      const date = this.#dates.keyOf(cells[columns.date], place);
      const written = cells[columns.system];
      if (!systems.has(written)) systems.set(written, filled(written) ? systemNamed(written) : undefined);
      const named = systems.get(written);
      const codes: Known[] = [];
      if (named !== "other")
        for (const { at, system } of columns.codes)
          for (const code of this.#lookUp(cells[at] ?? "", named ?? system, place)) codes.push(code);
      if (rows.length === 0) this.#counts.other_patients++;
      else if (codes.length === 0) this.#counts[named === "other" ? "other_systems" : "without_code"]++;
      for (const code of codes) {
        if (code.icd9.length + code.icd10.length === 0) continue;
        for (const row of rows) {
          this.#found.rows.push(row);
          this.#found.codes.push(code);
          this.#found.dates.push(date);
        }
      }
    };
  }

  #lookUp(cell: string, system: System | undefined, place: Place): Known[] {
    const seen = this.#known[system ?? "any"];
    let known = seen.get(cell);
    if (known) return known;
    known = codesIn(filled(cell), system).map((code) => {
      const under = (one: System) =>
        (code.system ?? one) === one
          ? this.conditions.flatMap((list, at) => (isListed(list, code.code, one) ? at : []))
          : [];
      const [icd9, icd10] = [under("icd9"), under("icd10")];
      if (code.short && icd9.length > 0)
        throw faultAt(
          place,
          `"${cell}" is a procedure, or a diagnosis that lost its leading zero; take out procedures, or write 0${cell}`,
        );
      return { ...code, icd9, icd10, written: dotted(code), place };
    });
    seen.set(cell, known);
    return known;
  }

  finish(): Coded {
    const { input, cohort, options } = this;
    if (this.#counts.rows === 0) throw new ChartsiftError(`${input} has no codes under its header`);
    this.#roster.check(input);
    const known = Object.values(this.#known).flatMap((seen) => [...seen.values()].flat());
    if (known.length === 0) {
      const hint =
        this.#counts.other_systems > 0 ? `; if its column ${this.#systemColumn} is not the code system, rename it` : "";
      throw new ChartsiftError(`${input} has no ICD-9 or ICD-10 diagnosis codes${hint}`);
    }
    const windowed = this.#isIndexed && this.#isDated;
    const lookbackOf = (member: Member) => options.lookback ?? member.lookback;
    const labelled = cohort.members.filter(({ status }) => status === "labelled");
    const lookback = windowed ? [...new Set(labelled.flatMap((member) => lookbackOf(member) ?? []))] : [];
    if (windowed && lookback.length === 0 && cohort.hadLookback)
      throw new UsageError(
        `${cohort.name} was made with a look-back, but does not say how long; pass it as --lookback`,
      );

    // ICD-10-CM's V codes are longer than ICD-9's, so beside any ICD-9 code a short one is ICD-9 too.
    const has = (system: System) => known.some((code) => code.system === system);
    const usual: System = has("icd10") && !has("icd9") ? "icd10" : "icd9";
    const dayOf = this.#dates.days(options);
    const days = this.#found.dates.map((key): number | undefined => dayOf[key]);
    const hits = this.conditions.map(() => new Hits(cohort.members.length, this.#found.codes, days));
    const left_out = { later: 0, earlier: 0, undated: 0 };
    for (const [at, row] of this.#found.rows.entries()) {
      const [member, code] = [cohort.members[row], this.#found.codes[at]];
      const conditions = code[code.system ?? usual];
      if (member.status !== "labelled" || conditions.length === 0) continue;
      const reason = windowed && outside(days[at], member.day, lookbackOf(member));
      if (reason) left_out[reason]++;
      else for (const condition of conditions) hits[condition].add(row, at);
    }

    const listed = (some: Known[]) => some.map(({ written, place }) => `${written} (line:${place.line})`);
    const doubtful = known.filter(
      (code) => !code.system && code.icd9.length + code.icd10.length > 0 && code[usual].length === 0,
    );
    const tooShort = known.filter(({ code, system = usual }) =>
      this.conditions.some((list) => isTooShort(list, code, system)),
    );
    const without = cohort.members.filter(({ status }, row) => status === "labelled" && !this.#roster.met[row]).length;
    const warnings = [
      ...(this.#isIndexed && !this.#isDated
        ? [`${input} has no dates, so codes from after the index date count too`]
        : []),
      ...(left_out.undated > 0 ? [`${input}: ${count(left_out.undated, "code")} without a date, left out`] : []),
      ...(this.#counts.other_systems > 0
        ? [
            `${input}: ${count(this.#counts.other_systems, "row")} of a system other than ICD-9 or ICD-10 diagnoses, left out`,
          ]
        : []),
      ...warn(
        input,
        listed(doubtful),
        "code",
        " that either system could have, read like the others (a column system would tell)",
      ),
      ...warn(
        input,
        listed(tooShort),
        "code",
        " that some lists take only with more digits, which a spreadsheet may have dropped",
      ),
    ];
    return { ...this.#counts, left_out, patients_without_codes: without, windowed, lookback, hits, warnings };
  }
}

/** Both ends of the window are inside it, as for notes. */
function outside(day: number | undefined, index: number | undefined, lookback = Number.POSITIVE_INFINITY) {
  if (index === undefined) return undefined;
  if (day === undefined) return "undated";
  return day > index ? "later" : index - day > lookback ? "earlier" : undefined;
}

function dotted({ code, system }: Code): string {
  const at = system === "icd9" && code.startsWith("E") ? 4 : 3;
  return code.length > at ? `${code.slice(0, at)}.${code.slice(at)}` : code;
}
