/** Runs a trained model behind the engine's own interface, so that all that can run the rules can run a model. */

import { UsageError } from "../core/errors.js";
import { INTUITIVE_SUFFIX } from "../core/labels.js";
import { fieldsOf, type Note } from "../core/note.js";
import type { Evidence, Result } from "../core/result.js";
import { type Task, taskOfLabels } from "../core/tasks.js";
import { taskName } from "../evaluate/labels/spellings.js";
import { createEngine } from "../phenotype/engine.js";
import type { Knowledge } from "../phenotype/knowledge.js";
import type { Engine, EngineOptions } from "../phenotype/types.js";
import { Chart } from "./chart/chart.js";
import { NegEx } from "./chart/negex.js";
import type { Learned, TaskModel } from "./model.js";
import type { Judge, Verdict } from "./systems/recipe.js";
import { systemNamed } from "./systems/table.js";

export const judgeOf = ({ system, wording }: Learned, { task, silent, state }: TaskModel): Judge =>
  systemNamed(system).recipe.load(state, { task, silent, wording });

export function createModelEngine(model: Learned, knowledge: Knowledge, options: EngineOptions = {}): Engine {
  const engine = createEngine(knowledge);
  const negex = new NegEx(model.wording.cues);
  const parts = chooseParts(model, engine, options.tasks?.map(taskName)).map((part) => ({
    ...part,
    judge: judgeOf(model, part),
  }));
  const { readsRules } = systemNamed(model.system).recipe;
  const tasks = parts.map((part) => part.task);
  const catalog = { tasks: parts.map((part) => described(part, engine)), facts: engine.catalog.facts };

  function classify(note: Note): Result {
    const chart = new Chart(note, engine, negex);
    const result: Result = { ...fieldsOf(note), labels: {}, basis: {}, confidence: {}, facts: {}, evidence: [] };
    const ruled = new Set<string>();
    for (const { task, silent, judge } of parts) {
      const verdict = judge(chart);
      const { label, confidence, grounds, rules } = verdict;
      put(result.labels, task, label);
      if (rules) {
        ruled.add(task);
        if (rules.support && Object.hasOwn(rules.support, task))
          result.support = { ...result.support, [task]: rules.support[task] };
        if (rules.doubts && Object.hasOwn(rules.doubts, task))
          result.doubts = { ...result.doubts, [task]: rules.doubts[task] };
        if (Object.hasOwn(rules.basis, task)) put(result.basis, task, rules.basis[task]);
        if (Object.hasOwn(rules.confidence, task)) put(result.confidence, task, rules.confidence[task]);
      } else if (label !== silent || grounds.length > 0) {
        put(result.basis, task, "model");
        put(result.confidence, task, Math.round(confidence * 100) / 100);
        if (options.evidence !== false) addEvidence(result.evidence, note.text, task, verdict, model.system);
      }
    }
    if (readsRules) {
      result.facts = chart.rules.facts;
      if (chart.rules.bounds) result.bounds = chart.rules.bounds;
      if (options.evidence !== false)
        result.evidence = [...chart.rules.evidence.filter((one) => stands(one.task, ruled)), ...result.evidence];
    }
    return result;
  }

  /** The rules list a stated disease under its textual task, even when only the intuitive one is run. */
  const stands = (task: string, ruled: Set<string>) =>
    ruled.has(task) ||
    catalog.facts.some(({ name }) => name === task) ||
    (ruled.has(task + INTUITIVE_SUFFIX) && !tasks.includes(task));

  return { catalog, tasks, classify, analyze: (note) => engine.analyze(note) };
}

/** A model may have learned other labels than the rules give under the same name. */
function described({ task, silent, labels }: TaskModel, { catalog }: Engine): Task {
  const learned = Object.keys(labels);
  const ruled = catalog.tasks.find(({ name }) => name === task);
  if (ruled && learned.every((label) => ruled.labels.includes(label))) return ruled;
  return taskOfLabels(task, [...learned, silent]);
}

function chooseParts(model: Learned, engine: Engine, wanted?: readonly string[]): TaskModel[] {
  const trained = model.tasks.map((part) => part.task);
  const lacking = wanted?.filter((task) => !trained.includes(task)) ?? [];
  if (lacking.length > 0)
    throw new UsageError(`the model was not trained for ${lacking.join(", ")}; it has ${trained.join(", ")}`);
  const parts = model.tasks.filter(({ task }) => wanted?.includes(task) ?? true);
  const orphans = parts.filter(({ task, known }) => known && !engine.tasks.includes(task)).map(({ task }) => task);
  if (orphans.length > 0)
    throw new UsageError(
      `the model was trained with a phenotype for ${orphans.join(", ")}; give the same --phenotypes`,
    );
  return parts;
}

/** Plain assignment would lose a task named `__proto__`. */
function put<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

function addEvidence(evidence: Evidence[], text: string, task: string, { grounds }: Verdict, rule: string): void {
  for (const { start, end, section = null, context = [] } of grounds)
    evidence.push({ task, start, end, text: text.slice(start, end), section, rule, used: true, context });
}
