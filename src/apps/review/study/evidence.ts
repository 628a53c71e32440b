/** Whether what has happened to a patient's notes since they were judged bears on the judgment. */
import { patientTitle } from "../../../core/note.js";
import type { Project } from "../project/project.js";
import type { Item } from "./types.js";

/** A study's patient, with the keys of their notes on the day of the draw and today. */
export interface Chart {
  /** Today's, which may have gained an authority. */
  title: string;
  drawn: readonly number[];
  now: readonly number[];
}

export function chartOf({ notes, labelled: { patients } }: Project, { title, chart: drawn }: Item): Chart {
  const known = patients.chartOf(title);
  if (known?.keys.length) return { title, drawn, now: known.keys };
  const [only, other] = new Set(drawn.map((key) => patientTitle(notes.header(key))));
  return only && !other ? { title: only, drawn, now: patients.chartOf(only)?.keys ?? [] } : { title, drawn, now: [] };
}

/** A text that was judged has since been corrected, withdrawn or removed. */
export function isOutdated(project: Project, { note, chart }: Item): boolean {
  return (note === null ? chart : [note]).some((key) => project.fateOf(key));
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
