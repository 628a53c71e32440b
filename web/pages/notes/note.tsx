import { useMemo, useState } from "preact/hooks";
import type { NotePage as Page } from "../../../src/apps/review/types.js";
import type { Span } from "../../../src/core/result.js";
import { count } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { link, patientPath } from "../../lib/route.js";
import { useTasks } from "../../lib/session.js";
import { GONE, noteName } from "../../lib/words.js";
import { Findings } from "../../parts/labels.js";
import { Legend, NoteText } from "../../parts/note-text.js";
import { Reasons } from "../../parts/reasons.js";
import { Loaded } from "../../parts/states.js";
import { Stepper } from "../../parts/stepper.js";

export function NotePage({ id, query }: { id: string; query: URLSearchParams }) {
  const load = useLoad<Page>(`notes/${id}?${query}`);
  return <Loaded load={load}>{(page) => <NoteView page={page} query={query} />}</Loaded>;
}

function NoteView({ page, query }: { page: Page; query: URLSearchParams }) {
  const task = query.get("task") ?? query.get("is")?.split(":")[0];
  const { note, result, gold, hits } = page;
  const { stated } = useTasks()(task ?? "");
  const [picked, setPicked] = useState<Span>();
  const wanted = useMemo(
    () => result.evidence.find((item) => item.used && (item.task === task || item.task === stated)),
    [result, task],
  );
  const fields = [note.type, note.date, note.encounter && `encounter ${note.encounter}`];
  return (
    <div class={page.patient === undefined ? "panes" : "panes with-timeline"}>
      {page.patient !== undefined && <Timeline page={page} patient={page.patient} />}
      <article class="card">
        <header>
          <h1>{noteName(note)}</h1>
          <p class="muted">{fields.filter(Boolean).join(" · ")}</p>
          {!query.has("task") && (
            <Stepper
              unit="note"
              ask={`notes/${note.key}/place?${query}`}
              pathOf={(key: number) => `notes/${key}`}
              filters={[...query]}
            />
          )}
        </header>
        <Versions page={page} />
        <div class="scroll">
          <NoteText text={note.text} evidence={result.evidence} hits={hits} focus={picked ?? hits[0] ?? wanted} />
        </div>
        <footer>
          <Legend />
        </footer>
      </article>
      <aside class="card" aria-label="Labels">
        <header>
          <h2>Labels and reasons</h2>
        </header>
        <div class="scroll">
          <Reasons result={result} gold={gold} onPick={setPicked} />
        </div>
      </aside>
    </div>
  );
}

function Versions({ page: { fate, earlier } }: { page: Page }) {
  if (fate) {
    return (
      <p class="notice">
        {GONE[fate.gone]}. It counts no longer.{" "}
        {fate.by && <a href={link(`notes/${fate.by}`)}>Open the corrected note</a>}
      </p>
    );
  }
  if (earlier.length === 0) return null;
  return (
    <p class="note-head actions">
      This note replaces
      {earlier.map((key, at) => (
        <a key={key} href={link(`notes/${key}`)}>
          {earlier.length === 1 ? "an earlier text" : `text ${at + 1}`}
        </a>
      ))}
    </p>
  );
}

function Timeline({ page: { note, timeline, timelineTotal }, patient }: { page: Page; patient: string }) {
  return (
    <nav class="card" aria-label="Patient timeline">
      <header>
        <h2>
          <a href={link(patientPath(patient))}>Patient {patient}</a>
        </h2>
        <a href={link("notes", { patient })}>{count(timelineTotal, "note")}</a>
      </header>
      <ol class="timeline scroll">
        {timeline.map((row) => (
          <li key={row.key}>
            <a href={link(`notes/${row.key}`, { patient })} aria-current={row.key === note.key}>
              <span>
                <b>{row.date ?? "Undated"}</b> <span class="muted">{row.type ?? noteName(row)}</span>
              </span>
              <Findings labels={row.labels} most={5} />
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
