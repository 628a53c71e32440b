import type { Study } from "../../../src/apps/review/study/types.js";
import type { StudySummary } from "../../../src/apps/review/types.js";
import { count, listSome } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { link } from "../../lib/route.js";
import { useSession, useTitles } from "../../lib/session.js";
import { METHOD, moment } from "../../lib/words.js";
import { Empty, Loaded, Meter, NoNotes } from "../../parts/states.js";
import { DrawForm } from "./draw.js";
import { Reviewers } from "./reviewers.js";

export function StudiesPage() {
  const { project } = useSession();
  const load = useLoad<StudySummary[]>("studies");
  const deleted = useLoad<Study[]>("deleted-studies").data;
  if (project.notes === 0) return <NoNotes />;
  return (
    <Loaded load={load}>
      {(studies) => (
        <div class="page">
          <header class="page-head">
            <h1>Validation</h1>
            <p class="muted">Have people label a sample, to measure how far the machine's labels can be trusted.</p>
          </header>
          <div class="studies">
            <div class="stack">
              <section class="card">
                <header>
                  <h2>Studies</h2>
                </header>
                {studies.length === 0 && (
                  <Empty title="No study yet">
                    Draw a sample, label it by keyboard, and settle any disagreements. The estimates and a methods
                    paragraph follow as you go.
                  </Empty>
                )}
                {studies.toReversed().map((study) => (
                  <StudyRow key={study.id} study={study} />
                ))}
                {deleted && deleted.length > 0 && <Deleted studies={deleted} />}
              </section>
              <Reviewers onChange={load.reload} />
            </div>
            {deleted && <DrawForm earlier={studies.length + deleted.length} />}
          </div>
        </div>
      )}
    </Loaded>
  );
}

function Deleted({ studies }: { studies: Study[] }) {
  return (
    <details class="padded confusion">
      <summary>Deleted studies</summary>
      {studies.map(({ id, name, createdAt }) => (
        <p key={id}>
          <a href={link(`studies/${id}/history`)}>{name}</a> <span class="muted">drawn {moment(createdAt)}</span>
        </p>
      ))}
    </details>
  );
}

function StudyRow({ study }: { study: StudySummary }) {
  const titleOf = useTitles();
  return (
    <a class="study-row" href={link(`studies/${study.id}`)}>
      <h3>{study.name}</h3>
      <p>
        {count(study.size, study.unit)} · {METHOD[study.method]} · {listSome(study.tasks.map(titleOf), 3)}
      </p>
      <p class="muted">
        Drawn {moment(study.createdAt)}
        {study.reviewers.length > 0 && ` · ${listSome(study.reviewers)}`}
      </p>
      {study.reopened > 0 && <p class="caution">{count(study.reopened, "label")} to check again</p>}
      <Meter label="Gold labels" done={study.settled} total={study.cells} />
    </a>
  );
}
