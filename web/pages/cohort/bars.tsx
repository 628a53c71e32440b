import type { Unit } from "../../../src/apps/review/study/types.js";
import type { Cohort, LabelCount } from "../../../src/apps/review/types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { listWith } from "../../lib/route.js";
import { useTasks, useTitles } from "../../lib/session.js";
import { choicesOf, percent } from "../../lib/words.js";

const STACKED = ["present", "questionable", "absent"];

interface Counted {
  unit: Unit;
  total: number;
}

/** `parts` make up its bar, and the first of them gives its figures. */
interface Row {
  task: string;
  name: string;
  hint?: string;
  parts: LabelCount[];
}

export function usePhenotypeTitles(): (task: string) => string {
  const taskOf = useTasks();
  return (task) => taskOf(taskOf(task).stated ?? task).title;
}

function Bars({ unit, total, head, rows }: Counted & { head: string; rows: Row[] }) {
  const titleOf = useTitles();
  const most = Math.max(...rows.map(({ parts }) => parts.reduce((sum, part) => sum + part.count, 0)));
  const bar = (task: string, { label, count: some }: LabelCount) => {
    const name = `${titleOf(task)}, ${label}: ${count(some, unit)}`;
    return (
      <a
        key={label}
        class={`bar is-${label}`}
        style={{ width: `${(100 * some) / most}%` }}
        href={listWith(unit, [task, label])}
        title={name}
      >
        <span class="unseen">{name}</span>
      </a>
    );
  };
  return (
    <table class="bars">
      <thead>
        <tr>
          <th colSpan={2}>{head}</th>
          <th class="number capital">{unit}s</th>
          <th class="number">Share</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ task, name, hint, parts }) => (
          <tr key={`${task} ${name}`}>
            <th scope="row" title={hint}>
              <a href={listWith(unit, [task, parts[0].label])}>{name}</a>
            </th>
            <td class="track">
              <div>{parts.map((part) => part.count > 0 && bar(task, part))}</div>
            </td>
            <td class="number">{whole(parts[0].count)}</td>
            <td class="number muted">{percent(parts[0].count, total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Prevalence({ counts, ...counted }: Counted & Pick<Cohort, "counts">) {
  const titleOf = usePhenotypeTitles();
  // An intuitive "absent" mostly means that nothing was found, and would dwarf the rest.
  const { silent } = useTasks()(counts[0]?.task ?? "");
  const labels = STACKED.filter((label) => label !== silent);
  const rows = counts
    .map(({ task, labels: all }) => ({
      task,
      name: titleOf(task),
      parts: labels.flatMap((name) => all.filter(({ label }) => label === name)),
    }))
    .sort((a, b) => b.parts[0].count - a.parts[0].count);
  return (
    <section class="card" aria-label="Prevalence">
      <header>
        <h2>Prevalence</h2>
        <p class="legend">
          {labels.map((label) => (
            <span key={label}>
              <span class={`bar swatch is-${label}`} /> {label}
            </span>
          ))}
        </p>
      </header>
      <Bars {...counted} head="Phenotype that is present" rows={rows} />
    </section>
  );
}

/** A task with labels of its own: a habit, classes, or screening. */
export function Breakdown({ task, labels, ...counted }: Counted & Cohort["counts"][number]) {
  const described = useTasks()(task);
  const choices = choicesOf(described);
  const rows = labels.map((part, at) => ({
    task,
    name: part.label[0].toUpperCase() + part.label.slice(1).replaceAll("_", " "),
    hint: choices[at]?.meaning,
    parts: [part],
  }));
  return (
    <section class="card" aria-label={described.title}>
      <header>
        <h2>{described.title}</h2>
      </header>
      <Bars {...counted} head="Label" rows={rows} />
    </section>
  );
}
