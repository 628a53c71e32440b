import { UsageError } from "../../../core/errors.js";
import { VERSION } from "../../../io/version.js";
import { type Column, lowestConfidence } from "../project/label-index.js";
import type { Project } from "../project/project.js";
import { patientResults } from "../project/results.js";
import { type Candidate, drawSample } from "./sample.js";
import type { Design, Item } from "./types.js";

type Drawable = Candidate & { describe(): Pick<Item, "note" | "title" | "predicted"> };

/** Draws a sample from the project, and stores it with the machine's answers of today. Returns the study's id. */
export function drawStudy(project: Project, design: Design): number {
  const { index, knowledge } = project.labelled;
  const columns = design.tasks.map((task) => index.column(task));
  const candidates = (design.unit === "note" ? notesOf : patientsOf)(project, design, columns);
  if (candidates.length === 0) throw new UsageError(`There is no ${design.unit} left to draw.`);

  const { sample, strata } = drawSample(candidates, design, columns[0].labels);
  const items = sample.map((drawn, at) => ({
    ...drawn.describe(),
    position: at + 1,
    stratum: design.method === "stratified" ? drawn.label : "",
  }));
  const record = { strata, lastNote: index.size, version: VERSION, knowledge: knowledge.hash };
  return project.studies.add({ ...design, ...record, createdAt: new Date().toISOString() }, items);
}

function notesOf(project: Project, { fresh }: Design, columns: Column[]): Drawable[] {
  const seen = fresh ? project.studies.seen().notes : undefined;
  return project.labelled.index
    .keys()
    .filter((key) => !seen?.has(key))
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

function patientsOf(project: Project, { fresh, tasks }: Design, columns: Column[]): Drawable[] {
  const seen = fresh ? project.studies.seen().patients : undefined;
  return Array.from(patientResults(project, tasks), ({ title, keys, labels }) => ({ title, keys, labels }))
    .filter(({ title }) => !seen?.has(title))
    .map(({ title, keys, labels }) => {
      const predicted = tasks.map((task) => labels[task]);
      const confidences = columns.flatMap((column, at) => patientConfidence(column, keys, predicted[at]) ?? []);
      return {
        label: predicted[0],
        confidence: confidences.length > 0 ? Math.min(...confidences) : undefined,
        describe: () => ({ note: null, title, predicted }),
      };
    });
}

/** A patient's label is as sure as the surest note that gives it. */
function patientConfidence(column: Column, keys: readonly number[], label: string): number | undefined {
  const confidences = keys.flatMap((key) => (column.label(key) === label ? (column.confidence(key) ?? []) : []));
  return confidences.length > 0 ? confidences.reduce((a, b) => Math.max(a, b)) : undefined;
}
