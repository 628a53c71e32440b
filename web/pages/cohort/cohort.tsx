import type { Cohort } from "../../../src/apps/review/types.js";
import { SMOKING } from "../../../src/core/labels.js";
import { taskIn } from "../../../src/core/tasks.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { link } from "../../lib/route.js";
import { useSession } from "../../lib/session.js";
import { Loaded, NoNotes } from "../../parts/states.js";
import { Cooccurrences, Prevalence, SmokingBreakdown } from "./charts.js";

export function CohortPage({ query }: { query: URLSearchParams }) {
  const { project } = useSession();
  const load = useLoad<Cohort>("cohort");
  const group = query.get("view") === "intuitive" ? "intuitive" : "textual";
  return (
    <Loaded load={load}>
      {(cohort) => (
        <div class="page">
          <header class="page-head">
            <h1>Cohort</h1>
            <p class="muted">
              {count(project.notes, "note")}
              {project.patients > 0 && ` of ${count(project.patients, "patient")}`}. These are the machine's labels:{" "}
              <a href="#/studies">validate them</a> before you use them.
            </p>
            <nav class="switch" aria-label="Kind of label">
              <a href={link("cohort")} aria-current={group === "textual"}>
                Stated
              </a>
              <a href={link("cohort", { view: "intuitive" })} aria-current={group === "intuitive"}>
                Stated or inferred
              </a>
            </nav>
          </header>
          {project.unread > 0 && <UnreadRecords total={project.unread} records={cohort.unread} />}
          {project.notes === 0 ? (
            <NoNotes />
          ) : (
            <div class="cohort">
              <div class="stack">
                <Prevalence counts={cohort.counts.filter(({ task }) => taskIn(project.tasks, task).group === group)} />
                <SmokingBreakdown labels={cohort.counts.find(({ task }) => task === SMOKING)?.labels ?? []} />
              </div>
              <Cooccurrences table={cohort[group]} />
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}

function UnreadRecords({ total, records }: { total: number; records: Cohort["unread"] }) {
  return (
    <details class="notice">
      <summary>{count(total, "record")} of the last import could not be read. The counts leave them out.</summary>
      <ul>
        {records.map(({ id, error }, index) => (
          <li key={index}>
            <b>{id}</b> {error}
          </li>
        ))}
        {total > records.length && <li>and {whole(total - records.length)} more</li>}
      </ul>
    </details>
  );
}
