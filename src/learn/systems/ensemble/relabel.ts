/** The simplest lesson that a site can teach: "what the rules call this, we call that". */
import type { Guess } from "../../classifier.js";
import { argmax, sum, zeros } from "../../learners/data.js";

/** One judgment: the rules' label and their summary of it, beside the site's label. */
export interface Judgment {
  task: string;
  /** All that the task has. */
  labels: readonly string[];
  rules: string;
  summary: string;
  label: string;
}

/** For each key, how often the site gave each of the task's labels. */
export type Relabelling = Record<string, number[]>;

/** A habit that all tasks of one kind share, or that with the task's own exceptions. */
export type Scope = "habit" | "exception";

/** From the general to the particular. Tasks of one kind share the keys that start with `*`. */
function keysOf({ task, rules, summary }: Omit<Judgment, "label">, scope: Scope): string[] {
  const owners = scope === "habit" ? ["*"] : ["*", task];
  return [rules, summary].flatMap((finding) => owners.map((owner) => `${owner} ${finding}`));
}

/** How many judgments it takes for a key to outweigh the more general one before it. */
const INERTIA = 1.5;

export function learnRelabelling(judgments: readonly Judgment[]): Relabelling {
  const table: Relabelling = {};
  for (const judgment of judgments) {
    const { labels } = judgment;
    for (const key of keysOf(judgment, "exception")) {
      table[key] ??= zeros(labels.length);
      table[key][labels.indexOf(judgment.label)]++;
    }
  }
  return table;
}

export const onlyFor = (task: string, table: Relabelling): Relabelling =>
  Object.fromEntries(Object.entries(table).filter(([key]) => key.startsWith("* ") || key.startsWith(`${task} `)));

/** Starts from the rules' label, and lets the counts under each key pull the shares their way. */
export function relabel(table: Relabelling, judgment: Omit<Judgment, "label">, scope: Scope): Guess {
  const { labels } = judgment;
  let shares = labels.map((label) => Number(label === judgment.rules));
  for (const key of keysOf(judgment, scope)) {
    const counts = table[key];
    if (!counts) continue;
    const total = sum(counts) + INERTIA;
    shares = shares.map((share, label) => (counts[label] + INERTIA * share) / total);
  }
  const best = argmax(shares);
  return { label: labels[best], confidence: shares[best] };
}
