import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Role } from "../../../src/apps/review/study/types.js";
import type { ItemPage, Place } from "../../../src/apps/review/types.js";
import { INTUITIVE_SUFFIX } from "../../../src/core/labels.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { useKeys } from "../../lib/keys.js";
import { link } from "../../lib/route.js";
import { useSession } from "../../lib/session.js";
import { GONE, noteName } from "../../lib/words.js";
import { Legend, NoteText } from "../../parts/note-text.js";
import { Failure, Loading } from "../../parts/states.js";
import { Finished } from "./finished.js";
import { JudgePanel } from "./judge-panel.js";
import { useLabelling } from "./labelling.js";
import { SignIn } from "./sign-in.js";

export function LabelPage({ id, as, query }: { id: string; as: Role; query: URLSearchParams }) {
  const { reviewer } = useSession();
  const first = query.has("position") && { position: Number(query.get("position")), task: query.get("task") ?? "" };
  if (!reviewer) return <SignIn as={as} />;
  return <Labeller key={reviewer} id={id} as={as} first={first || undefined} />;
}

function Labeller({ id, as, first }: { id: string; as: Role; first?: Place }) {
  const labelling = useLabelling(id, useSession().reviewer, as, first);
  const { item, task, finished, error } = labelling;
  const reader = useRef<HTMLElement>(null);
  useKeys(
    {
      z: labelling.undo,
      arrowleft: () => labelling.moveItem("previous"),
      arrowright: () => labelling.moveItem("next"),
      k: () => labelling.moveTask(-1),
      j: () => labelling.moveTask(1),
    },
    labelling.judge,
  );
  // With the focus on the text, the arrow keys and the space bar scroll it.
  useEffect(() => reader.current?.focus(), [item?.position, finished]);

  if (finished) return <Finished id={id} as={as} labelling={labelling} />;
  if (!item) return error ? <Failure message={error} retry={labelling.start} /> : <Loading />;
  return (
    <div class="panes">
      <article class="card">
        <header>
          <h1>
            {item.study.unit === "patient" && "Patient "}
            {item.title}
          </h1>
          {item.study.unit === "patient" && (
            <b>
              {count(item.notes.length, "note")}
              {item.indexDate && ` up to ${item.indexDate}`}
            </b>
          )}
          <p class="muted">
            {whole(item.position)} of {whole(item.study.size)} in <a href={link(`studies/${id}`)}>{item.study.name}</a>
          </p>
          {item.study.blind ? <p class="legend">Blind: the machine's answer is hidden</p> : <Legend />}
        </header>
        <section key={item.position} class="scroll reader" ref={reader} tabIndex={-1} aria-label="Text">
          {item.notes.map((note, at) => (
            <ItemNote
              key={note.key}
              note={note}
              task={task}
              place={item.notes.length > 1 ? `${at + 1} of ${item.notes.length}` : undefined}
              isNew={note.key > item.study.lastNote}
            />
          ))}
        </section>
      </article>
      <JudgePanel labelling={labelling} item={item} as={as} />
    </div>
  );
}

interface ItemNoteProps {
  note: ItemPage["notes"][number];
  task: string;
  /** Among several notes. */
  place?: string;
  isNew: boolean;
}

function ItemNote({ note, task, place, isNew }: ItemNoteProps) {
  const evidence = useMemo(
    () => note.result?.evidence.filter((item) => item.task === task || item.task + INTUITIVE_SUFFIX === task),
    [note, task],
  );
  return (
    <>
      <h2 class="note-head">
        {note.date ?? "Undated"}{" "}
        <span class="muted">
          {[note.type, place && noteName(note), place && `note ${place}`].filter(Boolean).join(" · ")}
        </span>
        {isNew && <span class="caution"> New since the draw</span>}
        {note.fate && <span class="caution"> {GONE[note.fate.gone]}</span>}
      </h2>
      <NoteText text={note.text} evidence={evidence} focus={place ? undefined : evidence?.find(({ used }) => used)} />
    </>
  );
}
