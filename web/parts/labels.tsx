import { doubtsInWords } from "../../src/apps/explain/words.js";
import type { Excerpt, Verdict } from "../../src/apps/review/types.js";
import { useSession, useTasks, useTitles } from "../lib/session.js";

export function Label({ label }: { label: string | null | undefined }) {
  return label ? <span class={`label is-${label}`}>{label}</span> : <span class="muted">–</span>;
}

/** A note's labels at a glance. An intuitive label shows only where it adds to the stated one. */
export function Findings({ labels, most = 6 }: { labels: { task: string; label: string }[]; most?: number }) {
  const titleOf = useTitles();
  const taskOf = useTasks();
  const stated = (task: string) => taskOf(task).stated ?? task;
  const shown = labels
    .filter(
      ({ task, label }) =>
        taskOf(task).kind !== "intuitive" ||
        !labels.some((other) => other.task === stated(task) && other.label === label),
    )
    .sort((a, b) => Number(a.label === "absent") - Number(b.label === "absent"));
  if (shown.length === 0) return <span class="muted">Nothing found</span>;
  return (
    <span class="findings">
      {shown.slice(0, most).map(({ task, label }) => (
        <span key={task} class={`label is-${label}`} title={`${titleOf(task)}: ${label}`}>
          {titleOf(stated(task))}
          {label !== "present" && `: ${label}`}
          {taskOf(task).kind === "intuitive" && <i> inferred</i>}
        </span>
      ))}
      {shown.length > most && <span class="muted">+{shown.length - most}</span>}
    </span>
  );
}

export function Doubts({ doubts }: { doubts?: string[] }) {
  return doubts ? <span class="doubts">In doubt: {doubtsInWords(doubts)}</span> : null;
}

/** What people settled on, beside the machine's label. */
export function VerdictLine({ verdict, machine, ofNote }: { verdict?: Verdict; machine?: string; ofNote?: boolean }) {
  if (!verdict) return null;
  const { label, study, stands } = verdict;
  return (
    <p class={stands ? "verdict" : "verdict caution"}>
      Reviewers {!stands ? "said" : label === machine ? "agree:" : "corrected this to"} <Label label={label} /> in{" "}
      {study}
      {!stands && `, ${ofNote ? "on an earlier text" : "before the notes changed"}. It waits in the queue.`}
    </p>
  );
}

export function ExcerptText({ excerpt: { text, marks } }: { excerpt: Excerpt }) {
  return (
    <span class="excerpt">
      {marks.map(({ start, end }, index) => (
        <span key={start}>
          {text.slice(marks[index - 1]?.end ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </span>
      ))}
      {text.slice(marks.at(-1)?.end ?? 0)}
    </span>
  );
}

/** Every task, for a `select`. */
export function TaskOptions() {
  const { tasks } = useSession().project;
  const options = (intuitive: boolean) =>
    tasks
      .filter(({ kind }) => (kind === "intuitive") === intuitive)
      .map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ));
  return (
    <>
      <optgroup label="Stated in the text">{options(false)}</optgroup>
      <optgroup label="Stated or inferred">{options(true)}</optgroup>
    </>
  );
}
