import type { Task } from "../../../core/tasks.js";
import type { Answer } from "../../../phenotype/patient/answer.js";
import type { IndexRow } from "../../../phenotype/patient/types.js";
import type { Omission } from "../types.js";
import { LabelIndex } from "./label-index.js";

/** A patient's notes, as the roll-up took them. */
export interface Chart {
  /** A `patientTitle`. */
  title: string;
  /** The keys of the notes that the labels rest on, oldest first. */
  keys: number[];
  /** The other notes. */
  leftOut: [key: number, why: Omission][];
  index?: IndexRow;
  /** The row of `classify --by patient`, without what it says of the tasks. */
  row: Pick<Answer["row"], "id" | "patient" | "patient_authority" | "index_date" | "unread"> & { error?: string };
  lastDate?: string;
}

/** Every patient's labels. A patient's key is their place in `charts`, from 1, and only those with labels count. */
export class PatientIndex {
  readonly charts: Chart[] = [];
  readonly labels: LabelIndex;
  /** By a note's key, that of its patient; 0 where there is none. */
  readonly patientOf: Uint32Array;
  private readonly keys = new Map<string, number>();

  constructor(tasks: readonly Task[], mostPatients: number, lastNote: number) {
    this.labels = new LabelIndex(tasks, mostPatients);
    this.patientOf = new Uint32Array(lastNote + 1);
  }

  add(chart: Chart, answer: Answer): void {
    const key = this.charts.push(chart);
    this.keys.set(chart.title, key);
    for (const note of [...chart.keys, ...chart.leftOut.map(([note]) => note)]) this.patientOf[note] = key;
    setAnswer(this.labels, key, answer);
  }

  /** The notes that count, but have no patient. */
  ownerless(notes: LabelIndex): number[] {
    return notes.keys().filter((key) => this.patientOf[key] === 0);
  }

  keyOf(title: string): number | undefined {
    return this.keys.get(title);
  }

  chartOf(title: string): Chart | undefined {
    return this.charts[(this.keyOf(title) ?? 0) - 1];
  }
}

/** As for a note, a label has a confidence only where something was found. An answer without labels does not count. */
export function setAnswer(index: LabelIndex, key: number, { row, judgment }: Answer): void {
  if (!judgment || !("labels" in row)) return;
  const found = Object.entries(row.confidence).filter(
    ([task]) => judgment.statements.has(task) || Object.hasOwn(row.basis, task),
  );
  index.set(key, { labels: row.labels, confidence: Object.fromEntries(found) });
}
