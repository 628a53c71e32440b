/** The model file: one JSON object. Every later release must open every earlier version. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { ChartsiftError } from "../core/errors.js";
import { systemReason } from "../core/system-error.js";
import { decode } from "../io/read/decode.js";
import { sealAll } from "./seal.js";
import type { Wording } from "./wording/schema.js";

const FORMAT = "chartsift-model";
/** Version 2 has hashes where version 1 has words. Both are read alike. */
const FORMAT_VERSION = 2;

export interface TaskModel {
  task: string;
  silent: string;
  /** Whether the knowledge had the task. Then it must have it again when the model runs. */
  known: boolean;
  /** How many training notes had each label. */
  labels: Record<string, number>;
  /** Whatever the system's recipe stores. */
  state: unknown;
}

/** What decides the labels. */
export interface Learned {
  system: string;
  wording: Wording;
  tasks: TaskModel[];
}

export interface Model extends Learned {
  format: typeof FORMAT;
  version: number;
  /** The release that trained it. */
  chartsift: string;
  /** The hash of the knowledge that it was trained with. */
  knowledge: string;
  seed: number;
  /** SHA-256 of the `Learned` fields. A changed weight would give wrong labels and no other sign. */
  checksum: string;
}

const checksumOf = ({ system, wording, tasks }: Partial<Learned>) =>
  createHash("sha256").update(JSON.stringify({ system, wording, tasks })).digest("hex");

export function modelOf(readable: Learned, origin: Pick<Model, "chartsift" | "knowledge" | "seed">): Model {
  const learned = sealAll(readable);
  const { system, wording, tasks } = learned;
  return { format: FORMAT, version: FORMAT_VERSION, system, ...origin, checksum: checksumOf(learned), tasks, wording };
}

export async function readModel(path: string): Promise<Model> {
  let model: Partial<Model> | null;
  try {
    model = JSON.parse(decode(await readFile(path)));
  } catch (error) {
    // The parser's own message would quote the file, which may be notes.
    const reason = systemReason(error) ?? 'it is cut short, or not a file that "chartsift train" wrote';
    throw new ChartsiftError(`cannot read the model ${path}: ${reason}`);
  }
  if (model?.format !== FORMAT) throw new ChartsiftError(`${path} is not a model; "chartsift train" writes one`);
  if (typeof model.version === "number" && model.version > FORMAT_VERSION)
    throw new ChartsiftError(`${path} has model format version ${model.version}, which needs a newer chartsift`);
  if ((model.version !== 1 && model.version !== FORMAT_VERSION) || model.checksum !== checksumOf(model))
    throw new ChartsiftError(`the model ${path} is damaged or was edited; train it again`);
  return model as Model;
}

/** What to tell a user who runs a model with other knowledge than it was trained with. */
export function mismatchWarning(model: Model, knowledgeHash: string): string | undefined {
  if (model.knowledge === knowledgeHash) return undefined;
  const [then, now] = [model.knowledge, knowledgeHash].map((hash) => String(hash).slice(0, 12));
  return (
    `the model was trained with different knowledge (hash ${then}, now ${now}): another release or other ` +
    "--phenotypes. Its labels may differ from those that you validated; train it again to be sure"
  );
}
