import type { Task } from "../../../core/tasks.js";
import type { Answer } from "../../../phenotype/patient/answer.js";
import type { IndexRow } from "../../../phenotype/patient/types.js";
import type { Omission } from "../patient-types.js";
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

/** Some notes, and the index that holds them. */
interface Notes {
  index: LabelIndex;
  keys: readonly number[];
}

/** Every patient's labels. A patient's key is their place in `charts`, from 1, and only those with labels count. */
export class PatientIndex {
  readonly charts: Chart[] = [];
  readonly labels: LabelIndex;
  /** By a note's key, that of its patient; 0 where there is none. */
  readonly patientOf: Uint32Array;
  private readonly keys = new Map<string, number>();

  constructor(
    tasks: readonly Task[],
    mostPatients: number,
    private readonly notes: LabelIndex,
  ) {
    this.labels = new LabelIndex(tasks, mostPatients);
    this.patientOf = new Uint32Array(notes.size + 1);
  }

  add(chart: Chart, answer: Answer): void {
    const key = this.charts.push(chart);
    this.keys.set(chart.title, key);
    for (const note of [...chart.keys, ...chart.leftOut.map(([note]) => note)]) this.patientOf[note] = key;
    setAnswer(this.labels, key, answer, { index: this.notes, keys: chart.keys });
  }

  /** The notes that count, but have no patient. */
  ownerless(): number[] {
    return this.notes.keys().filter((key) => this.patientOf[key] === 0);
  }

  keyOf(title: string): number | undefined {
    return this.keys.get(title);
  }

  chartOf(title: string): Chart | undefined {
    return this.charts[(this.keyOf(title) ?? 0) - 1];
  }
}

/**
 * As for a note, a label has a confidence only where something was found. Where every mention was set aside, it is that
 * of the least certain of the `notes`. An answer without labels does not count.
 */
export function setAnswer(index: LabelIndex, key: number, { row, judgment }: Answer, notes: Notes): void {
  if (!judgment || !("labels" in row)) return;
  const confidence = Object.entries(row.confidence).flatMap(([task, sure]) => {
    if (judgment.statements.has(task) || Object.hasOwn(row.basis, task)) return [[task, sure]];
    const column = notes.index.column(task);
    const lowest = notes.keys.reduce((least, note) => Math.min(least, column.confidence(note) ?? least), Infinity);
    return lowest === Infinity ? [] : [[task, Math.min(sure, lowest)]];
  });
  index.set(key, { labels: row.labels, confidence: Object.fromEntries(confidence) });
}
