/** A worker thread that classifies a project's notes, so that the pages keep answering meanwhile. */

import { workerData } from "piscina";
import type { Note } from "../../../core/note.js";
import type { Evidence } from "../../../core/result.js";
import { createLabeller } from "../../../phenotype/labeller.js";
import type { Rules } from "./classifier.js";
import type { Answers } from "./notes.js";

const { knowledge, packs } = workerData as Rules;
const engine = createLabeller(knowledge, { packs });

export default function classify(notes: Note[]): Answers[] {
  return notes.map((note) => {
    const { labels, basis, confidence, doubts, facts, support, bounds, fingerprint, evidence } = engine.classify(note);
    const spoken = engine.catalog.tasks
      .filter(({ name, silent }) => labels[name] !== silent || Object.hasOwn(basis, name))
      .map(({ name }) => [name, labels[name]]);
    return {
      labels: Object.fromEntries(spoken),
      basis,
      confidence,
      doubts,
      facts,
      support,
      bounds,
      fingerprint,
      quotes: quotesOf(evidence),
    };
  });
}

/** Each task's first mention that counted, or else its first. */
function quotesOf(evidence: readonly Evidence[]): Answers["quotes"] {
  const quotes = new Map<string, [number, number]>();
  for (const { task, start, end } of evidence.toSorted((a, b) => Number(b.used) - Number(a.used))) {
    if (!quotes.has(task) && engine.tasks.includes(task)) quotes.set(task, [start, end]);
  }
  return Object.fromEntries(quotes);
}
