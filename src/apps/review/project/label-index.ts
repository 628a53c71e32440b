import { UsageError } from "../../../core/errors.js";
import type { Result } from "../../../core/result.js";
import type { Task } from "../../../core/tasks.js";

const CONFIDENCE_STEPS = 10_000;
const NO_CONFIDENCE = 0xffff;

/** One task's label and confidence for every note or patient, by key. */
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

  setLabel(key: number, label: string): void {
    this.codes[key] = this.labels.indexOf(label);
  }

  setConfidence(key: number, confidence: number): void {
    this.confidences[key] = Math.round(confidence * CONFIDENCE_STEPS);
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
 * Every label of every note or patient, in memory, at three bytes each. Any mix of filters is then one quick scan, where SQL would
 * need an index for each.
 */
export class LabelIndex {
  readonly columns = new Map<string, Column>();
  /** How many count. `size` is the highest key, of those that count or not. */
  counted = 0;
  private readonly counting: Uint8Array;

  constructor(
    tasks: readonly Task[],
    readonly size: number,
  ) {
    for (const task of tasks) this.columns.set(task.name, new Column(task, size));
    this.counting = new Uint8Array(size + 1);
  }

  /** Only while it is being built, and once for a key. */
  set(key: number, { labels, confidence }: Pick<Result, "labels" | "confidence">): void {
    this.counting[key] = 1;
    this.counted++;
    for (const task in labels) this.columns.get(task)?.setLabel(key, labels[task]);
    // A silent label has a confidence too, where its mentions were all set aside.
    for (const task in confidence) this.columns.get(task)?.setConfidence(key, confidence[task]);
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
    const keys = [];
    for (let key = 1; key <= this.size; key++) if (this.counts(key)) keys.push(key);
    return keys;
  }

  /** The labels that say something. */
  findings(key: number): { task: string; label: string }[] {
    const findings = [];
    for (const [task, column] of this.columns) {
      if (column.label(key) !== column.silent) findings.push({ task, label: column.label(key) });
    }
    return findings;
  }
}

/** The confidence of the least certain label among these columns. */
export function lowestConfidence(columns: readonly Column[], key: number): number | undefined {
  let lowest: number | undefined;
  for (const column of columns) {
    const confidence = column.confidence(key);
    if (confidence !== undefined && (lowest === undefined || confidence < lowest)) lowest = confidence;
  }
  return lowest;
}
