import type { Cohort, Cooccurrence, LabelCount } from "../../../src/apps/review/types.js";
import { SMOKING } from "../../../src/core/labels.js";
import { SMOKING_TASK } from "../../../src/core/tasks.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { notesWith } from "../../lib/route.js";
import { useSession, useTasks, useTitles } from "../../lib/session.js";
import { choicesOf, percent } from "../../lib/words.js";

const STACKED = ["present", "questionable", "absent"];
/** Above this, a heat map's cell is dark enough to need white figures. */
const DARK = 0.55;

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });

function usePhenotypeTitles(): (task: string) => string {
  const taskOf = useTasks();
  return (task) => taskOf(taskOf(task).stated ?? task).title;
}

function Bar({ task, label, notes, most }: LabelCount & { task: string; most: number }) {
  const name = `${useTitles()(task)}, ${label}: ${count(notes, "note")}`;
  if (notes === 0) return null;
  return (
    <a
      class={`bar is-${label}`}
      style={{ width: `${(100 * notes) / most}%` }}
      href={notesWith([task, label])}
      title={name}
    >
      <span class="unseen">{name}</span>
    </a>
  );
}

function FigureHeads({ notes }: { notes: string }) {
  return (
    <>
      <th class="number">{notes}</th>
      <th class="number">Share</th>
      {useSession().project.patients > 0 && (
        <th class="number" title="Patients with at least one such note">
          Patients
        </th>
      )}
    </>
  );
}

function Figures({ notes, patients }: LabelCount) {
  const { project } = useSession();
  return (
    <>
      <td class="number">{whole(notes)}</td>
      <td class="number muted">{percent(notes, project.notes)}</td>
      {project.patients > 0 && <td class="number muted">{whole(patients)}</td>}
    </>
  );
}

export function Prevalence({ counts }: { counts: Cohort["counts"] }) {
  const titleOf = usePhenotypeTitles();
  // An intuitive "absent" mostly means that nothing was found, and would dwarf the rest.
  const { silent } = useTasks()(counts[0]?.task ?? "");
  const labels = STACKED.filter((label) => label !== silent);
  const rows = counts
    .map((row) => ({ ...row, parts: labels.flatMap((name) => row.labels.filter(({ label }) => label === name)) }))
    .sort((a, b) => b.parts[0].notes - a.parts[0].notes);
  const most = Math.max(...rows.map(({ parts }) => parts.reduce((sum, { notes }) => sum + notes, 0)));
  return (
    <section class="card">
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
      <table class="bars">
        <thead>
          <tr>
            <th colSpan={2}>Phenotype</th>
            <FigureHeads notes="Present" />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ task, parts }) => (
            <tr key={task}>
              <th scope="row">
                <a href={notesWith([task, "present"])}>{titleOf(task)}</a>
              </th>
              <td class="track">
                <div>
                  {parts.map((part) => (
                    <Bar key={part.label} task={task} most={most} {...part} />
                  ))}
                </div>
              </td>
              <Figures {...parts[0]} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function SmokingBreakdown({ labels }: { labels: LabelCount[] }) {
  const most = Math.max(...labels.map(({ notes }) => notes));
  return (
    <section class="card">
      <header>
        <h2>Smoking</h2>
      </header>
      <table class="bars">
        <thead>
          <tr>
            <th colSpan={2}>Status</th>
            <FigureHeads notes="Notes" />
          </tr>
        </thead>
        <tbody>
          {labels.map((row, index) => (
            <tr key={row.label}>
              <th scope="row" title={choicesOf(SMOKING_TASK)[index].meaning}>
                <a class="capital" href={notesWith([SMOKING, row.label])}>
                  {row.label}
                </a>
              </th>
              <td class="track">
                <div>
                  <Bar task={SMOKING} most={most} {...row} />
                </div>
              </td>
              <Figures {...row} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Cooccurrences({ table: { tasks, notes } }: { table: Cooccurrence }) {
  const titleOf = usePhenotypeTitles();
  const order = [...tasks.keys()].filter((a) => notes[a][a] > 0).sort((a, b) => notes[b][b] - notes[a][a]);
  const most = Math.max(1, ...order.flatMap((a) => notes[a].filter((_, b) => a !== b)));
  const name = (index: number) => titleOf(tasks[index]);
  const cell = (a: number, b: number) => {
    const both = notes[a][b];
    if (a === b || both === 0) return <td key={b} class={a === b ? "self" : undefined} />;
    const heat = 0.08 + 0.92 * (both / most);
    const words = `${name(a)} and ${name(b)}: ${count(both, "note")}`;
    return (
      <td key={b}>
        <a
          href={notesWith([tasks[a], "present"], [tasks[b], "present"])}
          class={heat > DARK ? "dark" : undefined}
          style={{ "--heat": heat > DARK ? Math.max(heat, 0.8) : heat }}
          title={words}
          aria-label={words}
          // The table is symmetric, so the keyboard visits each pair once.
          tabIndex={order.indexOf(a) < order.indexOf(b) ? undefined : -1}
        >
          {both < 1000 ? both : COMPACT.format(both)}
        </a>
      </td>
    );
  };
  return (
    <section class="card">
      <header>
        <h2>Co-occurrence</h2>
        <p class="muted">Notes in which both are present</p>
      </header>
      {order.length < 2 ? (
        <p class="padded muted">Fewer than two phenotypes are present in these notes.</p>
      ) : (
        <div class="padded scroll">
          <table class="heat">
            <thead>
              <tr>
                <td />
                {order.map((b) => (
                  <th key={b} scope="col">
                    <span>{name(b)}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {order.map((a) => (
                <tr key={a}>
                  <th scope="row">{name(a)}</th>
                  {order.map((b) => cell(a, b))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
