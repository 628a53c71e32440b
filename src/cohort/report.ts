/** A study as one self-contained HTML page. With codes it holds patients' ids, and it never holds note text. */
import { count } from "../evaluate/format.js";
import { block, folded, type Html, html, table } from "../evaluate/report/html.js";
import { list, page, type ReportPart } from "../evaluate/report/page.js";
import type { CodeComparison } from "./codes/compare.js";
import {
  blocksOf,
  codeRemarks,
  discordantTable,
  figuresOf,
  hasDifferences,
  headOf,
  OVERLAP_HEAD,
  overlapFigures,
  overlapTables,
  scoreTable,
  tableRemarks,
} from "./lines.js";
import {
  balancePlot,
  IMBALANCE,
  legend,
  OVERLAP_LEGEND,
  overlapBar,
  PLOT_STYLE,
  scoreHistogram,
  shareBars,
} from "./plots.js";
import type { Study } from "./study.js";

const DISCORDANT_SHOWN = 200;

export function renderStudy(study: Study): string {
  const { name, patients, group, codes, warnings } = study;
  const blocks = blocksOf(study);
  const head = headOf(study);
  const rows = blocks.flatMap(({ title, lines }) => [
    [html`<span class="block">${title}</span>`, ...head.map(() => ""), ""],
    ...lines.map((line) => [
      html`<span class="${line.indented && "level"}">${line.title}</span>`,
      ...figuresOf(study, line),
      shareBars(line.shares),
    ]),
  ]);
  const key = study.groups.length > 0 && legend(study.groups.map((one) => one.name));
  const parts: ReportPart[] = [
    {
      title: "Table 1",
      content: [key, table(["", ...head, "0 to 100%"], rows, "wide one"), help(tableRemarks(study))],
    },
  ];
  if (hasDifferences(study)) {
    const how = `The dashed line is at ${IMBALANCE}, above which groups are commonly called unbalanced. Small groups pass it by chance.`;
    parts.push({ title: "Balance", content: [help([how]), balancePlot(blocks)] });
  }
  if (codes) parts.push({ title: "Notes against codes", content: codesContent(codes) }, forReview(study));
  const lead = `${count(patients, "patient")} with labels in ${name}${group === null ? "" : `, by ${group}`}.`;
  return page({ title: "Cohort report", lead, warnings, parts, style: PLOT_STYLE });
}

const help = (sentences: string[]) => html`<p class="help">${sentences.join(" ")}</p>`;

function codesContent(codes: CodeComparison): Html {
  const overlaps = overlapTables(codes).map(({ title, overlaps: all }) => {
    const most = Math.max(1, ...all.map(({ both, notes_only, codes_only }) => both + notes_only + codes_only));
    const rows = all.map((one) => [one.title, ...overlapFigures(one), overlapBar(one, most)]);
    return html`<h3>${title}</h3>${legend(OVERLAP_LEGEND)}${table(["", ...OVERLAP_HEAD, ""], rows, "wide one")}`;
  });
  const [head, ...rows] = scoreTable(codes);
  const plots = html`<div class="figures">${Object.values(codes.scores).map(scoreHistogram)}</div>`;
  const scores = block("Charlson scores", "The weights are those of 1987, and Quan's of 2011.", [
    plots,
    table(head, rows, "one"),
  ]);
  return html`${list(codeRemarks(codes))}${overlaps}${scores}`;
}

function forReview(study: Study): ReportPart {
  const { rows, total, more } = discordantTable(study, DISCORDANT_SHOWN);
  const findings = count(total, "discordant finding");
  const content =
    total === 0
      ? help(["None: notes and codes agree throughout."])
      : folded(findings, [table(rows[0], rows.slice(1), "wide words"), help([more])]);
  return { title: "For review", content };
}
