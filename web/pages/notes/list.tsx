import type { NoteList } from "../../../src/apps/review/types.js";
import { patientTitle } from "../../../src/core/note.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { openedClass } from "../../lib/place.js";
import { link } from "../../lib/route.js";
import { useSession } from "../../lib/session.js";
import { noteName } from "../../lib/words.js";
import { ExcerptText, Findings } from "../../parts/labels.js";
import { Empty, Loaded, NoNotes } from "../../parts/states.js";
import { Filters } from "./filters.js";

export function NotesPage({ query }: { query: URLSearchParams }) {
  const { project } = useSession();
  const load = useLoad<NoteList>(`notes?${query}`);
  if (project.notes === 0) return <NoNotes />;
  return (
    <div class="page">
      <header class="page-head">
        <h1>Notes</h1>
        <p class="muted" role="status">
          {load.data && `${whole(load.data.total)} of ${count(project.notes, "note")}`}
        </p>
      </header>
      <Filters query={query} />
      {load.data && <OtherCases list={load.data} query={query} />}
      <div class="card" aria-busy={load.loading}>
        <Loaded load={load}>
          {(list) =>
            list.rows.length > 0 ? (
              <NoteTable list={list} query={query} />
            ) : (
              <Empty title="No note matches">
                <a href="#/notes">Clear the filters</a>
              </Empty>
            )
          }
        </Loaded>
      </div>
    </div>
  );
}

function OtherCases({ list: { total, inAnyCase, abbreviations }, query }: { list: NoteList; query: URLSearchParams }) {
  if (inAnyCase <= total) return null;
  const filters = [...query].filter(([name]) => name !== "q" && name !== "page");
  return (
    <p class="muted">
      {abbreviations.join(", ")}: matched in capitals only.{" "}
      <a href={link("notes", [...filters, ["q", query.get("q")?.toLowerCase() ?? ""]])}>
        Show {whole(inAnyCase - total)} more in any letter case
      </a>
    </p>
  );
}

function NoteTable({ list: { rows, total, pageSize }, query }: { list: NoteList; query: URLSearchParams }) {
  const { project } = useSession();
  const page = Number(query.get("page") ?? 1);
  const pages = Math.ceil(total / pageSize);
  const filters = [...query].filter(([name]) => name !== "page");
  const toPage = (to: number) => link("notes", [...filters, ["page", `${to}`]]);
  return (
    <>
      <table class="rows note-list">
        <thead>
          <tr>
            <th>Note</th>
            {project.patients > 0 && <th>Patient</th>}
            <th>Text</th>
            <th>Labels</th>
            <th class="number" title="Of the least certain label: among those filtered on, or else among all">
              Confidence
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} class={openedClass(`notes/${row.key}`)}>
              <th scope="row">
                <a href={link(`notes/${row.key}`, filters)}>{noteName(row)}</a>
                <small>{[row.date, row.type].filter(Boolean).join(" · ")}</small>
              </th>
              {project.patients > 0 && (
                <td>
                  {row.patient !== undefined && (
                    <a href={link("notes", { patient: patientTitle(row) ?? "" })}>{patientTitle(row)}</a>
                  )}
                </td>
              )}
              <td>
                <ExcerptText excerpt={row.excerpt} />
              </td>
              <td>
                <Findings labels={row.labels} most={4} />
              </td>
              <td class="number">{row.confidence?.toFixed(2) ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {pages > 1 && (
        <nav class="pager" aria-label="Pages">
          {page > 1 && <a href={toPage(page - 1)}>← Previous</a>}
          <span class="muted">
            Page {whole(page)} of {whole(pages)}
          </span>
          {page < pages && <a href={toPage(page + 1)}>Next →</a>}
        </nav>
      )}
    </>
  );
}
