import type { Unit } from "../../../src/apps/review/study/types.js";
import type { Cooccurrence } from "../../../src/apps/review/types.js";
import { count } from "../../../src/evaluate/format.js";
import { listWith } from "../../lib/route.js";
import { usePhenotypeTitles } from "./bars.js";

/** Above this, a heat map's cell is dark enough to need white figures. */
const DARK = 0.55;

const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 2 });

export function Cooccurrences({ unit, table: { tasks, both: counts } }: { unit: Unit; table: Cooccurrence }) {
  const titleOf = usePhenotypeTitles();
  const order = [...tasks.keys()].filter((a) => counts[a][a] > 0).sort((a, b) => counts[b][b] - counts[a][a]);
  const most = Math.max(1, ...order.flatMap((a) => counts[a].filter((_, b) => a !== b)));
  const name = (index: number) => titleOf(tasks[index]);
  const cell = (a: number, b: number) => {
    const both = counts[a][b];
    if (a === b || both === 0) return <td key={b} class={a === b ? "self" : undefined} />;
    const heat = 0.08 + 0.92 * (both / most);
    const words = `${name(a)} and ${name(b)}: ${count(both, unit)}`;
    return (
      <td key={b}>
        <a
          href={listWith(unit, [tasks[a], "present"], [tasks[b], "present"])}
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
        <p class="muted">{unit === "note" ? "Notes in which" : "Patients in whom"} both are present</p>
      </header>
      {order.length < 2 ? (
        <p class="padded muted">Fewer than two phenotypes are present in these {unit}s.</p>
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
