/** The validation report: one page that needs nothing else, and holds no note text or id. */
import { count, decimal, whole } from "../../../evaluate/format.js";
import { block, Html, html, table } from "../../../evaluate/report/html.js";
import { STYLE } from "../../../evaluate/report/style.js";
import type { StudyPage } from "../types.js";
import { withInterval } from "./methods.js";
import { MEASURES, type TaskResults } from "./types.js";

export function reportOf({ study, results, rulesChanged }: StudyPage, titleOf: (task: string) => string): string {
  const title = `Validation report: ${study.name}`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${new Html(STYLE)}</style></head>
<body><header><h1>${title}</h1>
<p class="lead">${count(study.size, study.unit)}, drawn on ${study.createdAt.slice(0, 10)}</p></header>
<main>${
    rulesChanged &&
    html`<section class="warnings"><h2>The rules have changed since this sample was drawn</h2>
The figures are for the rules of that day. A fresh sample is needed to measure the new ones.</section>`
  }
<section><h2>Methods</h2><p>${results.methods}</p></section>
${results.tasks.map((task) => section(task, titleOf(task.task)))}
</main></body></html>
`.markup;
}

function section(results: TaskResults, title: string): Html {
  const { labels, n, correct, unresolved, confusion, pairs, estimates, withheld } = results;
  const accuracy =
    estimates &&
    block(
      "Accuracy",
      `Each label against all others, with 95% intervals. Kappa, machine and gold: ${decimal(estimates.kappa, 2)}.`,
      table(
        ["Label", ...MEASURES.map(([, name]) => name)],
        estimates.labels.map((row) => [row.label, ...MEASURES.map(([measure]) => withInterval(row[measure]))]),
        "wide",
      ),
    );
  const counts = table(
    ["Gold", ...labels],
    labels.map((label, row) => [label, ...confusion[row].map(whole)]),
  );
  const agreement = table(
    ["Reviewers", "Judged by both", "Agreed", "Kappa"],
    pairs.map((pair) => [pair.reviewers.join(" and "), whole(pair.n), whole(pair.agreed), decimal(pair.kappa, 2)]),
  );
  return html`<section><h2>${title}</h2>
<p>The machine matches ${whole(correct)} of ${count(n, "gold label")} in the sample.
${unresolved > 0 && `Left out: ${count(unresolved, "unresolved disagreement")}.`} ${withheld}</p>
${accuracy}
${block("Counts in the sample", "Unweighted. The columns are the machine's labels.", counts)}
${pairs.length > 0 && block("Agreement between reviewers", "Unweighted, and before adjudication.", agreement)}
</section>\n`;
}
