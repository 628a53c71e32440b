import { scopeInWords } from "../../../src/apps/review/study/scope.js";
import type { Unit } from "../../../src/apps/review/study/types.js";
import type { Cohort } from "../../../src/apps/review/types.js";
import { count } from "../../../src/evaluate/format.js";
import { downloadLink, useLoad } from "../../lib/api.js";
import { link, without } from "../../lib/route.js";
import { useSession, useTasks } from "../../lib/session.js";
import { Loaded, NoNotes } from "../../parts/states.js";
import { UnitSwitch, useUnit } from "../../parts/unit-switch.js";
import { Breakdown, Prevalence } from "./bars.js";
import { Cooccurrences } from "./heat-map.js";

const GROUPS = { textual: "Stated", intuitive: "Stated or inferred" };

export function CohortPage({ query }: { query: URLSearchParams }) {
  const { project } = useSession();
  const unit = useUnit(query);
  const group = query.get("view") === "intuitive" ? "intuitive" : "textual";
  return (
    <div class="page">
      <header class="page-head">
        <h1>Cohort</h1>
        <p class="muted">
          {unit === "note" ? count(project.notes, "note") : `${count(project.patients, "patient")}, each counted once`}.
          These are the machine's labels: <a href="#/studies">validate them</a> before you use them.
        </p>
        <UnitSwitch path="cohort" query={query} />
        <nav class="switch" aria-label="Kind of label">
          {Object.entries(GROUPS).map(([view, name]) => (
            <a
              key={view}
              href={link("cohort", [...without(query, "view"), ["view", view]])}
              aria-current={group === view}
            >
              {name}
            </a>
          ))}
        </nav>
        <a class="button" href={downloadLink(`cohort/${unit}s.csv`)} download title="With the reviewers' corrections">
          Export
        </a>
      </header>
      <LeftOut unit={unit} />
      {project.notes === 0 ? <NoNotes /> : <Charts key={unit} unit={unit} group={group} />}
    </div>
  );
}

function Charts({ unit, group }: { unit: Unit; group: keyof typeof GROUPS }) {
  const taskOf = useTasks();
  return (
    <Loaded load={useLoad<Cohort>(`cohort/${unit}s`)}>
      {({ total, counts, [group]: table }) => (
        <div class="cohort">
          <div class="stack">
            <Prevalence unit={unit} total={total} counts={counts.filter(({ task }) => taskOf(task).group === group)} />
            {counts
              .filter(({ task }) => !Object.hasOwn(GROUPS, taskOf(task).group))
              .map((row) => (
                <Breakdown key={row.task} unit={unit} total={total} {...row} />
              ))}
          </div>
          <Cooccurrences unit={unit} table={table} />
        </div>
      )}
    </Loaded>
  );
}

function LeftOut({ unit }: { unit: Unit }) {
  const { unread, unlabelled, ownerless, scope } = useSession().project;
  const ofPatients = unit === "patient";
  const words = scopeInWords(scope);
  const parts = [
    [unread, `${count(unread, "record")} that could not be read`, link("data")],
    [
      ofPatients && unlabelled,
      `${count(unlabelled, "patient")} with no note to go on`,
      link("patients", { unlabelled: "1" }),
    ],
    [ofPatients && ownerless, `${count(ownerless, "note")} without a patient`, link("cohort", { unit: "note" })],
  ] as const;
  const shown = parts.filter(([some]) => some);
  return (
    <>
      {words && (
        <p class="muted">
          {ofPatients ? words : "Every note is counted here, whatever its date or type."} <a href="#/data">Change</a>
        </p>
      )}
      {shown.length > 0 && (
        <p class="notice">
          The counts leave out{" "}
          {shown.map(([, words, href], at) => (
            <span key={href}>
              {at > 0 && ", "}
              <a href={href}>{words}</a>
            </span>
          ))}
          .
        </p>
      )}
    </>
  );
}
