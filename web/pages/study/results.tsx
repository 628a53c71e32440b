import { useState } from "preact/hooks";
import { type Estimate, MEASURES, type TaskResults } from "../../../src/apps/review/study/types.js";
import type { StudyPage } from "../../../src/apps/review/types.js";
import { count, decimal, whole } from "../../../src/evaluate/format.js";
import { useTitles } from "../../lib/session.js";
import { Label } from "../../parts/labels.js";
import { Empty } from "../../parts/states.js";

export function Results({ page: { results, rulesChanged, outdated, progress, settled } }: { page: StudyPage }) {
  if (progress.length === 0 && settled === 0) {
    return (
      <div class="card">
        <Empty title="Nothing is labelled yet">
          The sample is drawn. Kappa, sensitivity and PPV appear here with the first judgments.
        </Empty>
      </div>
    );
  }
  return (
    <>
      {rulesChanged && (
        <p class="notice">
          The rules have changed since this sample was drawn. These figures are for the rules of that day. Draw a fresh
          sample to measure the new ones.
        </p>
      )}
      {outdated > 0 && (
        <p class="notice">
          The text of {count(outdated, "item")} has been corrected, withdrawn or removed since the draw. The judgments
          are kept, and they and these figures are of the earlier text.
        </p>
      )}
      {results.tasks.map((task) => (
        <TaskCard key={task.task} results={task} />
      ))}
      <section class="card">
        <header>
          <h2>Methods</h2>
          <CopyButton text={results.methods} />
        </header>
        <p class="padded methods">{results.methods}</p>
      </section>
    </>
  );
}

function CopyButton({ text }: { text: string }) {
  const [copied, setCopied] = useState("");
  return (
    <button type="button" onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}>
      {copied === text ? "Copied" : "Copy"}
    </button>
  );
}

function TaskCard({ results }: { results: TaskResults }) {
  const { task, n, correct, unresolved, pairs, estimates, withheld } = results;
  const title = useTitles()(task);
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {unresolved > 0 && <p class="caution">{whole(unresolved)} unresolved, and left out until adjudicated</p>}
      </header>
      <dl class="stats">
        <div>
          <dt>Machine matches gold</dt>
          <dd>
            {whole(correct)} <small>of {whole(n)} in the sample</small>
          </dd>
        </div>
        {estimates && (
          <div>
            <dt>Kappa, machine and gold</dt>
            <dd>{decimal(estimates.kappa, 2)}</dd>
          </div>
        )}
        {pairs.map((pair) => (
          <div key={pair.reviewers.join("\n")}>
            <dt>Kappa, {pair.reviewers.join(" and ")}</dt>
            <dd>
              {decimal(pair.kappa, 2)}{" "}
              <small>
                agree on {whole(pair.agreed)} of {whole(pair.n)}
              </small>
            </dd>
          </div>
        ))}
      </dl>
      {withheld && <p class="padded muted">{withheld}</p>}
      {estimates && (
        <table class="rows estimates">
          <thead>
            <tr>
              <th>Label</th>
              {MEASURES.map(([measure, name]) => (
                <th key={measure}>{name} (95% CI)</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {estimates.labels.map((row) => (
              <tr key={row.label}>
                <th scope="row">
                  <Label label={row.label} />
                </th>
                {MEASURES.map(([measure]) => (
                  <td key={measure}>
                    <Interval estimate={row[measure]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {n > 0 && <ConfusionTable results={results} />}
    </section>
  );
}

function Interval({ estimate }: { estimate: Estimate | null }) {
  if (!estimate) return <span class="muted">no cases</span>;
  const { value, low, high } = estimate;
  return (
    <>
      <b>{decimal(value, 2)}</b>{" "}
      <span class="muted">
        ({decimal(low, 2)} to {decimal(high, 2)})
      </span>
      <span class="interval" style={{ "--low": low, "--high": high, "--value": value }} />
    </>
  );
}

function ConfusionTable({ results: { labels, confusion } }: { results: TaskResults }) {
  return (
    <details class="padded confusion">
      <summary>Counts in the sample</summary>
      <table class="rows">
        <thead>
          <tr>
            <th>Gold ↓ Machine →</th>
            {labels.map((label) => (
              <th key={label} class="number">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((gold, row) => (
            <tr key={gold}>
              <th scope="row">{gold}</th>
              {confusion[row].map((cases, column) => (
                <td key={column} class={`number ${cases === 0 ? "muted" : row === column ? "" : "caution"}`}>
                  {whole(cases)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
