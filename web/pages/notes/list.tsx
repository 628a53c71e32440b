import type { NoteRow } from "../../../src/apps/review/types.js";
import { patientTitle } from "../../../src/core/note.js";
import { openedClass } from "../../lib/place.js";
import { link, patientPath } from "../../lib/route.js";
import { useSession } from "../../lib/session.js";
import { noteName } from "../../lib/words.js";
import { ExcerptText, Findings } from "../../parts/labels.js";
import { ListPage } from "../../parts/list.js";
import { NoNotes } from "../../parts/states.js";

export function NotesPage({ query }: { query: URLSearchParams }) {
  const { project } = useSession();
  const hasPatients = project.ownerless < project.notes;
  if (project.notes === 0) return <NoNotes />;
  return (
    <ListPage<NoteRow>
      unit="note"
      all={project.notes}
      query={query}
      heads={
        <>
          <th>Note</th>
          {hasPatients && <th>Patient</th>}
          <th>Text</th>
        </>
      }
      row={(row, filters) => {
        const patient = patientTitle(row);
        return (
          <tr key={row.key} class={openedClass(`notes/${row.key}`)}>
            <th scope="row">
              <a href={link(`notes/${row.key}`, filters)}>{noteName(row)}</a>
              <small>{[row.date, row.type].filter(Boolean).join(" · ")}</small>
            </th>
            {hasPatients && <td>{patient && <a href={link(patientPath(patient))}>{patient}</a>}</td>}
            <td>
              <ExcerptText excerpt={row.excerpt} />
            </td>
            <td>
              <Findings labels={row.labels} most={4} />
            </td>
            <td class="number">{row.confidence?.toFixed(2) ?? "–"}</td>
          </tr>
        );
      }}
    />
  );
}
