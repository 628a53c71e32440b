/** An evaluation as one self-contained HTML page. It holds ids and labels, and no note text. */
import type { Evaluation } from "../evaluate.js";
import { count, decimal, range, whole } from "../format.js";
import { CONVENTIONS, nameOfF, type Section, sectionsOf, yesOrNoNote } from "../sections.js";
import { groupContent } from "./group.js";
import { type Html, html, table } from "./html.js";
import { list, page, type ReportPart } from "./page.js";

export interface ReportOptions {
  title?: string;
  /** A sentence under the title, on what was scored. */
  lead?: string;
  /** More sections, after the groups. Build their content with `html.ts` and `charts.ts`. */
  parts?: readonly ReportPart[];
}

const MISSES_SHOWN = 100;

export function renderReport(evaluation: Evaluation, options: ReportOptions = {}): string {
  const { gold, runs, settings, warnings } = evaluation;
  const who = runs.length === 1 ? runs[0].name : count(runs.length, "run");
  const { title = "Evaluation report", lead = `${who} against ${gold.name}, on ${count(gold.notes, "note")}.` } =
    options;
  const sections = sectionsOf(evaluation);
  const parts: ReportPart[] = [
    ...sections.map((section) => ({ title: section.title, content: groupContent(section, settings) })),
    ...(options.parts ?? []),
    ...missedByAll(evaluation),
    { title: "Method", content: list(method(evaluation)) },
  ];
  const tiles = sections.map((section) => tile(section, nameOfF(settings)));
  return page({ title, lead, tiles, warnings, parts });
}

function tile({ title, runs }: Section, f: string): Html {
  const [{ name, score }] = runs;
  const interval = score.intervals && ` (${range(score.intervals.macro)})`;
  return html`<div class="tile"><strong>${title}</strong><b>${decimal(score.macro.f1)}</b>macro ${f}${interval}
${runs.length > 1 && html`<div>Best of ${runs.length}: ${name}</div>`}</div>`;
}

function missedByAll({ comparison }: Evaluation): ReportPart[] {
  if (!comparison) return [];
  const misses = comparison.missed_by_all;
  const rows = misses
    .slice(0, MISSES_SHOWN)
    .map(({ id, task, gold, answers }) => [
      id,
      task,
      gold,
      [...new Set(answers.flatMap((one) => one ?? []))].join(", "),
    ]);
  const cut = misses.length > MISSES_SHOWN ? ` The first ${MISSES_SHOWN} are shown; --json has all.` : "";
  const content =
    misses.length === 0
      ? html`<p class="help">None: on each judgment, some run is right.</p>`
      : html`<p class="help">${count(misses.length, "judgment")}: hard cases, or mistakes in the gold labels.${cut}</p>
${table(["Note", "Task", "Gold", "Answers"], rows, "wide words")}`;
  return [{ title: "Wrong in every run", content }];
}

function method({ settings, comparison, yes_or_no }: Evaluation): string[] {
  const { resamples, seed, beta, alpha } = settings;
  const bootstrap = `Intervals for F are 95% percentile intervals from ${whole(resamples)} bootstrap resamples of whole patients, or of notes that name none (seed ${seed}).`;
  const tests = [
    "Approximate randomization, the smoking paper's test, swaps two runs' answers note by note.",
    "The Z test, the obesity paper's, treats F as a proportion of all judgments. For macro F it finds differences too readily.",
    `Both are two-tailed at ${alpha}, with no correction for the number of pairs.`,
  ];
  return [
    ...yesOrNoNote(yes_or_no),
    ...CONVENTIONS,
    `P is precision and R is recall. F has beta ${beta}. Cells that are not judged are left out.`,
    ...(resamples > 0 ? [bootstrap] : []),
    "Intervals for sensitivity, specificity, PPV and NPV are 95% Wilson intervals.",
    ...(comparison ? tests : []),
  ];
}
