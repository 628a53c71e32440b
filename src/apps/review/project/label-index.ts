import { UsageError } from "../../../core/errors.js";
import { patientKey } from "../../../core/note.js";
import type { Task } from "../../../core/tasks.js";
import type { NoteHeader } from "../types.js";
import type { Answers } from "./notes.js";

const CONFIDENCE_STEPS = 10_000;
const NO_CONFIDENCE = 0xffff;

/** One task's label and confidence for every note, by key. */
export class Column {
  readonly labels: readonly string[];
  readonly silent: string;
  /** Indices into `labels`. */
  readonly codes: Uint8Array;
  private readonly confidences: Uint16Array;

  constructor(
    readonly task: Task,
    size: number,
  ) {
    this.labels = task.labels;
    this.silent = task.silent;
    this.codes = new Uint8Array(size + 1).fill(this.labels.indexOf(this.silent));
    this.confidences = new Uint16Array(size + 1).fill(NO_CONFIDENCE);
  }

  set(key: number, label: string, confidence: number | undefined): void {
    this.codes[key] = this.labels.indexOf(label);
    if (confidence !== undefined) this.confidences[key] = Math.round(confidence * CONFIDENCE_STEPS);
  }

  label(key: number): string {
    return this.labels[this.codes[key]];
  }

  /** Undefined where nothing was found. */
  confidence(key: number): number | undefined {
    const steps = this.confidences[key];
    return steps === NO_CONFIDENCE ? undefined : steps / CONFIDENCE_STEPS;
  }
}

/**
 * Every label of every note, in memory, at three bytes each. Any mix of filters is then one quick scan, where SQL would
 * need an index for each.
 */
export class LabelIndex {
  readonly columns = new Map<string, Column>();
  readonly patients: number;
  /** A number from 1 for each note's patient; 0 where there is none. */
  readonly patientOf: Uint32Array;
  /** How many notes count. `size` is the highest key, withdrawn notes included. */
  readonly notes: number;
  private readonly counting: Uint8Array;

  constructor(
    tasks: readonly Task[],
    readonly size: number,
    notes: Iterable<NoteHeader & Answers>,
  ) {
    for (const task of tasks) this.columns.set(task.name, new Column(task, size));
    this.patientOf = new Uint32Array(size + 1);
    const numbers = new Map<string, number>();
    this.counting = new Uint8Array(size + 1);
    for (const note of notes) {
      const { key, labels, confidence } = note;
      const patient = patientKey(note);
      this.counting[key] = 1;
      for (const [task, label] of Object.entries(labels)) {
        this.columns.get(task)?.set(key, label, Object.hasOwn(confidence, task) ? confidence[task] : undefined);
      }
      if (patient === undefined) continue;
      if (!numbers.has(patient)) numbers.set(patient, numbers.size + 1);
      this.patientOf[key] = numbers.get(patient) ?? 0;
    }
    this.patients = numbers.size;
    this.notes = this.keys().length;
  }

  counts(key: number): boolean {
    return this.counting[key] === 1;
  }

  column(task: string): Column {
    const column = this.columns.get(task);
    if (!column) throw new UsageError(`This project has no task "${task}".`);
    return column;
  }

  keys(): number[] {
    return Array.from({ length: this.size }, (_, index) => index + 1).filter((key) => this.counts(key));
  }

  /** The labels of a note that say something. */
  findings(key: number): { task: string; label: string }[] {
    const findings = [];
    for (const [task, column] of this.columns) {
      if (column.label(key) !== column.silent) findings.push({ task, label: column.label(key) });
    }
    return findings;
  }
}

/** The confidence of a note's least certain label among these columns. */
export function lowestConfidence(columns: readonly Column[], key: number): number | undefined {
  let lowest: number | undefined;
  for (const column of columns) {
    const confidence = column.confidence(key);
    if (confidence !== undefined && (lowest === undefined || confidence < lowest)) lowest = confidence;
  }
  return lowest;
}
