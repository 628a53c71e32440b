/** Reads what `classify --by patient` and `combine` write. */
import { ChartsiftError, UsageError } from "../core/errors.js";
import { patientKey } from "../core/note.js";
import { BUILT_IN_FACTS, namesOf, type Task, taskOfLabels, usualKindsOf } from "../core/tasks.js";
import { count, listSome } from "../evaluate/format.js";
import { BUILT_IN_TASKS, inUsualOrder } from "../evaluate/grid.js";
import { FileColumn, MAX_LABELS } from "../evaluate/labels/file-column.js";
import { isObject } from "../evaluate/labels/json.js";
import { isReserved, taskName } from "../evaluate/labels/spellings.js";
import { columnNamed, findColumns } from "../io/read/columns.js";
import { cellText } from "../io/read/row.js";
import type { ReadOptions } from "../io/read/types.js";
import { SUMMARY_KEYS } from "../io/write/summary-columns.js";
import { LUNG_SCREENING } from "../phenotype/patient/screening.js";
import { CHARLSON_FACTS } from "../phenotype/score/charlson.js";
import { Dates, filled, numberIn, patientIn } from "./cells.js";
import { type Place, type RowTaker, readTable } from "./table.js";
import type { Cohort, Member } from "./types.js";

export interface PatientOptions extends ReadOptions {
  group?: string;
  columns?: readonly string[];
  /** Keeps the id of the note behind each `present`. */
  decidingNotes?: boolean;
}

const KNOWN_FACTS = namesOf([...BUILT_IN_FACTS, ...CHARLSON_FACTS]);
const JSON_KEYS = new Set([...SUMMARY_KEYS, "labels", "basis", "confidence", "facts", "evidence", "bounds", "missing"]);
const EXPECTED =
  "id or patient and the tasks' labels, as `classify --by patient` writes them in JSON Lines, CSV, xlsx or Parquet";

export async function readPatients(input: string, options: PatientOptions): Promise<Cohort> {
  const reader = new PatientReader(input, options);
  await readTable(input, options, { expected: EXPECTED, open: (header) => reader.open(header) });
  return reader.finish();
}

/** Where a table's tasks and facts are. JSON has them in objects of their own. */
function layoutOf(header: readonly string[]) {
  const names = header.map(taskName);
  const isFact = (name: string) =>
    KNOWN_FACTS.includes(name) || (names.includes(`${name}_date`) && names[names.indexOf(name) + 1] === `${name}_date`);
  // Our own tables have the tasks between the counts of notes and `conflicts`, and kept columns before both.
  const [from, to] = [names.indexOf("other_type_notes"), names.indexOf("conflicts")];
  const others = names.map((name, at) => ({ name, at, declared: from >= 0 && from < at && at < to }));
  const isKept = (at: number) => names[0] === "id" && at < names.indexOf("first_date") && at < from && from < to;
  const own = others.filter(({ at }) => !isKept(at));
  return {
    facts: own.filter(({ name }) => isFact(name)),
    tasks: own
      .filter(({ name }) => name !== "" && !isFact(name) && !isReserved(name))
      .map((task) => ({ ...task, noteAt: names.indexOf(`${task.name}_deciding_note`) })),
  };
}

class PatientReader {
  readonly #members: Member[] = [];
  readonly #tasks = new Map<string, FileColumn>();
  readonly #facts: Cohort["facts"] = new Map();
  readonly #columns: Cohort["columns"];
  readonly #dates = new Dates();
  readonly #people = new Set<string | undefined>();
  /** Patient and index date of the rows that give no number of notes. */
  readonly #uncounted = new Set<string>();
  /** The columns that were asked for, and that no row has had so far. */
  readonly #unseen: Set<string>;
  #header: readonly string[] = [];
  #hadLookback = false;
  #countsNotes = true;
  /** Errors of records that belong to no patient. */
  #strays = 0;
  #partlyRead = 0;

  constructor(
    private readonly input: string,
    private readonly options: PatientOptions,
  ) {
    this.#columns = new Map(options.columns?.map((name) => [name, []]));
    this.#unseen = new Set(this.#asked());
  }

