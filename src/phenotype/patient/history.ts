/**
 * All that is remembered of one patient's notes: for each thing said, how often, and its oldest and newest note.
 * Only counts, minima and maxima are kept, so neither the order nor the number of notes matters.
 */

import type { Result } from "../../core/result.js";
import type { Task } from "../../core/tasks.js";
import type { LeftOut } from "./types.js";

/** A note. An undated one has the date "", and so sorts as the oldest. */
export interface Stamp {
  date: string;
  id: string;
}

/** The notes that give one label to one task. */
export interface Said {
  task: string;
  label: string;
  notes: number;
  oldest: Stamp;
  newest: Stamp;
  oldestBasis: string | undefined;
  newestBasis: string | undefined;
  firstDate: string;
}

export interface Measured {
  fact: string;
  value: number;
  note: Stamp;
}

// Short lists rather than maps: there is one history for each patient, and few tasks are spoken of in any.
export class History {
  notes = 0;
  unread = 0;
  firstDate = "";
  lastDate = "";
  leftOut: Partial<Record<LeftOut, number>> | undefined;
  said: Said[] = [];
  measured: Measured[] = [];

  leaveOut(reason: LeftOut): void {
    this.leftOut ??= {};
    this.leftOut[reason] = (this.leftOut[reason] ?? 0) + 1;
  }

  add(result: Result, tasks: readonly Task[]): void {
    const note = { date: result.date ?? "", id: result.id ?? "" };
    this.notes++;
    this.firstDate = earlierDate(this.firstDate, note.date);
    if (note.date > this.lastDate) this.lastDate = note.date;
    for (const { name: task, silent: silentLabel } of tasks) {
      const label = result.labels[task];
      const basis = Object.hasOwn(result.basis, task) ? result.basis[task] : undefined;
      // An intuitive `absent` is the silent label, unless the note does deny the disease.
      const silent = label === silentLabel && !(label === "absent" && basis === "stated");
      if (!silent) this.#say(task, label, basis, note);
    }
    for (const [fact, value] of Object.entries(result.facts)) this.#measure(fact, value, note);
  }

  #say(task: string, label: string, basis: string | undefined, note: Stamp): void {
    const said = this.said.find((one) => one.task === task && one.label === label);
    if (!said) {
      // Unlike push, concat reserves no room to grow.
      this.said = this.said.concat({
        task,
        label,
        notes: 1,
        oldest: note,
        newest: note,
        oldestBasis: basis,
        newestBasis: basis,
        firstDate: note.date,
      });
      return;
    }
    said.notes++;
    said.firstDate = earlierDate(said.firstDate, note.date);
    if ((byAge(note, said.oldest) || compare(basis ?? "", said.oldestBasis ?? "")) < 0) {
      [said.oldest, said.oldestBasis] = [note, basis];
    }
    if ((byAge(note, said.newest) || compare(basis ?? "", said.newestBasis ?? "")) > 0) {
      [said.newest, said.newestBasis] = [note, basis];
    }
  }

  #measure(fact: string, value: number, note: Stamp): void {
    const known = this.measured.find((one) => one.fact === fact);
    if (!known) this.measured = this.measured.concat({ fact, value, note });
    else if ((byAge(note, known.note) || value - known.value) > 0) [known.value, known.note] = [value, note];
  }
}

/** On one day the id decides, so that the order of the input does not. */
function byAge(a: Stamp, b: Stamp): number {
  return compare(a.date, b.date) || a.id.length - b.id.length || compare(a.id, b.id);
}

export function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** The earlier of two dates, passing over "". */
export function earlierDate(a: string, b: string): string {
  return a === "" || (b !== "" && b < a) ? b : a;
}
