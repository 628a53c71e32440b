import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PatientPage, QueuePage } from "../../../src/apps/review/patient-types.js";
import type { NotePage } from "../../../src/apps/review/types.js";
import { SMOKING } from "../../../src/core/labels.js";
import { own } from "../../../src/phenotype/patient/entry.js";
import { type Load, useLoad } from "../../lib/api.js";
import { useKeys } from "../../lib/keys.js";
import { link, patientPath } from "../../lib/route.js";
import { useTasks } from "../../lib/session.js";
import { choicesOf, noteName, reasonFor } from "../../lib/words.js";
import { Choices } from "../../parts/choices.js";
import { Doubts, Label } from "../../parts/labels.js";
import { Legend, NoteText } from "../../parts/note-text.js";
import { Loaded } from "../../parts/states.js";
import { Moments, notesInWords } from "../patients/timeline.js";
import { SINGLE_PRESS } from "../study/judge-panel.js";

interface Props {
  next: NonNullable<QueuePage["next"]>;
  controls: ComponentChildren;
  onLabel(label: string): void;
}

/** One label of the queue, beside what it rests on. */
export function Item(props: Props) {
  const { subject } = props.next;
  return typeof subject === "number" ? (
    <OfNote {...props} noteKey={subject} />
  ) : (
    <OfPatient {...props} title={subject} />
  );
}

function OfNote({ noteKey, ...props }: Props & { noteKey: number }) {
  const { task } = props.next;
  const load = useLoad<NotePage>(`notes/${noteKey}`);
  const result = load.data?.result;
  const reason = result && reasonFor({ basis: own(result.basis, task), missing: own(result.missing, task), notes: 1 });
  return (
    <div class="panes">
      <Reader load={load} task={task} />
      <Judge {...props} reason={reason} doubts={own(result?.doubts, task)} />
    </div>
  );
}

function OfPatient({ title, ...props }: Props & { title: string }) {
  const { task } = props.next;
  const [view, setView] = useState<{ task: string; part?: string }>({ task });
  const [picked, setPicked] = useState<number>();
  const load = useLoad<PatientPage>(`patient?${new URLSearchParams({ id: title, ...view })}`);
  const label = load.data?.labels.find((one) => one.task === task);
  const shown = picked ?? load.data?.timeline.first ?? load.data?.timeline.rows.at(-1)?.key;
  // Where no note speaks of it, there is still the chart to read.
  useEffect(() => (load.data && shown === undefined && view.task ? setView({ task: "" }) : undefined), [load.data]);
  return (
    <div class="panes with-timeline">
      <nav class="card" aria-label="Timeline">
        <header>
          <h2>
            <a href={link(patientPath(title), { task })}>Patient {title}</a>
          </h2>
          <p class="muted">{load.data && notesInWords(load.data)}</p>
          <button type="button" class="quiet" onClick={() => setView({ task: view.task ? "" : task })}>
            {view.task ? "Show all notes" : "Show the mentions"}
          </button>
        </header>
        <Loaded load={load}>
          {({ timeline }) => (
            <Moments
              timeline={timeline}
              opener={({ key }, content) => (
                <button type="button" aria-current={key === shown} onClick={() => setPicked(key)}>
                  {content}
                </button>
              )}
              onPage={(part) => setView({ ...view, part: `${part}` })}
            />
          )}
        </Loaded>
      </nav>
      {shown === undefined ? <article class="card" /> : <ChartNote noteKey={shown} task={task} />}
      <Judge
        {...props}
        doubts={label?.doubts}
        reason={label && reasonFor({ ...label, notes: Number(props.next.confidence !== undefined) })}
      />
    </div>
  );
}

function ChartNote({ noteKey, task }: { noteKey: number; task: string }) {
  return <Reader load={useLoad<NotePage>(`notes/${noteKey}`)} task={task} />;
}

function Reader({ load, task }: { load: Load<NotePage>; task: string }) {
  const taskOf = useTasks();
  const { kind, stated } = taskOf(task);
  // Screening has no evidence of its own.
  const names = kind === "screening" ? [SMOKING, "age", ...(taskOf(SMOKING).facts ?? [])] : [task, stated];
  const evidence = useMemo(
    () => load.data?.result.evidence.filter((item) => names.includes(item.task)),
    [load.data, task],
  );
  const text = useRef<HTMLDivElement>(null);
  // With the focus on the text, the arrow keys and the space bar scroll it.
  useEffect(() => text.current?.focus({ preventScroll: true }), [load.data]);
  return (
    <article class="card">
      <Loaded load={load}>
        {({ note }) => (
          <>
            <header>
              <h2>{noteName(note)}</h2>
              <p class="muted">{[note.type, note.date].filter(Boolean).join(" · ")}</p>
              <Legend />
            </header>
            <div key={note.key} class="scroll reader" ref={text} tabIndex={-1}>
              <NoteText
                text={note.text}
                evidence={evidence}
                focus={evidence?.find(({ used }) => used) ?? evidence?.[0]}
              />
            </div>
          </>
        )}
      </Loaded>
    </article>
  );
}

/** `reason` comes with the evidence, and no label is taken before that is shown. */
function Judge({ next, controls, onLabel, reason, doubts }: Props & { reason?: string; doubts?: string[] }) {
  const task = useTasks()(next.task);
  const judge = (key: string) => {
    const choice = choicesOf(task).find((choice, at) => key === choice.key || key === `${at + 1}`);
    if (choice && reason) onLabel(choice.label);
  };
  useKeys({}, judge);
  return (
    <aside class="card judge" aria-label="Judgment" {...SINGLE_PRESS}>
      <div class="scroll">
        <section class="current">
          <h2>{task.title}</h2>
          <p>
            Machine <Label label={next.label} />{" "}
            <span class="muted">
              {[reason, next.confidence !== undefined && `confidence ${next.confidence.toFixed(2)}`]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </p>
          <Doubts doubts={doubts} />
          {next.earlier && (
            <p class="caution">
              Judged <Label label={next.earlier.label} /> in {next.earlier.study},{" "}
              {typeof next.subject === "number" ? "on an earlier text" : "before the notes changed"}
            </p>
          )}
          <Choices task={task} onChoose={judge} />
        </section>
      </div>
      <footer>{controls}</footer>
    </aside>
  );
}
