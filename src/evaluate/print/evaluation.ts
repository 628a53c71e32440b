/** An evaluation, for the terminal. */

import { printable } from "../../io/write/terminal.js";
import type { Evaluation, Settings } from "../evaluate.js";
import { count, decimal, proportion, pValue, range, whole } from "../format.js";
import type { Miss } from "../misses.js";
import { CONVENTIONS, nameOfF, type RankedRun, type Section, sectionsOf, yesOrNoNote } from "../sections.js";
import { AVERAGES, type Score } from "../stats/score.js";
import { columns, crossTable, heading, paragraphs } from "./columns.js";

const SHARED_MISSES_SHOWN = 20;

/** `details` adds the classes and confusion of every task and run. */
export function printEvaluation(evaluation: Evaluation, details = false): string {
  const { gold, runs, settings } = evaluation;
  const f = nameOfF(settings);
  const sections = sectionsOf(evaluation).flatMap((section) => [
    heading(`${section.title}: ${count(section.runs[0].score.n, "judgment")}`),
    ...(runs.length === 1 ? oneRun(section, section.runs[0], f) : manyRuns(section, settings)),
    ...(details ? section.runs.flatMap((run) => inDetail(section, run, runs.length > 1, f)) : []),
  ]);
  return paragraphs([
    printable(`${runs.map((run) => run.name).join(", ")} against ${gold.name} (${count(gold.notes, "note")})`),
    ...yesOrNoNote(evaluation.yes_or_no).map(printable),
    ...sections,
    ...sharedMisses(evaluation),
    [...CONVENTIONS, "Intervals are 95%: bootstrap over patients (or else notes) for F, and Wilson for the rest."].join(
      "\n",
    ),
  ]);
}

function oneRun({ tasks }: Section, run: RankedRun, f: string): string[] {
  const taskRows = [...run.tasks]
    .filter(([task]) => tasks.includes(task))
    .map(([task, score]) => [task, ...headline(score, "micro"), whole(score.n)]);
  return [
    ...wholeScore(run.score, f),
    ...(tasks.length > 1 ? [columns([["task", ...headlineNames(f, "micro"), "n"], ...taskRows])] : []),
  ];
}

const headlineNames = (f: string, micro: string) => [
  "macro P",
  "macro R",
  `macro ${f}`,
  "interval",
  `${micro} ${f}`,
  "kappa",
];

function headline({ macro, intervals, kappa, ...score }: Score, micro: Section["micro"]): string[] {
  const figures = [macro.precision, macro.recall, macro.f1].map((value) => decimal(value));
  return [...figures, range(intervals?.macro), decimal(score[micro].f1), decimal(kappa)];
}

function wholeScore(score: Score, f: string): string[] {
  const classes = Object.entries(score.classes);
  const prf = ({ precision, recall, f1 }: Score["macro"]) => [precision, recall, f1].map((value) => decimal(value));
  const scores = columns([
    ["", "precision", "recall", f, "interval", "support"],
    ...classes.map(([label, one]) => {
      return [label, ...prf(one), range(one.support > 0 ? score.intervals?.classes[label] : null), whole(one.support)];
    }),
    ...AVERAGES.map((average) => [average, ...prf(score[average]), range(score.intervals?.[average]), whole(score.n)]),
  ]);
  const diagnostics = classes.map(([label, one]) => [
    label,
    ...[one.sensitivity, one.specificity, one.ppv, one.npv].map(proportion),
    decimal(score.specific[label], 2),
  ]);
  return [
    `${scores}\n  kappa ${decimal(score.kappa)}, observed agreement ${decimal(score.observed)}`,
    columns([["", "sensitivity", "specificity", "PPV", "NPV", "specific agreement"], ...diagnostics]),
    crossTable("gold ↓ answer →", score.confusion),
  ];
}

function manyRuns({ runs, micro, classes, comparison }: Section, settings: Settings): string[] {
  const f = nameOfF(settings);
  const ranking = runs.map(({ name, score }) => [name, ...headline(score, micro)]);
  const byClass = runs.map(({ name, score }) => [name, ...classes.map((label) => decimal(score.classes[label]?.f1))]);
  const tables = [
    columns([["run", ...headlineNames(f, micro)], ...ranking]),
    columns([[`${f} by class`, ...classes], ...byClass]),
  ];
  if (!comparison) return tables;

  const marked = ({ p, significant }: { p: number; significant: boolean }) => pValue(p) + (significant ? "*" : " ");
  const tests = comparison.significance.map((pair) => [
    `${pair.runs[0]} − ${pair.runs[1]}`,
    ...[pair.macro, pair[micro]].flatMap((test) => [
      decimal(test.difference),
      marked(test.randomization),
      marked(test.z_test),
    ]),
  ]);
  const head = ["difference", ...["macro", micro].flatMap((average) => [`${average} ${f}`, "p (AR)", "p (Z)"])];
  const legend = `  AR: approximate randomization, ${count(settings.shuffles, "shuffle")}. Z: two-proportion test. * significant at ${settings.alpha}.`;
  const kappas = comparison.runs.map((name, at) => [
    `${at + 1} ${name}`,
    ...comparison.kappa[at].map((k) => decimal(k, 2)),
  ]);
  return [
    ...tables,
    `${columns([head, ...tests])}\n${legend}`,
    columns([["kappa between runs", ...comparison.runs.map((_, at) => String(at + 1))], ...kappas]),
  ];
}

function inDetail({ tasks }: Section, run: RankedRun, withGroup: boolean, f: string): string[] {
  const scores = [
    ...(withGroup ? [[run.name, run.score] as const] : []),
    ...[...run.tasks].flatMap(([task, score]) =>
      tasks.length > 1 && tasks.includes(task) ? [[`${run.name}: ${task}`, score] as const] : [],
    ),
  ];
  return scores.flatMap(([title, score]) => [printable(title), ...wholeScore(score, f)]);
}

function sharedMisses({ comparison }: Evaluation): string[] {
  const misses = comparison?.missed_by_all;
  if (!misses) return [];
  const title = heading(`Wrong in every run: ${count(misses.length, "judgment")}`);
  if (misses.length === 0) return [title];
  const rows = misses
    .slice(0, SHARED_MISSES_SHOWN)
    .map(({ id, task, gold, answers }) => [
      id,
      task,
      gold,
      [...new Set(answers.flatMap((one) => one ?? []))].join(", "),
    ]);
  const more =
    misses.length > rows.length ? `\n  … and ${whole(misses.length - rows.length)} more; --json has all.` : "";
  return [title, columns([["note", "task", "gold", "answers"], ...rows], [0, 1, 2, 3]) + more];
}

export function printMisses(run: string, misses: readonly Miss[]): string {
  const blocks = misses.map(({ id, task, gold, answer, basis, evidence, evidence_from, note }) => {
    const lines = [
      `${id}  ${task}: gold ${gold}, answered ${answer}${basis ? ` (${basis})` : ""}`,
      ...(evidence_from === "rules" ? ["  The run has no evidence; the built-in rules see:"] : []),
      ...evidence.flatMap(({ before = "", text, after = "", about }) => [
        `  ${before}«${text}»${after}`,
        `      ${about}`,
      ]),
      ...(note === undefined ? [] : [`  No mention found in: ${note}`]),
    ];
    return lines.map(printable).join("\n");
  });
  return paragraphs([heading(`Misses of ${run}: ${whole(misses.length)}`), ...blocks]);
}