  open(header: readonly string[]): RowTaker | undefined {
    const at = (name: string) => columnNamed(header, name);
    const { id, patient, authority } = findColumns(header, {});
    const [notes, unread, error, earlier] = ["notes", "unread", "error", "earlier_notes"].map(at);
    const [indexDate, lookback, withdrawn] = [at("index_date"), at("lookback"), at("withdrawn")];
    // A record that could not be read may have nothing but its error.
    if ((id < 0 && patient < 0 && error < 0) || (header.length < 2 && error < 0)) return undefined;
    if (at("task") >= 0 && at("label") >= 0)
      throw new ChartsiftError(`it has a row for each quote or judgment; expected ${EXPECTED}`);
    const twice = header.map(taskName).find((name, n, all) => BUILT_IN_TASKS.includes(name) && all.indexOf(name) < n);
    if (twice) throw new ChartsiftError(`two columns are both the task ${twice}`);
    const layout = layoutOf(header);
    // A kept column that has the name of one of ours was renamed. Ours are in the table anyway, but may be grouped by.
    const positionOf = (name: string) =>
      at(`input_${name}`) < 0 || (name === this.options.group && at(name) >= 0) ? at(name) : at(`input_${name}`);
    const askedAt = new Map(this.#asked().map((name) => [name, positionOf(name)]));

    return (cells, place, object) => {
      if (filled(cells[error]) && !filled(cells[patient]) && !filled(cells[notes])) {
        this.#strays++;
        return;
      }
      const nested = (key: string) => (isObject(object?.[key]) ? object[key] : {});
      const asked = (name: string) => {
        const position = askedAt.get(name) ?? -1;
        const value =
          position >= 0 ? (cells[position] ?? "") : (own(nested("labels"), name) ?? own(nested("facts"), name));
        if (value !== undefined) this.#unseen.delete(name);
        return cellText(value);
      };
      const row = this.#members.length;
      const group = this.options.group === undefined ? "" : asked(this.options.group);
      const member: Member = { patient: "", status: "error", group };
      this.#members.push(member);
      for (const [name, values] of this.#columns) values.push(asked(name));
      if (filled(cells[error]) || filled(cells[withdrawn])) {
        member.patient = filled(cells[patient]);
        return;
      }

      this.#header = header;
      member.patient = patientIn(cells[patient >= 0 ? patient : id]);
      member.authority = filled(cells[authority]) || undefined;
      // For now the key of its date.
      member.day = this.#dates.keyOf(cells[indexDate], place);
      // Days are whole, so a mark before three digits is one of thousands.
      member.lookback = numberOf(cells[lookback]?.replace(/(?<=\d)[\s,.](?=\d{3}$)/, ""), "lookback");
      if (Number(nested("left_out").earlier ?? cells[earlier]) > 0) this.#hadLookback = true;
      if (Number(cells[unread]) > 0) this.#partlyRead++;
      this.#checkUnit(member, notes >= 0, filled(cells[id]));
      member.status = "without_notes";
      if (/^0+([.,]0+)?$/.test(cells[notes] ?? "")) return;

      if (object && "labels" in object) {
        const summaries = nested("tasks");
        for (const [task, label] of Object.entries(nested("labels"))) {
          const summary = own(summaries, task);
          this.#label(member, task, true, cellText(label), isObject(summary) ? summary.deciding_note : "", place);
        }
        for (const [fact, value] of Object.entries(nested("facts"))) this.#fact(row, fact, cellText(value));
      } else {
        if (layout.tasks.some(({ declared, at }) => declared && at >= cells.length))
          throw new ChartsiftError(`the row has ${cells.length} cells where the header has ${header.length}`);
        for (const { name, at, declared, noteAt } of layout.tasks)
          this.#label(member, name, declared, cells[at] ?? "", cells[noteAt], place);
        for (const { name, at } of layout.facts) this.#fact(row, name, cells[at] ?? "");
      }
    };
  }

  #asked(): string[] {
    return [...this.#columns.keys(), ...(this.options.group === undefined ? [] : [this.options.group])];
  }

  /** Results of notes or of encounters would count a patient many times. */
  #checkUnit({ patient, authority, day }: Member, countsNotes: boolean, id: string): void {
    const person = patientKey({ patient, patient_authority: authority });
    this.#people.add(person);
    const again = !countsNotes && this.#uncounted.size === this.#uncounted.add(`${day} ${person}`).size;
    this.#countsNotes &&= countsNotes;
    if (countsNotes && id !== "" && patientIn(id) !== patient)
      throw new ChartsiftError("the id is not the patient's, as after --by encounter; run with --by patient");
    if (again)
      throw new ChartsiftError("a patient comes again, as in results of notes; run classify --by patient, or combine");
  }

  #label(member: Member, task: string, declared: boolean, cell: string, note: unknown, { file, line }: Place): void {
    let column = this.#tasks.get(task);
    if (!column) {
      column = new FileColumn(task, task, declared, file, false);
      this.#tasks.set(task, column);
    }
    column.add(member.patient, this.#members.length - 1, cell, line);
    if (note && this.options.decidingNotes && cell === "present")
      member.decidingNotes = Object.assign(member.decidingNotes ?? {}, { [task]: cellText(note) });
  }

  #fact(row: number, fact: string, cell: string): void {
    const values = this.#facts.get(fact) ?? [];
    this.#facts.set(fact, values);
    const value = numberOf(cell, fact);
    if (value !== undefined) values[row] = value;
  }

