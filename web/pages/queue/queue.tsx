import { useEffect, useRef, useState } from "preact/hooks";
import { INTUITIVE, type QueuePage as Page, STATED } from "../../../src/apps/review/patient-types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { api, downloadLink, messageOf } from "../../lib/api.js";
import { useKeys } from "../../lib/keys.js";
import { link, without } from "../../lib/route.js";
import { useSession, useTitles } from "../../lib/session.js";
import { TaskOptions } from "../../parts/labels.js";
import { Empty, Failure, Loading, Meter, NoNotes } from "../../parts/states.js";
import { UnitSwitch, useUnit } from "../../parts/unit-switch.js";
import { SINGLE_PRESS } from "../study/judge-panel.js";
import { SignIn } from "../study/sign-in.js";
import { Item } from "./item.js";

export function QueuePage({ query }: { query: URLSearchParams }) {
  const { project, reviewer } = useSession();
  const [unit, task] = [useUnit(query), query.get("task") ?? STATED];
  if (project.notes === 0) return <NoNotes />;
  if (!reviewer) return <SignIn as="review" />;
  return <Queue key={`${unit} ${task} ${project.edition}`} query={query} choice={{ unit, task }} />;
}

function Queue({ query, choice }: { query: URLSearchParams; choice: { unit: string; task: string } }) {
  const { reviewer } = useSession();
  const titleOf = useTitles();
  const [state, setState] = useState<{ page?: Page; after?: number; status?: string; error?: string }>({});
  const { page, status, error } = state;
  const isBusy = useRef(false);
  /** What is pressed before the answer comes was meant for the label that is still shown, so it is dropped. */
  const send = (path: string, after: number | undefined, body?: object, words?: (page: Page) => string) => {
    if (isBusy.current) return;
    isBusy.current = true;
    api<Page>(
      `${path}?${new URLSearchParams({ ...choice, after: `${after ?? -1}` })}`,
      body && { ...body, reviewer },
    ).then(
      (page) => setState({ page, after, status: words?.(page) }),
      (error) => setState({ ...state, status: undefined, error: `${body ? "Not saved. " : ""}${messageOf(error)}` }),
    );
  };
  useEffect(() => {
    isBusy.current = false;
  }, [state]);
  const restart = () => send("queue", undefined);
  useEffect(restart, []);

  const next = page?.next;
  const undo = () =>
    send("queue/undo", state.after, {}, ({ undone }) => (undone ? "Undone." : "There is nothing to undo."));
  const skip = () => next && send("queue", next.rank);
  useKeys({ z: undo, arrowright: skip });
  const controls = (
    <>
      {error ? (
        <Failure message={error} />
      ) : (
        <p class={status ? "saved" : "muted"} role="status">
          {status ?? "Each label is saved as you give it."}
        </p>
      )}
      <p class="actions">
        <button type="button" onClick={undo}>
          <kbd>Z</kbd> Undo
        </button>
        {next && (
          <button type="button" class="repeats" onClick={skip}>
            <kbd>→</kbd> Skip
          </button>
        )}
      </p>
    </>
  );

  return (
    <div class="page queue">
      <header class="page-head">
        <h1>Queue</h1>
        <p class="muted">The least confident labels first.</p>
        <select
          aria-label="Tasks"
          value={choice.task}
          onChange={({ currentTarget }) => {
            location.hash = link("queue", [...without(query, "task"), ["task", currentTarget.value]]);
          }}
        >
          <option value={STATED}>All stated labels</option>
          <option value={INTUITIVE}>All intuitive labels</option>
          <TaskOptions />
        </select>
        <UnitSwitch path="queue" query={query} />
        <a class="button" href={downloadLink(`cohort/${choice.unit}s.csv`)} download>
          Corrected cohort
        </a>
        <a class="button" href={downloadLink("queue/history.csv")} download>
          History
        </a>
      </header>
      {page && <Tally page={page} />}
      {!page && (error ? <Failure message={error} retry={restart} /> : <Loading />)}
      {next && (
        <Item
          key={`${next.subject} ${next.task}`}
          next={next}
          controls={controls}
          onLabel={(label) =>
            send(
              "queue/checks",
              state.after,
              { subject: next.subject, task: next.task, label },
              () => `Saved: ${titleOf(next.task)} ${label}.`,
            )
          }
        />
      )}
      {page && !next && (
        <div class="card" {...SINGLE_PRESS}>
          <Empty title={page.waiting > 0 ? `Only ${count(page.waiting, "skipped label")} left` : "No label is waiting"}>
            {page.waiting > 0 && (
              <p class="actions">
                <button type="button" class="primary" onClick={restart}>
                  Go back to the first
                </button>
              </p>
            )}
            {controls}
          </Empty>
        </div>
      )}
    </div>
  );
}

function Tally({ page: { checked, corrected, waiting, reopened, errorsLeft } }: { page: Page }) {
  const left =
    errorsLeft >= 1 ? `About ${count(Math.round(errorsLeft), "error")}` : errorsLeft > 0 ? "Under 1 error" : "No error";
  return (
    <section class="card padded tally" aria-label="Progress">
      <Meter label="Checked" done={checked} total={checked + waiting} />
      <span>{whole(corrected)} corrected</span>
      {reopened > 0 && <span class="caution">{whole(reopened)} to check again</span>}
      <span>
        <b>{left} likely left</b>{" "}
        <span class="muted">by the confidences; what the machine never found is not counted</span>
      </span>
    </section>
  );
}
