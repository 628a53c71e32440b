/** What a draft phenotype would change, worked out on every note without storing anything. */

import { setImmediate } from "node:timers/promises";
import type { Span } from "../../core/result.js";
import { taskIn } from "../../core/tasks.js";
import type { Knowledge } from "../../phenotype/knowledge.js";
import { createLabeller, type Labeller } from "../../phenotype/labeller.js";
import { evidenceSpans, excerptOf } from "./excerpt.js";
import { classifyAll } from "./project/classifier.js";
import type { Chart } from "./project/patient-index.js";
import type { Project } from "./project/project.js";
import { answerOf } from "./project/results.js";
import { correctionsOf } from "./study/corrections.js";
import type { Preview } from "./types.js";

const EXAMPLES = 100;

type Change = Pick<Preview["examples"][number], "key" | "task" | "from" | "to" | "gold"> & { spans: Span[] };

export async function previewChanges(
  project: Project,
  draft: Knowledge,
  signal: AbortSignal,
  onProgress: (notes: number) => void,
): Promise<Preview> {
  const { index, patients, knowledge, settings } = project.labelled;
  const { packs } = settings;
  const [engine, draftEngine] = [knowledge, draft].map((one) => createLabeller(one, { evidence: false, packs }));
  const corrections = correctionsOf(project, "note");
  const described = [...draftEngine.catalog.tasks, ...engine.catalog.tasks];
  const tasks = [...new Set([...engine.tasks, ...draftEngine.tasks])].map((task) => ({
    task,
    column: index.columns.get(task),
    silent: taskIn(described, task).silent,
    stays: draftEngine.tasks.includes(task),
  }));

  const agreement = { judged: 0, before: 0, after: 0 };
  const tally = (gold: string, before?: string | null, after?: string | null) => {
    agreement.judged++;
    agreement.before += Number(before === gold);
    agreement.after += Number(after === gold);
  };
  const moves = new Map<string, Preview["moves"][number]>();
  const examples: Change[] = [];
  for await (const batch of classifyAll({ knowledge: draft, packs }, project.notes.getEach(index.keys()), signal)) {
    for (const { key, answers } of batch) {
      let example: Change | undefined;
      for (const { task, column, silent, stays } of tasks) {
        const from = column?.label(key) ?? null;
        const to = !stays ? null : Object.hasOwn(answers.labels, task) ? answers.labels[task] : silent;
        const gold = corrections.get(key)?.get(task);
        if (gold) tally(gold, from, to);
        // A task that comes or goes changes only the notes that speak of it.
        if ((from ?? silent) === (to ?? silent)) continue;
        const name = `${task} ${from} ${to}`;
        moves.set(name, { task, from, to, notes: (moves.get(name)?.notes ?? 0) + 1 });
        if (!example || (gold && !example.gold))
          example = { key, task, from, to, gold, spans: evidenceSpans(answers, taskIn(described, task)) };
      }
      if (example) examples.push(example);
    }
    onProgress(batch.length);
  }

  for (const [patient, gold] of correctionsOf(project, "patient")) {
    const chart = patients.chartOf(String(patient));
    const [before, after] = [engine, draftEngine].map((one) => (chart ? patientLabels(project, chart, one) : {}));
    for (const [task, label] of gold) tally(label, before[task], after[task]);
    // Other pages are answered in between.
    await setImmediate();
    signal.throwIfAborted();
  }

  // Those that reviewers have judged say most about the change.
  const shown = examples.sort((a, b) => Number(!a.gold) - Number(!b.gold)).slice(0, EXAMPLES);
  return {
    changed: examples.length,
    moves: [...moves.values()].sort((a, b) => b.notes - a.notes),
    agreement,
    examples: Array.from(project.notes.getEach(shown.map(({ key }) => key)), (note, at) => {
      const { text, ...header } = note;
      const { spans, ...change } = shown[at];
      // Where the draft finds nothing, show what the saved rules found.
      const marks =
        spans.length > 0 ? spans : evidenceSpans(project.notes.answersOf(note.key), project.task(change.task));
      return { ...header, ...change, excerpt: excerptOf(text, marks) };
    }),
  };
}

/** The labels of `classify --by patient`. */
function patientLabels(project: Project, chart: Chart, engine: Labeller): Record<string, string> {
  const results = Array.from(project.notes.getEach(chart.keys), (note) => ({
    ...engine.classify(note),
    key: note.key,
  }));
  const { row } = answerOf(project, chart, results, engine.catalog);
  return "labels" in row ? row.labels : {};
}
