import { markOf } from "../../src/apps/explain/marks.js";
import { remarksOn } from "../../src/apps/explain/words.js";
import type { Verdict } from "../../src/apps/review/types.js";
import type { Evidence, Result, Span } from "../../src/core/result.js";
import { taskIn, twinOf } from "../../src/core/tasks.js";
import { own } from "../../src/phenotype/patient/entry.js";
import { useSession, useTitles } from "../lib/session.js";
import { reasonFor } from "../lib/words.js";
import { Doubts, Label, VerdictLine } from "./labels.js";

interface Props {
  result: Result;
  gold?: Verdict[];
  onPick(span: Span): void;
}

const QUOTES_SHOWN = 3;
const ORDER = ["present", "questionable", "absent", "unmentioned"];

/** Each label of a result with the reason for it, then the facts. */
export function Reasons({ result, gold = [], onPick }: Props) {
  const titleOf = useTitles();
  const catalog = useSession().project;
  const taskOf = (name: string) => taskIn(catalog.tasks, name);
  const labels = new Map(Object.entries(result.labels));
  const basis = new Map(Object.entries(result.basis));
  const confidence = new Map(Object.entries(result.confidence));
  const evidenceOf = (task: string) => result.evidence.filter((item) => item.task === task);
  const goldOf = (task: string) => gold.find((cell) => cell.task === task);

  // An intuitive label that only repeats the stated one is not listed again: its evidence is folded under that one.
  const isShown = (task: string) => {
    const { kind, silent, stated } = taskOf(task);
    if (kind === "habit" || kind === "screening" || goldOf(task)) return true;
    if (stated === undefined) return labels.get(task) !== silent || evidenceOf(task).length > 0;
    if (labels.get(task) === labels.get(stated)) return false;
    return labels.get(task) !== silent || basis.has(task) || evidenceOf(task).length > 0;
  };
  const rank = (task: string) =>
    taskOf(task).kind === "intuitive" && !basis.has(task) ? ORDER.length : ORDER.indexOf(labels.get(task) ?? "");
  const tasks = [...labels.keys()];
  const shown = tasks.filter(isShown).sort((a, b) => rank(a) - rank(b));
  const silent = tasks.filter((task) => taskOf(task).kind !== "intuitive" && !isShown(task));
  const facts = catalog.facts.filter(({ name }) => Object.hasOwn(result.facts, name));

  return (
    <div class="reasons">
      {shown.map((task) => {
        const evidence = evidenceOf(task).sort((a, b) => Number(b.used) - Number(a.used));
        const quote = (item: Evidence) => <Quote key={`${item.start} ${item.rule}`} evidence={item} onPick={onPick} />;
        const twin = twinOf(catalog.tasks, task)?.name;
        const hints = twin === undefined || isShown(twin) ? [] : evidenceOf(twin);
        const folded = [...evidence.slice(QUOTES_SHOWN), ...hints];
        return (
          <section key={task} aria-label={titleOf(task)}>
            <header>
              <h3>{titleOf(task)}</h3>
              <Label label={labels.get(task)} />
            </header>
            <p class="muted">
              {reasonFor({ basis: basis.get(task), missing: own(result.missing, task), notes: evidence.length })}
              {confidence.has(task) && ` · confidence ${confidence.get(task)?.toFixed(2)}`}
            </p>
            <Doubts doubts={own(result.doubts, task)} />
            <VerdictLine verdict={goldOf(task)} machine={labels.get(task)} ofNote />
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
          {facts.map(({ name: fact, title, unit }) => (
            <button key={fact} type="button" onClick={() => evidenceOf(fact)[0] && onPick(evidenceOf(fact)[0])}>
              <span class="muted">{title}</span>
              <b>
                {result.facts[fact]}
                {unit}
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
  const { project } = useSession();
  const details = [...remarksOn(evidence), evidence.section && `in ${evidence.section.replaceAll("_", " ")}`].filter(
    Boolean,
  );
  return (
    <button type="button" class="quote" title={`Rule: ${evidence.rule}`} onClick={() => onPick({ ...evidence })}>
      <mark class={`mark ${markOf(evidence, project).kind}`}>{evidence.text}</mark>{" "}
      <span class="muted">{details.join(" · ")}</span>
    </button>
  );
}
