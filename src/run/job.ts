import type { Note } from "../core/note.js";
import type { Result } from "../core/result.js";
import type { Catalog } from "../core/tasks.js";
import type { ReadOptions } from "../io/read/types.js";
import type { Finding } from "../io/read/withdrawals.js";
import { WRITE_FORMATS } from "../io/write/formats.js";
import type { WriteContext, WriteFormat, WriteOptions } from "../io/write/types.js";
import type { Learned } from "../learn/model.js";
import { createEngine } from "../phenotype/engine.js";
import type { Knowledge } from "../phenotype/knowledge.js";
import type { RollUpOptions } from "../phenotype/patient/types.js";

/** All that decides a run's output, apart from the inputs. Plain data: each worker builds its own tools from it. */
export interface Job {
  knowledge: Knowledge;
  /** A trained system, which labels in place of the rules. */
  model?: Learned;
  tasks?: readonly string[];
  read: ReadOptions;
  /** What a look through the input files found withdrawn. */
  withdrawals?: Finding[];
  /** The name of the output format, for a result per note. */
  format?: string;
  /** In place of `format`, for an answer per patient or encounter. Workers then give outcomes, with no evidence or text. */
  grouping?: Grouping;
  write: WriteOptions;
}

export interface Grouping extends Omit<RollUpOptions, "catalog" | "indexDates"> {
  indexDates?: [patient: string, date: string][];
  format: string;
  details?: boolean;
}

export interface Classifier {
  readonly catalog: Catalog;
  readonly tasks: readonly string[];
  classify(note: Note): Result;
}

export function formatOf(job: Job): WriteFormat | undefined {
  return WRITE_FORMATS.find(({ name }) => name === job.format);
}

export async function createClassifier(job: Job): Promise<Classifier> {
  const evidence = formatOf(job)?.needsEvidence === true && job.write.evidence !== false;
  const options = { tasks: job.tasks, evidence };
  if (!job.model) return createEngine(job.knowledge, options);
  return (await import("../learn/model-engine.js")).createModelEngine(job.model, job.knowledge, options);
}

export function writeContextOf(job: Job, { catalog, tasks }: Classifier): WriteContext {
  return { options: job.write, catalog, tasks, phenotypes: job.knowledge.phenotypes };
}
