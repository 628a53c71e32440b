/** One source's labels: a gold standard, an annotator's judgments or a system's run. */
import { LabelColumn } from "./column.js";

export interface LabelRow {
  id: string;
  /** By task. A task that is left out was not judged. */
  labels?: Readonly<Record<string, string | undefined>>;
}

export class LabelSet {
  /** Ids that came more than once. Where their rows disagree, the first stands. */
  readonly repeated = new Set<string>();
  /** Ids that have an error in place of labels. */
  readonly unread = new Set<string>();
  /** Ids whose only rows say that they are withdrawn. They are not among `ids`. */
  readonly withdrawn = new Set<string>();
  /** What the reader passed over, for the user to see. */
  readonly warnings: string[] = [];
  /** The tasks whose every cell is a yes or a no, and whether those are the letters Y and N. */
  readonly flags = new Map<string, "letters" | "other">();
  /** Whether it is i2b2's XML, or has their letters Q or U. */
  usesI2b2 = false;
  /** The tasks whose labels were folded into `present` and `absent`. */
  readonly yesOrNo = new Set<string>();
  /** By row, where the file says whose note it is. */
  readonly patients: (string | undefined)[] = [];
  readonly name: string;
  readonly #rowOf = new Map<string, number>();
  readonly #columns = new Map<string, LabelColumn>();

  /** A `Result` that has an id is a row. Labels must be in our spelling; `readLabels` translates the others. */
  constructor(name: string, rows: Iterable<LabelRow> = []) {
    this.name = name;
    for (const { id, labels = {} } of rows) {
      if (this.has(id)) this.repeated.add(id);
      const row = this.addNote(id);
      for (const [task, label] of Object.entries(labels)) if (label) this.fill(row, task, label);
    }
  }

  /** In the order of their first rows. */
  get ids(): string[] {
    return [...this.#rowOf.keys()];
  }

  /** The tasks that have at least one label. */
  get tasks(): string[] {
    return [...this.#columns.keys()];
  }

  has(id: string): boolean {
    return this.#rowOf.has(id);
  }

  /** -1 for a note that the set lacks. */
  rowOf(id: string): number {
    return this.#rowOf.get(id) ?? -1;
  }

  column(task: string): LabelColumn | undefined {
    return this.#columns.get(task);
  }

  /** Undefined when the note was not judged for the task. */
  get(id: string, task: string): string | undefined {
    const column = this.#columns.get(task);
    return column?.labels[column.codeAt(this.rowOf(id))];
  }

  /** Gives the note's row. */
  addNote(id: string): number {
    return this.#rowOf.get(id) ?? this.#rowOf.set(id, this.#rowOf.size).size - 1;
  }

  /** A label that the cell has already stands. */
  fill(row: number, task: string, label: string): void {
    const column = this.#columns.get(task) ?? new LabelColumn();
    this.#columns.set(task, column);
    column.fill(row, column.codeOf(label));
  }

  /** Adds a file's labels for a task, after those of earlier files. */
  addColumn(task: string, column: LabelColumn): void {
    const taken = this.#columns.get(task)?.absorb(column);
    if (!taken) this.#columns.set(task, column);
    const ids = taken?.length ? this.ids : [];
    for (const row of taken ?? []) this.repeated.add(ids[row]);
  }

  relabel(task: string, rename: (label: string) => string): void {
    const column = this.#columns.get(task);
    if (column) this.#columns.set(task, column.relabelled(rename));
  }

  /** The labels that the set uses for a task. */
  labelsOf(task: string): Set<string> {
    return new Set(this.#columns.get(task)?.labels.filter((label) => label !== undefined));
  }
}
