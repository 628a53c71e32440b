import { markOf } from "../../src/apps/explain/marks.js";
import { BASIS, FACT_NAMES, remarksOn } from "../../src/apps/explain/words.js";
import { FACTS, groupOf, INTUITIVE_SUFFIX, SILENT_LABEL, SMOKING } from "../../src/core/labels.js";
import type { Evidence, Result, Span } from "../../src/core/result.js";
import { useTitles } from "../lib/session.js";
import { Label } from "./labels.js";

interface Props {
  result: Result;
  gold?: { task: string; label: string }[];
  onPick(span: Span): void;
}

const QUOTES_SHOWN = 3;
const ORDER = ["present", "questionable", "absent", "unmentioned"];

/** Each label of a result with the reason for it, then the facts. */
export function Reasons({ result, gold = [], onPick }: Props) {
  const titleOf = useTitles();
  const labels = new Map(Object.entries(result.labels));
  const basis = new Map(Object.entries(result.basis));
  const confidence = new Map(Object.entries(result.confidence));
  const evidenceOf = (task: string) => result.evidence.filter((item) => item.task === task);
  const goldOf = (task: string) => gold.find((cell) => cell.task === task)?.label;

  // An intuitive label that only repeats the stated one is not listed again: its evidence is folded under that one.
  const isShown = (task: string) => {
    if (task === SMOKING || goldOf(task)) return true;
    if (groupOf(task) !== "intuitive") return labels.get(task) !== "unmentioned" || evidenceOf(task).length > 0;
    if (labels.get(task) === labels.get(task.slice(0, -INTUITIVE_SUFFIX.length))) return false;
    return labels.get(task) !== SILENT_LABEL.intuitive || basis.has(task) || evidenceOf(task).length > 0;
  };
  const rank = (task: string) =>
    groupOf(task) === "intuitive" && !basis.has(task) ? ORDER.length : ORDER.indexOf(labels.get(task) ?? "");
  const tasks = [...labels.keys()];
  const shown = tasks.filter(isShown).sort((a, b) => rank(a) - rank(b));
  const silent = tasks.filter((task) => groupOf(task) === "textual" && !isShown(task));
  const facts = FACTS.filter((fact) => result.facts[fact] !== undefined);

  return (
    <div class="reasons">
      {shown.map((task) => {
        const evidence = evidenceOf(task).sort((a, b) => Number(b.used) - Number(a.used));
        const quote = (item: Evidence) => <Quote key={`${item.start} ${item.rule}`} evidence={item} onPick={onPick} />;
        const why = basis.get(task);
        const hints = isShown(task + INTUITIVE_SUFFIX) ? [] : evidenceOf(task + INTUITIVE_SUFFIX);
        const folded = [...evidence.slice(QUOTES_SHOWN), ...hints];
        return (
          <section key={task} aria-label={titleOf(task)}>
            <header>
              <h3>{titleOf(task)}</h3>
              <Label label={labels.get(task)} />
            </header>
            <p class="muted">
              {why ? (BASIS[why] ?? why) : evidence.length > 0 ? "No mention counts" : "Nothing found"}
              {confidence.has(task) && ` · confidence ${confidence.get(task)?.toFixed(2)}`}
            </p>
            {goldOf(task) && (
              <p class="verdict">
                Reviewers {goldOf(task) === labels.get(task) ? "agree:" : "corrected this to"}{" "}
                <Label label={goldOf(task)} />
              </p>
            )}
            {evidence.slice(0, QUOTES_SHOWN).map(quote)}
            {folded.length > 0 && (
              <details>
                <summary>{folded.length} more</summary>
                {folded.map(quote)}
              </details>
            )}
          </section>
        );
      })}
      {facts.length > 0 && (
        <section class="facts" aria-label="Values">
          {facts.map((fact) => (
            <button key={fact} type="button" onClick={() => evidenceOf(fact)[0] && onPick(evidenceOf(fact)[0])}>
              <span class="muted">{FACT_NAMES[fact][0]}</span>
              <b>
                {result.facts[fact]}
                {FACT_NAMES[fact][1]}
              </b>
            </button>
          ))}
        </section>
      )}
      {silent.length > 0 && (
        <section class="muted">
          <b>Unmentioned:</b> {silent.map(titleOf).join(", ")}.
        </section>
      )}
    </div>
  );
}

function Quote({ evidence, onPick }: { evidence: Evidence; onPick(span: Span): void }) {
  const details = [...remarksOn(evidence), evidence.section && `in ${evidence.section.replaceAll("_", " ")}`].filter(
    Boolean,
  );
  return (
    <button type="button" class="quote" title={`Rule: ${evidence.rule}`} onClick={() => onPick({ ...evidence })}>
      <mark class={`mark ${markOf(evidence).kind}`}>{evidence.text}</mark>{" "}
      <span class="muted">{details.join(" · ")}</span>
    </button>
  );
}
