import { UsageError } from "../../../core/errors.js";
import { whole } from "../../../evaluate/format.js";
import { VERSION } from "../../../io/version.js";
import { type Column, LabelIndex, lowestConfidence } from "../project/label-index.js";
import { type Chart, setAnswer } from "../project/patient-index.js";
import type { Project } from "../project/project.js";
import { answerOf } from "../project/results.js";
import { scopeOf } from "../project/settings.js";
import { type Candidate, drawSample } from "./sample.js";
import type { Design, Item, Study } from "./types.js";

type Drawable = Candidate & { describe(): Omit<Item, "position" | "stratum"> };

/** A study that is still to be drawn has no id. */
type Frame = Design & Pick<Study, "lastNote"> & { id?: number };

/** Draws a sample from the project, and stores it with the machine's answers of today. Returns the study's id. */
export function drawStudy(project: Project, design: Design): number {
  const { index, knowledge, settings } = project.labelled;
  const frame = { ...design, lastNote: index.size, notes: index.counted, scope: scopeOf(settings) };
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
  if (study.unit === "patient" && JSON.stringify(study.scope) !== JSON.stringify(scopeOf(project.labelled.settings))) {
    throw refusal("index dates or look-back");
  }

  const { items, strata } = draw(project, { ...study, size });
  const identify = ({ note, title, indexDate, predicted }: Omit<Item, "position">) =>
    JSON.stringify([note, title, indexDate, predicted]);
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
  const { index, patients } = project.labelled;
  const columns = frame.tasks.map((task) => (frame.unit === "note" ? index : patients.labels).column(task));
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
        chart: [],
        indexDate: null,
        title: project.notes.header(key).id ?? `Note ${key}`,
        predicted: columns.map((column) => column.label(key)),
      }),
    }));
}

function patientsOf(project: Project, { id, fresh, lastNote }: Frame, columns: Column[]): Drawable[] {
  const seen = fresh ? project.studies.seen(id).patients : undefined;
  const { charts, labels } = project.labelled.patients;
  return labels.keys().flatMap((key) => {
    const chart = charts[key - 1];
    const keys = chart.keys.filter((note) => note <= lastNote);
    if (seen?.has(chart.title) || keys.length === 0) return [];
    // A sample that is extended takes the patient as they were on its day.
    const isSame = keys.length === chart.keys.length;
    const [asked, at] = isSame ? [columns, key] : [columnsOfOne(project, columns, { ...chart, keys }), 1];
    return {
      label: asked[0].label(at),
      confidence: lowestConfidence(asked, at),
      describe: () => ({
        note: null,
        title: chart.title,
        chart: keys,
        indexDate: chart.row.index_date ?? null,
        predicted: asked.map((column) => column.label(at)),
      }),
    };
  });
}

/** The same tasks, with the answer for this chart under the key 1. */
function columnsOfOne(project: Project, columns: readonly Column[], chart: Chart): Column[] {
  const index = new LabelIndex(
    columns.map(({ task }) => task),
    1,
  );
  setAnswer(index, 1, answerOf(project, chart), { index: project.labelled.index, keys: chart.keys });
  return [...index.columns.values()];
}