  finish(): Cohort {
    const members = this.#members;
    const columns = [...this.#tasks.values()].filter(isTask);
    const order = inUsualOrder(columns.map(({ task }) => task));
    const tasks = columns
      .sort((a, b) => order.indexOf(a.task) - order.indexOf(b.task))
      .map(({ task, cells, uses }) => ({
        task: describe(
          task,
          uses.map(({ label }) => label),
        ),
        labels: cells,
      }));
    if (tasks.length === 0) {
      const why =
        members.length + this.#strays > 0 && members.every(({ status }) => status === "error")
          ? "every row is an error"
          : `expected ${EXPECTED}`;
      throw new ChartsiftError(`${this.input} has no patient with labels; ${why}`);
    }
    for (const name of this.#unseen) {
      const isOurs = (other: string) =>
        isReserved(taskName(other)) || order.includes(taskName(other)) || JSON_KEYS.has(other);
      const others =
        listSome(
          this.#header.filter((other) => !isOurs(other)),
          20,
        ) || "none";
      const hint = "classify --index-dates FILE --keep COLUMN carries one over from the index file";
      throw new UsageError(`${this.input} has no column "${name}". Beside the tasks it has: ${others}. ${hint}`);
    }

    const days = this.#dates.days(this.options);
    for (const [row, member] of members.entries()) {
      member.day = days[member.day ?? -1];
      if (member.status !== "error" && tasks.some(({ labels }) => labels.codeAt(row))) member.status = "labelled";
    }
    const rows = members.filter(({ status }) => status !== "error").length;
    const warnings = [
      this.#strays > 0 && `${count(this.#strays, "error")} of records that belong to no patient, left out`,
      this.#partlyRead > 0 &&
        `${count(this.#partlyRead, "patient")} with unread notes, counted by the notes that were read`,
      !this.#countsNotes && "there is no column notes, so each row is taken for one patient",
      rows > this.#people.size &&
        `${count(rows, "row")} are of ${count(this.#people.size, "patient")}; each row counts, as if of another person`,
    ];
    const facts = [...this.#facts].filter(([, values]) => values.length > 0);
    const rank = ([name]: [string, unknown]) =>
      KNOWN_FACTS.includes(name) ? KNOWN_FACTS.indexOf(name) : KNOWN_FACTS.length;
    return {
      name: this.input === "-" ? "standard input" : this.input,
      members,
      tasks,
      facts: new Map(facts.sort((a, b) => rank(a) - rank(b))),
      columns: this.#columns,
      hadLookback: this.#hadLookback,
      warnings: warnings.filter((warning) => warning !== false).map((warning) => `${this.input}: ${warning}`),
    };
  }
}

/** An "unknown" in every row does not tell a screening from a habit. */
function describe(name: string, labels: string[]): Task {
  const isScreening = name === LUNG_SCREENING.name && labels.every((label) => LUNG_SCREENING.labels.includes(label));
  return isScreening ? LUNG_SCREENING : taskOfLabels(name, labels);
}

/** A column that someone added is a task only if it has our own words for labels: a Y or an "unknown" may be anything. */
function isTask({ task, isBuiltIn, declared, uses, spellings }: FileColumn): boolean {
  if (uses.length === 0 || uses.length > MAX_LABELS) return false;
  const isOurs = (word: string) => word !== "unknown" && usualKindsOf(task).some(({ labels }) => labels.includes(word));
  return isBuiltIn || declared || [...spellings].some(isOurs);
}

function numberOf(cell: string | undefined, name: string): number | undefined {
  if (filled(cell) === "") return undefined;
  const value = numberIn(cell as string);
  if (Number.isNaN(value)) throw new ChartsiftError(`${listSome([name])} is not a number`);
  return value;
}

const own = (record: Record<string, unknown>, key: string) => (Object.hasOwn(record, key) ? record[key] : undefined);
