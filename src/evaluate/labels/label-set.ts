/** One source's labels: a gold standard, an annotator's judgments or a system's run. */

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
  readonly name: string;
  readonly #rowOf = new Map<string, number>();
  // A column per task, not an object per note: a run may hold a million notes.
  readonly #columns = new Map<string, (string | undefined)[]>();

  /** A `Result` that has an id is a row. Labels must be in our spelling; `readLabels` translates the others. */
  constructor(name: string, rows: Iterable<LabelRow> = []) {
    this.name = name;
    for (const { id, labels = {} } of rows) {
      if (this.has(id)) this.repeated.add(id);
      this.addNote(id);
      for (const [task, label] of Object.entries(labels)) {
        if (label && this.get(id, task) === undefined) this.set(id, task, label);
      }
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

  /** Undefined when the note was not judged for the task. */
  get(id: string, task: string): string | undefined {
    const row = this.#rowOf.get(id);
    return row === undefined ? undefined : this.#columns.get(task)?.[row];
  }

  set(id: string, task: string, label: string): void {
    const row = this.addNote(id);
    let column = this.#columns.get(task);
    if (!column) {
      column = [];
      this.#columns.set(task, column);
    }
    column[row] = label;
  }

  addNote(id: string): number {
    const row = this.#rowOf.get(id) ?? this.#rowOf.size;
    this.#rowOf.set(id, row);
    return row;
  }

  /** The labels that the set uses for a task. */
  labelsOf(task: string): Set<string> {
    const labels = new Set<string>();
    for (const label of this.#columns.get(task) ?? []) if (label !== undefined) labels.add(label);
    return labels;
  }
}
