import type { ChartLabel, PatientPage as Page } from "../../../src/apps/review/patient-types.js";
import { count } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { link, patientPath, without } from "../../lib/route.js";
import { useSession, useTasks, useTitles } from "../../lib/session.js";
import { reasonFor, whyUnlabelled } from "../../lib/words.js";
import { Doubts, Label, VerdictLine } from "../../parts/labels.js";
import { Loaded } from "../../parts/states.js";
import { Stepper } from "../../parts/stepper.js";
import { Moments, notesInWords } from "./timeline.js";

export function PatientPage({ title, query }: { title: string; query: URLSearchParams }) {
  const titleOf = useTitles();
  const filters = without(query, "task", "part");
  // Someone who comes from a list by label wants the reason for that one.
  const task = query.get("task") ?? query.get("is")?.split(":")[0] ?? "";
  const asked = new URLSearchParams({ id: title, task, ...(query.has("part") && { part: query.get("part") ?? "" }) });
  const load = useLoad<Page>(`patient?${asked}`);
  const here = (task: string, ...more: string[][]) => link(patientPath(title), [...filters, ["task", task], ...more]);
  return (
    <Loaded load={load}>
      {(page) => (
        <div class="panes patient">
          <section class="card" aria-label="Labels">
            <header>
              <h1>Patient {title}</h1>
              <p class="muted">{notesInWords(page)}</p>
              <Stepper
                unit="patient"
                ask={`patient/place?${new URLSearchParams([...filters, ["id", title]])}`}
                pathOf={patientPath}
                filters={filters}
              />
            </header>
            <div class="scroll">
              {page.labels.length > 0 ? (
                <ChartLabels page={page} picked={task} linkTo={here} />
              ) : (
                <p class="notice">{whyUnlabelled(page.error)}</p>
              )}
            </div>
          </section>
          <section class="card" aria-label="Timeline" aria-busy={load.loading}>
            <header>
              <h2>Timeline: {task ? titleOf(task) : "all notes"}</h2>
              {task ? (
                <a href={here("")}>Show all notes</a>
              ) : (
                <p class="muted">Choose a label to see what it rests on</p>
              )}
            </header>
            <Moments
              key={`${asked}`}
              timeline={page.timeline}
              opener={({ key, said }, content) => (
                <a href={link(`notes/${key}`, said ? { task: said.task } : { patient: title })}>{content}</a>
              )}
              onPage={(part) => location.assign(here(task, ["part", `${part}`]))}
            />
          </section>
        </div>
      )}
    </Loaded>
  );
}

function ChartLabels({ page, picked, linkTo }: { page: Page; picked: string; linkTo(task: string): string }) {
  const taskOf = useTasks();
  const facts = useSession().project.facts.filter(({ name }) => Object.hasOwn(page.facts, name));
  const verdictOn = (task: string) => page.gold.find((verdict) => verdict.task === task);
  // An intuitive label that only repeats the stated one is not listed again.
  const isShown = ({ task, label, notes }: ChartLabel) => {
    const { kind, stated } = taskOf(task);
    if (kind === "habit" || kind === "screening" || task === picked || verdictOn(task)) return true;
    return notes > 0 && !page.labels.some((other) => other.task === stated && other.label === label);
  };
  const isDenied = ({ label }: ChartLabel) => Number(label === "absent");
  const silent = page.labels.filter((one) => !isShown(one) && taskOf(one.task).kind !== "intuitive");
  return (
    <div class="reasons">
      {page.labels
        .filter(isShown)
        .sort((a, b) => isDenied(a) - isDenied(b))
        .map((one) => (
          <a key={one.task} class="reason" href={linkTo(one.task)} aria-current={one.task === picked}>
            <header>
              <h3>{taskOf(one.task).title}</h3>
              <Label label={one.label} />
            </header>
            <p class="muted">
              {reasonFor(one)}
              {one.notes > 0 && ` · ${count(one.notes, "note")}`}
              {(one.notes > 0 || one.basis) && ` · confidence ${one.confidence.toFixed(2)}`}
              {one.conflict && <span class="caution"> · the notes disagree</span>}
            </p>
            <Doubts doubts={one.doubts} />
            <VerdictLine verdict={verdictOn(one.task)} machine={one.label} />
          </a>
        ))}
      {facts.length > 0 && (
        <section class="facts" aria-label="Values">
          {facts.map(({ name, title, unit }) => (
            <span key={name}>
              <span class="muted">{title}</span>
              <b>
                {page.facts[name]}
                {unit}
              </b>
              <span class="muted">{page.factDates[name] && `on ${page.factDates[name]}`}</span>
            </span>
          ))}
        </section>
      )}
      {silent.length > 0 && (
        <section class="muted">
          <b>Unmentioned:</b> {silent.map(({ task }) => taskOf(task).title).join(", ")}.
        </section>
      )}
    </div>
  );
}
