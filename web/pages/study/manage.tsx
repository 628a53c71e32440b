import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MAX_SAMPLE, type Role } from "../../../src/apps/review/study/types.js";
import type { StudyPage } from "../../../src/apps/review/types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { sum } from "../../../src/evaluate/stats/confusion.js";
import { api } from "../../lib/api.js";
import { link } from "../../lib/route.js";
import { useSession } from "../../lib/session.js";
import { ActionForm } from "./action-form.js";

/** Does something to the study in the name of whoever is signed in, and shows the study as it then is. */
type Act = <T>(action: string, body?: object) => Promise<T>;

export function Manage({ page, reload }: { page: StudyPage; reload(): void }) {
  const { reviewer } = useSession();
  const { study } = page;
  const act: Act = <T,>(action: string, body = {}) =>
    api<T>(`studies/${study.id}/${action}`, { reviewer, ...body }).finally(reload);
  return (
    <>
      <Part title="Name">
        <ActionForm button="Rename" onSubmit={({ name }) => act("rename", { name })}>
          <input name="name" aria-label="Name of the study" required maxLength={100} defaultValue={study.name} />
        </ActionForm>
      </Part>
      <Part title="Size">
        <Extension page={page} act={act} />
      </Part>
      {reviewer ? (
        <Part title={`Labels by ${reviewer}`}>
          <Withdrawal act={act} />
        </Part>
      ) : (
        <Part title="Your labels">
          <p>
            To withdraw them all, first <a href={link(`studies/${study.id}/review`)}>sign in</a>.
          </p>
        </Part>
      )}
      <Part title="Delete">
        <ActionForm
          button="Delete the study"
          onSubmit={() => act("delete").then(() => location.replace(link(`studies/${study.id}/history`)))}
        >
          Its labels then count in no cohort. Its history is kept, and it can be restored.
        </ActionForm>
      </Part>
    </>
  );
}

function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card">
      <header>
        <h2>{title}</h2>
      </header>
      <div class="form">{children}</div>
    </section>
  );
}

function Extension({ page: { study, rulesChanged }, act }: { page: StudyPage; act: Act }) {
  const population = sum(study.strata.map((stratum) => stratum.population));
  const holds = `The sample holds ${whole(study.size)} of ${count(population, study.unit)}`;
  if (study.size === population) return <p>{holds}, so there is none to add.</p>;
  if (study.size === MAX_SAMPLE) return <p>{holds}, which is the most that a sample can.</p>;
  if (rulesChanged) return <p>{holds}. It cannot grow, because the rules have changed since it was drawn.</p>;
  return (
    <>
      <p>{holds}. More are drawn in the same way, and every label is kept.</p>
      <ActionForm key={study.size} button="Extend" onSubmit={({ size }) => act("extend", { size: Number(size) })}>
        <label class="actions">
          New size <input name="size" type="number" required min={study.size + 1} max={MAX_SAMPLE} />
        </label>
      </ActionForm>
    </>
  );
}

function Withdrawal({ act }: { act: Act }) {
  const [done, setDone] = useState<{ withdrawn: number; role?: Role }>();
  if (done?.role) {
    return (
      <ActionForm button="Undo" onSubmit={() => act("undo", { role: done.role }).then(() => setDone(undefined))}>
        <span role="status">Withdrew {count(done.withdrawn, "label")}.</span>
      </ActionForm>
    );
  }
  return (
    <ActionForm button="Withdraw all my labels" onSubmit={() => act<typeof done>("withdraw").then(setDone)}>
      {done ? "You have no label in this study." : "They stop counting, adjudications too, and stay in the history."}
    </ActionForm>
  );
}
