import type { ReadOptions } from "../io/read/types.js";
import type { Finding } from "../io/read/withdrawals.js";
import { WRITE_FORMATS } from "../io/write/formats.js";
import type { WriteContext, WriteFormat, WriteOptions } from "../io/write/types.js";
import type { Learned } from "../learn/model.js";
import type { Knowledge } from "../phenotype/knowledge.js";
import { createLabeller, type Labeller } from "../phenotype/labeller.js";
import type { RollUpOptions } from "../phenotype/patient/types.js";
import type { EngineOptions } from "../phenotype/types.js";

/** All that decides a run's output, apart from the inputs. Plain data: each worker builds its own tools from it. */
export interface Job {
  knowledge: Knowledge;
  /** A trained system, which labels in place of the rules. */
  model?: Learned & { checksum?: string };
  tasks?: readonly string[];
  packs?: readonly string[];
  read: ReadOptions;
  /** What a look through the input files found withdrawn. */
  withdrawals?: Finding[];
  /** The name of the output format, for a result per note. */
  format?: string;
  /** In place of `format`, for an answer per patient or encounter. Workers then write a spool of the notes' labels. */
  grouping?: Grouping;
  write: WriteOptions;
}

export interface Grouping extends Omit<RollUpOptions, "catalog" | "index"> {
  /** As `toPages` gives them. */
  index?: readonly string[];
  /** The names of the index file's kept columns. */
  keep?: readonly string[];
  format: string;
  details?: boolean;
}

export function formatOf(job: Job): WriteFormat | undefined {
  return WRITE_FORMATS.find(({ name }) => name === job.format);
}

export async function createClassifier(job: Job): Promise<Labeller> {
  const { knowledge, tasks, packs, grouping, format } = job;
  const quotes = (formatOf(job)?.needsEvidence || grouping?.format === "evidence") && job.write.evidence !== false;
  const evidence = quotes || formatOf(job)?.codesByEvidence === true;
  const options = {
    tasks,
    packs,
    evidence,
    combinable: grouping !== undefined || format === "jsonl" || format === "json",
  };
  const { model } = job;
  if (!model) return createLabeller(knowledge, options);
  const { createModelEngine } = await import("../learn/model-engine.js");
  const createEngine = (chosen: EngineOptions) => createModelEngine(model, knowledge, chosen);
  return createLabeller(knowledge, { ...options, model: { id: model.checksum ?? model.system, createEngine } });
}

export function writeContextOf(job: Job, { catalog, tasks }: Labeller): WriteContext {
  const { phenotypes, habits } = job.knowledge;
  return { options: job.write, catalog, tasks, phenotypes, habits };
}

/** Each worker gets a copy of its job, and none needs the index file's rows. */
export function forWorkers(job: Job): Job {
  return job.grouping ? { ...job, grouping: { ...job.grouping, index: undefined } } : job;
}
