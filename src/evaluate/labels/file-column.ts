/** One column of a label file, while it is being read. What it is, is known only when all its cells have been seen. */
import { ChartsiftError } from "../../core/errors.js";
import { type Task, usualKindsOf } from "../../core/tasks.js";
import { BUILT_IN_TASKS } from "../grid.js";
import { sum } from "../stats/confusion.js";
import { LabelColumn } from "./column.js";
import { flagLabel, isBlank, labelName, plainName } from "./spellings.js";

/** A column with more different values than this holds something other than labels. */
export const MAX_LABELS = 50;
const MAX_SPELLINGS = 1000;

/** A label, with the first cell that gave it. */
interface Use {
  label: string;
  cell: string;
  line: number;
  count: number;
}

export class FileColumn {
  readonly cells = new LabelColumn();
  /** In the order of their codes. */
  readonly uses: Use[] = [];
  /** What the cells say, before any translation. */
  readonly spellings = new Set<string>();
  /** The ids that were given a second label. */
  readonly repeated = new Set<string>();
  readonly isBuiltIn: boolean;
  readonly #kinds: Task[];
  // A file repeats a few spellings in every row.
  readonly #codeOf = new Map<string, number>();
  #lastCell = "";
  #lastCode = 0;

  constructor(
    readonly task: string,
    readonly heading: string,
    /** True where the format or the user says that it is a task. */
    readonly declared: boolean,
    private readonly file: string,
    /** Whether 1 and 0, or true and false, make a task of a column that is not built in. */
    private readonly takesFlags: boolean,
  ) {
    this.#kinds = usualKindsOf(task);
    this.isBuiltIn = BUILT_IN_TASKS.includes(task);
  }

  add(id: string, row: number, cell: string, line: number): void {
    // Comparing is quicker than hashing, and most cells repeat the one above.
    if (cell !== this.#lastCell) {
      this.#lastCode = this.#codeOf.get(cell) ?? this.#learn(cell, line);
      this.#lastCell = cell;
    }
    const code = this.#lastCode;
    if (code === 0) return;
    this.uses[code - 1].count++;
    if (!this.cells.fill(row, code)) this.repeated.add(id);
  }

  #learn(cell: string, line: number): number {
    if (this.uses.length > MAX_LABELS) return 0;
    let code = 0;
    if (!isBlank(cell)) {
      const [kind] = this.#kinds;
      const spelling = plainName(cell);
      const usual = labelName(kind, cell);
      const mayBeFlag = kind.labels.includes("present") && flagLabel(spelling) !== undefined;
      if (this.isBuiltIn && usual === undefined && !mayBeFlag) throw this.#notALabel(kind, { cell, line });
      code = this.cells.codeOf(usual ?? spelling);
      this.uses[code - 1] ??= { label: usual ?? spelling, cell, line, count: 0 };
      this.spellings.add(spelling);
    }
    if (this.#codeOf.size < MAX_SPELLINGS) this.#codeOf.set(cell, code);
    return code;
  }

  /** Every cell is a yes or a no, however it is spelled. */
  get isFlags(): boolean {
    return [...this.spellings].every((spelling) => flagLabel(spelling) !== undefined);
  }

  get mayHaveClasses(): boolean {
    const isUsual = this.#kinds.some(({ labels }) => this.uses.every(({ label }) => labels.includes(label)));
    return !this.declared && !this.isBuiltIn && !isUsual && !this.isFlags && this.uses.length <= MAX_LABELS;
  }

  /** Throws for a slip in what is otherwise a task. In a table that is `ours`, other labels beside `unmentioned` are classes. */
  isTask(warnings: string[], ours: boolean): boolean {
    const { uses, file, task } = this;
    const cellsOf = (some: Use[]) => sum(some.map(({ count }) => count));
    // Any column may say "unknown", so that word speaks for no kind.
    const fit = ({ labels }: Task) =>
      cellsOf(uses.filter(({ label }) => label !== "unknown" && labels.includes(label)));
    const kind = this.#kinds.reduce((best, other) => (fit(other) > fit(best) ? other : best));
    const odd = uses.filter(({ label }) => !kind.labels.includes(label));
    const mostlyUsual = cellsOf(odd) * 2 <= cellsOf(uses);
    if (task === "") return false;
    if (odd.length === 0 || ((this.isBuiltIn || this.takesFlags) && this.isFlags)) return true;
    // A habit of which no note speaks.
    if (ours && !this.isBuiltIn && uses.every(({ label }) => label === "unknown")) return true;
    if (this.isBuiltIn) throw this.#notALabel(kind, odd[0], "; 1 and 0 go only in a column of nothing but yes and no");
    if (!this.declared && !(ours && this.spellings.has("unmentioned"))) {
      // One slip must not make a whole task vanish.
      if (mostlyUsual && uses.length <= MAX_LABELS) throw this.#notALabel(kind, odd[0]);
      return false;
    }
    if (uses.length > MAX_LABELS) throw new ChartsiftError(`${file}: ${task} has over ${MAX_LABELS} different labels`);
    if (mostlyUsual)
      warnings.push(`${file}, line ${odd[0].line}: ${task} has a label of its own, so it joins no group`);
    return true;
  }

  #notALabel({ name, labels, kind }: Task, { cell, line }: Pick<Use, "cell" | "line">, more = ""): ChartsiftError {
    // A longer cell could be a piece of a note.
    const shown = /^\S{1,24}( \S{1,12})?$/.test(cell.trim()) ? `"${cell.trim()}"` : "the cell";
    const hint = kind === "habit" && flagLabel(plainName(cell)) ? "; a yes could mean now or ever" : more;
    const wanted = `write ${labels.join(", ")}, an i2b2 spelling or nothing`;
    return new ChartsiftError(`${this.file}, line ${line}: ${shown} is not a label of ${name}; ${wanted}${hint}`);
  }
}
