import type { ComponentChildren } from "preact";
import { OVERRULED } from "../../../src/apps/explain/words.js";
import type { Moment, Omission, PatientPage, Timeline } from "../../../src/apps/review/patient-types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { noteName } from "../../lib/words.js";
import { Doubts, ExcerptText, Findings, Label } from "../../parts/labels.js";

const OMITTED: Record<Omission, string> = {
  later: "after the index date",
  earlier: "before the look-back",
  undated: "it has no date",
  other_type: "of another type",
  repeated: "the same note again",
  no_index_date: "the patient has no index date",
};

const ROLES = { decides: "Decides", counts: "Counts", aside: "No mention counts" };

export function notesInWords({ notes, leftOut, unread, indexDate }: PatientPage): string {
  const others = [leftOut > 0 && `${whole(leftOut)} left out`, unread > 0 && `${whole(unread)} unread`];
  return [count(notes, "note"), ...others, indexDate && `index date ${indexDate}`].filter(Boolean).join(" · ");
}

interface Props {
  timeline: Timeline;
  /** Wraps a row in the link or button that opens its note. */
  opener(moment: Moment, content: ComponentChildren): ComponentChildren;
  onPage(page: number): void;
}

/** A patient's notes, oldest first: what each says, and whether it counted. */
export function Moments({ timeline: { rows, page, pages }, opener, onPage }: Props) {
  const turn = (to: number, words: string) => (
    <li class="padded">
      <button type="button" onClick={() => onPage(to)}>
        {words}
      </button>
    </li>
  );
  return (
    <ol class="timeline scroll">
      {page > 1 && turn(page - 1, "Earlier notes")}
      {rows.map((row) => (
        <li key={row.key} class={row.leftOut || row.said?.overruled ? "faded" : row.said?.role}>
          {opener(row, <Row row={row} />)}
        </li>
      ))}
      {rows.length === 0 && <li class="padded muted">No note speaks of it.</li>}
      {page < pages && turn(page + 1, "Later notes")}
    </ol>
  );
}

function Row({ row }: { row: Moment }) {
  const { said, labels, leftOut } = row;
  return (
    <>
      <span>
        <b>{row.date ?? "Undated"}</b>{" "}
        <span class="muted">{[noteName(row), row.type].filter(Boolean).join(" · ")}</span>
      </span>
      {leftOut && <span class="caution">Left out: {OMITTED[leftOut]}</span>}
      {labels && <Findings labels={labels} />}
      {said && (
        <>
          <span>
            <Label label={said.label} />{" "}
            <span class={said.role === "decides" ? "saved" : "muted"}>
              {said.retracts && "A retraction. "}
              {said.overruled ? `Overruled: ${OVERRULED[said.overruled]}` : ROLES[said.role]}
            </span>
          </span>
          <Doubts doubts={said.doubts} />
          <ExcerptText excerpt={said.excerpt} />
        </>
      )}
    </>
  );
}
