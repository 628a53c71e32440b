import type { PatientRow } from "../../../src/apps/review/patient-types.js";
import { whole } from "../../../src/evaluate/format.js";
import { openedClass } from "../../lib/place.js";
import { link, patientPath } from "../../lib/route.js";
import { useSession } from "../../lib/session.js";
import { whyUnlabelled } from "../../lib/words.js";
import { Findings } from "../../parts/labels.js";
import { ListPage } from "../../parts/list.js";
import { Empty, NoNotes } from "../../parts/states.js";

export function PatientsPage({ query }: { query: URLSearchParams }) {
  const { project } = useSession();
  const all = project.patients + project.unlabelled;
  const isIndexed = project.scope.indexDates !== undefined;
  if (all === 0 && project.notes === 0) return <NoNotes />;
  if (all === 0) {
    return (
      <Empty title="These notes name no patient">
        If the files have a column for the patient, <a href="#/data">import them again</a> and give its name.
      </Empty>
    );
  }
  return (
    <ListPage<PatientRow>
      unit="patient"
      all={all}
      query={query}
      heads={
        <>
          <th>Patient</th>
          <th class="number">Notes</th>
          <th>Last note</th>
          {isIndexed && <th>Index date</th>}
        </>
      }
      row={(row, filters) => (
        <tr key={row.title} class={openedClass(patientPath(row.title))}>
          <th scope="row">
            <a href={link(patientPath(row.title), filters)}>{row.title}</a>
          </th>
          <td class="number">
            {whole(row.notes)}
            {row.leftOut > 0 && <span class="muted"> of {whole(row.notes + row.leftOut)}</span>}
          </td>
          <td class="day">{row.lastDate ?? "–"}</td>
          {isIndexed && <td class="day">{row.indexDate ?? "–"}</td>}
          <td class="wide">
            {row.notes > 0 ? <Findings labels={row.labels} /> : <span class="muted">{whyUnlabelled(row.error)}</span>}
          </td>
          <td class="number">{row.confidence?.toFixed(2) ?? "–"}</td>
        </tr>
      )}
    />
  );
}
