/** An engine as the applications use it: with the tasks that packs derive, and with what a later roll-up needs. */
import { UsageError } from "../core/errors.js";
import { SMOKING } from "../core/labels.js";
import type { Note } from "../core/note.js";
import type { Result } from "../core/result.js";
import { type Catalog, namesOf, SMOKING_TASK, type Task } from "../core/tasks.js";
import { createEngine } from "./engine.js";
import type { Knowledge } from "./knowledge.js";
import { DERIVED } from "./packs.js";
import { entryOf } from "./patient/entry.js";
import { judge } from "./patient/judge.js";
import { hasScores, isCondition, scoresOf, withScores } from "./score/facts.js";
import type { Engine, EngineOptions } from "./types.js";

export type Labeller = Pick<Engine, "catalog" | "tasks" | "classify">;

export interface LabellerOptions extends EngineOptions {
  /** As `choosePacks` gives them. The knowledge must have their wording. */
  packs?: readonly string[];
  /** False leaves out `knowledge`, `fingerprint` and `support`, which is faster. */
  combinable?: boolean;
  /** A trained model, which labels in place of the rules. */
  model?: { id: string; createEngine(options: EngineOptions): Engine };
}

/** What a result's `knowledge` holds. */
export const stampOf = ({ hash }: Pick<Knowledge, "hash">, model?: string): string =>
  hash.slice(0, 12) + (model ? `+${model.slice(0, 8)}` : "");

export function createLabeller(knowledge: Knowledge, options: LabellerOptions = {}): Labeller {
  const { packs = [], combinable = true, model, evidence } = options;
  const { derived, tasks } = splitTasks(options.tasks, packs, knowledge);
  const support = combinable || derived.length > 0;
  const engine = model
    ? model.createEngine({ tasks, evidence })
    : createEngine(knowledge, { tasks, evidence, support });
  const catalog = withDerived(engine.catalog, derived);
  const ofOneNote = { tasks: [SMOKING_TASK, ...derived], facts: engine.catalog.facts };
  const scored = hasScores(catalog);
  const stamp = stampOf(knowledge, model?.id);
  return {
    catalog,
    tasks: namesOf(catalog.tasks),
    classify(note: Note): Result {
      const result = engine.classify(note);
      if (derived.length > 0) derive(result, ofOneNote);
      if (scored) Object.assign(result.facts, scoresOf(result.labels, { notes: [result], day: result.date }));
      if (combinable) Object.assign(result, { knowledge: stamp, fingerprint: fingerprintOf(note.text) });
      return result;
    },
  };
}

export function withDerived(base: Catalog, derived: readonly Task[]): Catalog {
  const catalog = withScores(base);
  if (derived.length === 0) return catalog;
  const has = (name: string) => catalog.tasks.some((task) => task.name === name);
  if (!has(SMOKING)) throw new UsageError(`${derived[0].name} needs labels for smoking`);
  const taken = derived.find(({ name }) => has(name));
  if (taken) throw new UsageError(`the pack ${taken.pack} has the task ${taken.name}; give yours another name`);
  return { ...catalog, tasks: [...catalog.tasks, ...derived] };
}

/** The tasks to derive, and those to ask of the engine. Screening brings smoking with it. */
function splitTasks(wanted: readonly string[] | undefined, packs: readonly string[], { phenotypes }: Knowledge) {
  const offered = DERIVED.filter(({ pack = "" }) => packs.includes(pack));
  if (!wanted) return { derived: offered, tasks: wanted };
  const names = wanted.map((name) => name.trim().toLowerCase());
  const off = DERIVED.find((task) => names.includes(task.name) && !offered.includes(task));
  if (off && !namesOf(phenotypes).includes(off.name))
    throw new UsageError(`the task ${off.name} needs the pack ${off.pack}`);
  const condition = names.find((name) => isCondition(name) && !namesOf(phenotypes).includes(name));
  if (condition) throw new UsageError(`the task ${condition} needs the pack charlson`);
  const derived = offered.filter(({ name }) => names.includes(name));
  const rest = wanted.filter((_, at) => !namesOf(derived).includes(names[at]));
  return { derived, tasks: derived.length > 0 ? [SMOKING, ...rest] : wanted };
}

/** A note's answer is that of a chart with no other note, on the note's own day. */
function derive(result: Result, catalog: Catalog): void {
  const { decisions } = judge(catalog, [entryOf(result, catalog.tasks)], { day: result.date });
  for (const [task, decision] of decisions) {
    if (!("missing" in decision)) continue;
    result.labels[task] = decision.label;
    if (decision.basis) result.basis[task] = decision.basis;
    result.confidence[task] = decision.confidence;
    result.missing = { ...result.missing, [task]: decision.missing };
  }
}

/** 53 bits from all but the white space, which exports change. */
function fingerprintOf(text: string): string {
  let low = 0x811c9dc5 | 0;
  let high = 0x1b873593;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 32) continue;
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(((high << 5) | (high >>> 27)) ^ code, 0x5bd1e995);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
