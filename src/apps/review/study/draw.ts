import { UsageError } from "../../../core/errors.js";
import { whole } from "../../../evaluate/format.js";
import { VERSION } from "../../../io/version.js";
import { type Column, lowestConfidence } from "../project/label-index.js";
import type { Project } from "../project/project.js";
import { patientResults } from "../project/results.js";
import { type Candidate, drawSample } from "./sample.js";
import type { Design, Item, Study } from "./types.js";

type Drawable = Candidate & { describe(): Pick<Item, "note" | "title" | "predicted"> };

/** A study that is still to be drawn has no id. */
type Frame = Design & Pick<Study, "lastNote"> & { id?: number };

/** Draws a sample from the project, and stores it with the machine's answers of today. Returns the study's id. */
export function drawStudy(project: Project, design: Design): number {
  const { index, knowledge } = project.labelled;
  const frame = { ...design, lastNote: index.size };
  const { items, strata } = draw(project, frame);
  const record = { strata, asked: design.size, version: VERSION, knowledge: knowledge.hash };
  return project.studies.add({ ...frame, ...record, createdAt: new Date().toISOString() }, numbered(items, 0));
}

/** A seed's larger sample holds its smaller one, so a study grows by being drawn again from the notes of its day. */
export function extendStudy(project: Project, study: Study, size: number, reviewer: string): void {
  if (size <= study.size) throw new UsageError(`The sample already has ${whole(study.size)}. Give a larger size.`);
  if (study.strata.every(({ drawn, population }) => drawn === population)) {
    throw new UsageError(`The sample already holds every ${study.unit} that it could be drawn from.`);
  }
  const refusal = (what: string) =>
    new UsageError(`The ${what} have changed since this sample was drawn, so it cannot grow. Draw a new one.`);
  if (rulesChanged(project, study)) throw refusal("rules");

  const { items, strata } = draw(project, { ...study, size });
  const identify = ({ note, title, predicted }: Omit<Item, "position">) => JSON.stringify([note, title, predicted]);
  const known = new Set(project.studies.items(study.id).map(identify));
  const added = items.filter((item) => !known.has(identify(item)));
  const populations = (some: Study["strata"]) => some.map(({ population }) => population).join();
  if (items.length - added.length < study.size || populations(strata) !== populations(study.strata)) {
    throw refusal(study.fresh ? "notes or the earlier samples" : "notes");
  }
  const change = { reviewer, action: "extend", was: `${study.size}`, became: `${items.length}` } as const;
  project.changes.make(study.id, change, () =>
    project.studies.extend({ id: study.id, strata, asked: size }, numbered(added, study.size)),
  );
}

export function rulesChanged(project: Project, { version, knowledge }: Study): boolean {
  return version !== VERSION || knowledge !== project.labelled.knowledge.hash;
}

function draw(project: Project, frame: Frame): { items: Omit<Item, "position">[]; strata: Study["strata"] } {
  const columns = frame.tasks.map((task) => project.labelled.index.column(task));
  const candidates = (frame.unit === "note" ? notesOf : patientsOf)(project, frame, columns);
  if (candidates.length === 0) throw new UsageError(`There is no ${frame.unit} left to draw.`);
  const { sample, strata } = drawSample(candidates, frame, columns[0].labels);
  const items = sample.map((one) => ({ ...one.describe(), stratum: frame.method === "stratified" ? one.label : "" }));
  return { items, strata };
}

function numbered(items: readonly Omit<Item, "position">[], after: number): Item[] {
  return items.map((item, at) => ({ ...item, position: after + at + 1 }));
}

function notesOf(project: Project, { id, fresh, lastNote }: Frame, columns: Column[]): Drawable[] {
  const seen = fresh ? project.studies.seen(id).notes : undefined;
  return project.labelled.index
    .keys()
    .filter((key) => key <= lastNote && !seen?.has(key))
    .map((key) => ({
      label: columns[0].label(key),
      confidence: lowestConfidence(columns, key),
      describe: () => ({
        note: key,
        title: project.notes.header(key).id ?? `Note ${key}`,
        predicted: columns.map((column) => column.label(key)),
      }),
    }));
}

function patientsOf(project: Project, { id, fresh, tasks, lastNote }: Frame): Drawable[] {
  const seen = fresh ? project.studies.seen(id).patients : undefined;
  const drawable: Drawable[] = [];
  for (const { title, labels, basis, confidence } of patientResults(project, tasks, lastNote)) {
    if (seen?.has(title)) continue;
    const predicted = tasks.map((task) => labels[task]);
    const confidences = tasks.filter((task) => Object.hasOwn(basis, task)).map((task) => confidence[task]);
    drawable.push({
      label: predicted[0],
      confidence: confidences.length > 0 ? Math.min(...confidences) : undefined,
      describe: () => ({ note: null, title, predicted }),
    });
  }
  return drawable;
}
