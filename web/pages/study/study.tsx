import { useEffect, useState } from "preact/hooks";
import type { Role } from "../../../src/apps/review/study/types.js";
import type { StudyPage as Page } from "../../../src/apps/review/types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { downloadLink, useLoad } from "../../lib/api.js";
import { link } from "../../lib/route.js";
import { useTitles } from "../../lib/session.js";
import { METHOD } from "../../lib/words.js";
import { Loaded, Meter } from "../../parts/states.js";
import { Disagreements, History, Misses } from "./lists.js";
import { Manage } from "./manage.js";
import { Notices } from "./notices.js";
import { Results } from "./results.js";

/** Others may be labelling in their own windows. */
const REFRESH_MS = 4000;

const EXPORTS = [
  ["gold.csv", "Gold labels", "For chartsift evaluate and train"],
  ["cohort.csv", "Corrected cohort", "Every label, with the reviewers' in place of the machine's"],
  ["report.html", "Validation report", "The tables and the methods paragraph"],
  ["history.csv", "History", "Every judgment and change, with who and when"],
];

export function StudyPage({ id, view }: { id: string; view: string }) {
  const load = useLoad<Page>(`studies/${id}`);
  const [viewAs, setViewAs] = useState<Role>("review");
  const list = { viewAs, onReveal: () => setViewAs("adjudication") };
  useEffect(() => {
    const timer = setInterval(load.reload, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const tab = (name: string, words: string) => (
    <a href={link(`studies/${id}/${name}`)} aria-current={view === name}>
      {words}
    </a>
  );
  return (
    <Loaded load={load}>
      {(page) => (
        <div class="page">
          <header class="page-head">
            <h1>{page.study.name}</h1>
            <p class="muted">
              {count(page.study.size, page.study.unit)} · {METHOD[page.study.method]} · seed {page.study.seed} ·{" "}
              {page.study.blind ? "blind" : "not blind"}
            </p>
            {page.disputed > 0 && !page.study.deleted && (
              <a class="button" href={link(`studies/${id}/adjudication`)}>
                Adjudicate the queue
              </a>
            )}
            {!page.study.deleted && (
              <a class="button primary" href={link(`studies/${id}/review`)}>
                Label the sample
              </a>
            )}
          </header>
          <Notices page={page} reload={load.reload} />
          <div class="study">
            <div class="stack">
              <nav class="switch" aria-label="Study">
                {tab("results", "Results")}
                {tab("disagreements", page.disputed > 0 ? `Disagreements (${whole(page.disputed)})` : "Disagreements")}
                {tab("errors", "Machine's errors")}
                {tab("history", "History")}
                {!page.study.deleted && tab("manage", "Manage")}
              </nav>
              {view === "results" && <Results page={page} />}
              {view === "disagreements" && <Disagreements key={page.disputed} study={page.study} {...list} />}
              {view === "errors" && <Misses key={page.settled} study={page.study} {...list} />}
              {view === "history" && <History key={page.study.deleted} study={page.study} {...list} />}
              {view === "manage" && !page.study.deleted && <Manage page={page} reload={load.reload} />}
            </div>
            <Sidebar page={page} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Sidebar({ page: { study, progress, settled } }: { page: Page }) {
  const titleOf = useTitles();
  return (
    <aside class="stack">
      <section class="card">
        <header>
          <h2>Progress</h2>
        </header>
        <div class="padded meters">
          <Meter label="Gold labels" done={settled} total={study.size * study.tasks.length} />
          {progress.map(({ reviewer, items }) => (
            <Meter key={reviewer} label={reviewer} done={items} total={study.size} />
          ))}
        </div>
      </section>
      {study.method === "stratified" && (
        <section class="card">
          <header>
            <h2>Strata</h2>
            <p class="muted">{titleOf(study.tasks[0])}</p>
          </header>
          <table class="rows">
            <thead>
              <tr>
                <th>Predicted</th>
                <th class="number">Drawn</th>
                <th class="number">Of</th>
              </tr>
            </thead>
            <tbody>
              {study.strata.map(({ label, drawn, population }) => (
                <tr key={label}>
                  <td>{label}</td>
                  <td class="number">{whole(drawn)}</td>
                  <td class="number">{whole(population)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <section class="card">
        <header>
          <h2>Export</h2>
        </header>
        {EXPORTS.filter(([file]) => !study.deleted || file !== "cohort.csv").map(([file, name, purpose]) => (
          <a key={file} class="export" href={downloadLink(`studies/${study.id}/${file}`)} download>
            <b>{name}</b>
            <small>{purpose}</small>
          </a>
        ))}
      </section>
    </aside>
  );
}
