import type { ComponentChildren } from "preact";
import type { Role, Study } from "../../../src/apps/review/study/types.js";
import type { Disagreement, HistoryRow, Listing, Miss } from "../../../src/apps/review/types.js";
import { whole } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { openedClass } from "../../lib/place.js";
import { link, patientPath } from "../../lib/route.js";
import { useSession, useTitles } from "../../lib/session.js";
import { moment } from "../../lib/words.js";
import { Label } from "../../parts/labels.js";
import { Empty, Loaded } from "../../parts/states.js";

export interface ListProps {
  study: Study;
  /** A blind study shows others' labels only to someone who says that they are not one of its reviewers. */
  viewAs: Role;
  onReveal(): void;
}

interface ListCardProps<Row> extends ListProps {
  name: string;
  heads: string[];
  empty: [title: string, advice: string];
  children(row: Row, index: number): ComponentChildren;
}

function ListCard<Row>({ study, viewAs, onReveal, name, heads, empty, children }: ListCardProps<Row>) {
  const { reviewer } = useSession();
  const load = useLoad<Listing<Row>>(`studies/${study.id}/${name}?${new URLSearchParams({ reviewer, role: viewAs })}`);
  return (
    <Loaded load={load}>
      {({ rows, total, hidden, isReviewer }) => (
        <section class="card">
          {total + hidden === 0 && <Empty title={empty[0]}>{empty[1]}</Empty>}
          {total > 0 && (
            <table class="rows">
              <thead>
                <tr>
                  {heads.map((head) => (
                    <th key={head}>{head}</th>
                  ))}
                </tr>
              </thead>
              <tbody>{rows.map(children)}</tbody>
            </table>
          )}
          {rows.length < total && (
            <p class="padded muted">
              Showing {whole(rows.length)} of {whole(total)}.
            </p>
          )}
          {hidden > 0 && (
            <Empty title={`${whole(hidden)} hidden, because the study is blind`}>
              Each shows once you have labelled that item yourself. The methods paragraph reports any label that is
              given or changed after an answer was seen.
              {!isReviewer && (
                <p class="actions">
                  <button type="button" onClick={onReveal}>
                    I am not labelling this sample: show them
                  </button>
                </p>
              )}
            </Empty>
          )}
        </section>
      )}
    </Loaded>
  );
}

const unitOf = ({ study }: ListProps) => (study.unit === "note" ? "Note" : "Patient");

export function Disagreements(props: ListProps) {
  const titleOf = useTitles();
  return (
    <ListCard<Disagreement>
      {...props}
      name="disagreements"
      heads={[unitOf(props), "Task", "Reviewers", "Gold label"]}
      empty={[
        "No disagreements",
        "They are listed here when two reviewers label an item differently, or an adjudicator sets its label.",
      ]}
    >
      {({ position, task, title, votes, gold, adjudicated, disputed }) => (
        <tr key={`${position} ${task}`}>
          <th scope="row">
            <a href={link(`studies/${props.study.id}/adjudication`, { position: `${position}`, task })}>{title}</a>
          </th>
          <td>{titleOf(task)}</td>
          <td class="votes">
            {votes.map(({ reviewer, label }) => (
              <span key={reviewer}>
                {reviewer} <Label label={label} />
              </span>
            ))}
          </td>
          <td>
            {gold && <Label label={gold} />}{" "}
            <span class={gold ? "muted" : "caution"}>
              {gold ? `by ${adjudicated?.reviewer ?? "majority"}` : "Unresolved"}
            </span>
            {!disputed && <span class="caution"> · not in dispute</span>}
          </td>
        </tr>
      )}
    </ListCard>
  );
}

export function Misses(props: ListProps) {
  const titleOf = useTitles();
  return (
    <ListCard<Miss>
      {...props}
      name="misses"
      heads={[unitOf(props), "Task", "Machine", "Gold label"]}
      empty={["No errors so far", "They are listed here when a gold label differs from the machine's."]}
    >
      {({ position, task, note, title, machine, gold }) => (
        <tr key={`${position} ${task}`} class={openedClass(note === null ? patientPath(title) : `notes/${note}`)}>
          <th scope="row">
            <a href={note === null ? link(patientPath(title), { task }) : link(`notes/${note}`, { task })}>{title}</a>
          </th>
          <td>{titleOf(task)}</td>
          <td>
            <Label label={machine} />
          </td>
          <td>
            <Label label={gold} />
          </td>
        </tr>
      )}
    </ListCard>
  );
}

const AS_ROLE: Record<Role, string> = { review: "", adjudication: "as adjudicator", recheck: "after new notes" };

export function History(props: ListProps) {
  const titleOf = useTitles();
  return (
    <ListCard<HistoryRow>
      {...props}
      name="history"
      heads={["When", "Who", unitOf(props), "Task", "Judgment"]}
      empty={["No judgments yet", "Each one is kept here, with who made it and when."]}
    >
      {(row, index) => (
        <tr key={index}>
          <td class="muted">{moment(row.at)}</td>
          <td>
            {row.reviewer} {"role" in row && <span class="muted">{AS_ROLE[row.role]}</span>}
          </td>
          {"detail" in row ? (
            <td colSpan={3}>{row.detail}</td>
          ) : (
            <>
              <td>{row.title}</td>
              <td>{titleOf(row.task)}</td>
              <td>
                {row.action === "withdraw" && <span class="muted">Withdrawn</span>}
                {row.action === "undo" && <span class="muted">{row.label ? "Undone, back to " : "Undone"}</span>}
                {row.label && <Label label={row.label} />}
              </td>
            </>
          )}
        </tr>
      )}
    </ListCard>
  );
}
