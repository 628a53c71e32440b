/** Features from our own rules: what they decided, and on what. */

import { FACTS, type Fact, SMOKING } from "../../core/labels.js";
import type { Evidence } from "../../core/result.js";
import { taskIn } from "../../core/tasks.js";
import type { Chart } from "../chart/chart.js";
import { diseaseOf } from "../tasks.js";
import type { Wording } from "../wording/schema.js";
import { add, type Bag } from "./bag.js";

/** For a task that they do not have, the rules are silent. */
export function ruleLabel({ rules, tasks }: Chart, task: string): string {
  return Object.hasOwn(rules.labels, task) ? rules.labels[task] : taskIn(tasks, task).silent;
}

const basisOf = ({ rules }: Chart, task: string) => (Object.hasOwn(rules.basis, task) ? rules.basis[task] : "none");

export function ruleEvidence({ rules }: Chart, task: string): Evidence[] {
  const disease = diseaseOf(task);
  return rules.evidence.filter((evidence) => evidence.task === task || evidence.task === disease);
}

/** The rules' answer in terms that mean the same for every task: label, basis, and the context that all its mentions share. */
export function ruleSummary(chart: Chart, task: string): string {
  const all = ruleEvidence(chart, task);
  const used = all.filter((evidence) => evidence.used);
  const kinds = (used.length > 0 ? used : all).map(({ context }) => context.map((cue) => cue.kind));
  const shared = (kinds[0] ?? []).filter((kind) => kinds.every((others) => others.includes(kind)));
  return [ruleLabel(chart, task), basisOf(chart, task), ...new Set(shared.sort())].join("/");
}

const SMOKING_FACTS: Fact[] = ["pack_years", "packs_per_day", "years_since_quit"];
/** The round numbers at which people draw lines. */
const THRESHOLDS = [1, 2, 5, 6, 7, 8, 10, 15, 20, 25, 30, 35, 40, 45, 50, 100, 130, 150, 190, 200, 240, 300, 500];

export function ruleOutputs(chart: Chart, task: string, wording: Wording): Bag {
  const bag: Bag = new Map();
  const disease = diseaseOf(task);
  add(bag, `rules:${ruleLabel(chart, task)}`);
  add(bag, `rules:${ruleSummary(chart, task)}`);
  add(bag, `basis:${basisOf(chart, task)}`);
  if (disease !== task) add(bag, `stated:${ruleLabel(chart, disease)}`);
  for (const evidence of ruleEvidence(chart, task)) {
    const use = evidence.used ? "used" : "aside";
    add(bag, `${use}:rule:${evidence.rule}`);
    add(bag, `${use}:section:${evidence.section}`);
    add(bag, `${use}:words:${chart.plain(evidence)}`);
    for (const cue of evidence.context) {
      add(bag, `${use}:${cue.kind}`);
      add(bag, `${use}:cue:${chart.plain(cue)}`);
    }
  }
  const measured = wording.obesity.measurements.filter((limit) => limit.disease === disease).map(({ name }) => name);
  for (const fact of disease === SMOKING ? SMOKING_FACTS : FACTS.filter((name) => measured.includes(name))) {
    const value = chart.rules.facts[fact];
    if (value !== undefined) for (const line of THRESHOLDS) add(bag, `${fact}${value < line ? "<" : ">="}${line}`);
  }
  return bag;
}
