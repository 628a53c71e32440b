/** The plots of a study's page. Like the evaluation's, they are table cells with CSS, and need no script. */
import { decimal, whole } from "../evaluate/format.js";
import { type Html, html, table } from "../evaluate/report/html.js";
import type { Overlap, ScoreComparison } from "./codes/compare.js";
import type { Block } from "./lines.js";

/** The difference above which groups are commonly called unbalanced. */
export const IMBALANCE = 0.1;
/** Scores from here up share one bar. */
const TOP_SCORE = 8;

/** Okabe and Ito's colours, which stay apart for the colour-blind. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#555"];
const colour = (at: number) => COLOURS[at % COLOURS.length];
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

export const PLOT_STYLE = `
.one tbody tr { border-top: 1px solid var(--line); }
.one .block { display: block; padding-top: 12px; font-weight: 600; }
.one .level { padding-left: 18px; color: var(--soft); }
.one td, .one th { padding-block: 3px; }
.plot { width: 30%; min-width: 140px; }
.plot i, .stack i { display: block; height: 100%; }
.thin { height: 6px; margin: 1px 0; background: #edf1f5; }
.stack { display: flex; height: 14px; }
.dots { width: 100%; max-width: 760px; }
.dots .plot { width: 60%; padding-block: 0; }
.dots th, .dots td { padding-block: 0; }
.axis { position: relative; height: 22px; border-left: 1px solid var(--soft); background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat; }
.axis i { position: absolute; }
.axis .limit { border-left: 1px dashed var(--soft); }
.axis .dot { top: 6px; width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin: 6px 0; font-size: 13px; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; }
.histogram { display: flex; gap: 10px; text-align: center; font-size: 12px; }
.histogram span { display: flex; align-items: flex-end; gap: 1px; height: 130px; border-bottom: 1px solid var(--soft); }
.histogram i { width: 16px; }
`;

export function legend(names: readonly string[]): Html {
  return html`<div class="legend">${names.map((name, at) => html`<span><i style="background:${colour(at)}"></i>${name}</span>`)}</div>`;
}

/** One bar for each group, on a scale from 0 to 100%. */
export function shareBars(shares: readonly (number | null)[] = []): Html {
  const bars = shares.map(
    (share, at) => html`<div class="thin"><i style="width:${percent(share ?? 0)};background:${colour(at)}"></i></div>`,
  );
  return html`<td class="plot">${bars}</td>`;
}

/** Each characteristic's standardised difference as a dot, the largest first. */
export function balancePlot(blocks: readonly Block[]): Html {
  const points = blocks
    .flatMap(({ lines }) =>
      lines.flatMap(({ title, name = title, smd, indented }) =>
        typeof smd === "number" && !indented ? [{ name, smd }] : [],
      ),
    )
    .sort((a, b) => b.smd - a.smd);
  const end = Math.max(2 * IMBALANCE, points[0]?.smd ?? 0);
  const rows = points.map(({ name, smd }) => [
    name,
    decimal(smd, 2),
    html`<td class="plot"><div class="axis"><i class="limit" style="left:${percent(IMBALANCE / end)}"></i>
<i class="dot" style="left:${percent(smd / end)};background:${colour(smd > IMBALANCE ? 5 : 0)}"></i></div></td>`,
  ]);
  return table(["", "SMD", ""], rows, "dots");
}

export const OVERLAP_LEGEND = ["notes only", "codes only", "both"];

/** `most` patients fill the cell. */
export function overlapBar({ notes_only, both, codes_only }: Overlap, most: number): Html {
  const part = (n: number, at: number) => html`<i style="width:${percent(n / most)};background:${colour(at)}"></i>`;
  return html`<td class="plot"><div class="stack">${part(notes_only, 0)}${part(both, 2)}${part(codes_only, 1)}</div></td>`;
}

/** How many patients have each score, by notes and by codes. */
export function scoreHistogram({ title, notes, codes }: ScoreComparison): Html {
  const binned = (counts: readonly number[] = []) =>
    Array.from({ length: TOP_SCORE + 1 }, (_, bin) =>
      counts.reduce((n, some, score) => n + (Math.min(score, TOP_SCORE) === bin ? some : 0), 0),
    );
  const series = [binned(notes?.counts), binned(codes?.counts)];
  const most = Math.max(1, ...series.flat());
  const bins = series[0].map((_, bin) => {
    const bars = series.map(
      (counts, at) =>
        html`<i title="${whole(counts[bin])}" style="height:${percent(counts[bin] / most)};background:${colour(at)}"></i>`,
    );
    return html`<div><span>${bars}</span>${bin}${bin === TOP_SCORE && "+"}</div>`;
  });
  return html`<figure><figcaption>${title}</figcaption><small>Patients with each score; the tallest bar is ${whole(most)}.</small>
${legend(["by notes", "by codes"])}<div class="histogram">${bins}</div></figure>`;
}
