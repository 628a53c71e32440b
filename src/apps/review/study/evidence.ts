/** Whether what has happened to a patient's notes since they were judged bears on the judgment. */
import { patientTitle } from "../../../core/note.js";
import type { LabelIndex } from "../project/label-index.js";
import type { Project } from "../project/project.js";
import type { Study } from "./types.js";

/** A study's patient, with the keys of their notes on the day of the draw and today. */
export interface Chart {
  /** Today's, which may have gained an authority. */
  title: string;
  drawn: readonly number[];
  now: readonly number[];
}

/** Any change to the notes ends in a new index. */
const CHARTS = new WeakMap<LabelIndex, Map<string, Chart>>();

export function chartOf(project: Project, study: Study, title: string): Chart {
  const { index } = project.labelled;
  const charts = CHARTS.get(index) ?? new Map<string, Chart>();
  CHARTS.set(index, charts);
  const chart = charts.get(`${study.id} ${title}`) ?? readChart(project, study, title);
  charts.set(`${study.id} ${title}`, chart);
  return chart;
}

function readChart({ notes, labelled }: Project, study: Study, title: string): Chart {
  const keysOf = (patient: string) =>
    notes.ofPatient(patient).flatMap(({ key }) => (key <= labelled.index.size ? key : []));
  const chart = { title, drawn: notes.drawnWith(title, study), now: keysOf(title) };
  if (chart.now.length > 0) return chart;
  const [only, other] = new Set(chart.drawn.map((key) => patientTitle(notes.header(key))));
  return only && !other ? { ...chart, title: only, now: keysOf(only) } : chart;
}

export interface Judged {
  task: string;
  label: string;
  /** The keys of the notes that it was judged on. */
  seen: readonly number[];
}

/** A new note says otherwise, or a note is gone that the label may have rested on. */
export function isInDoubt(project: Project, now: readonly number[], { task, label, seen }: Judged): boolean {
  if (String(now) === String(seen)) return false;
  const saidBy = (key: number) => {
    const { labels } = project.notes.answersOf(key);
    return Object.hasOwn(labels, task) ? labels[task] : undefined;
  };
  const [before, after] = [new Set(seen), new Set(now)];
  if (now.some((key) => !before.has(key) && (saidBy(key) ?? label) !== label)) return true;
  const lost = seen.filter((key) => !after.has(key));
  if (lost.length === 0) return false;
  if (lost.some(saidBy)) return true;
  // Where the reviewers read what the machine finds in no note, it may have stood in any of them.
  return label !== project.task(task).silent && !now.some((key) => saidBy(key) === label);
}
