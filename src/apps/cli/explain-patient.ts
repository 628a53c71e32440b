/** `explain --patient`. */

import { ChartsiftError } from "../../core/errors.js";
import { patientTitle } from "../../core/note.js";
import type { NoteRecord } from "../../io/read/types.js";
import { printable } from "../../io/write/terminal.js";
import type { Labeller } from "../../phenotype/labeller.js";
import { type Entry, entryOf } from "../../phenotype/patient/entry.js";
import { rollUp } from "../../phenotype/patient/roll-up.js";
import type { Grouping } from "../../run/job.js";
import { rowsOf } from "../../run/patients/index-pages.js";
import { quoterOf } from "../../run/patients/spool.js";
import { timeline } from "../explain/timeline.js";
import { EXIT } from "./exit.js";

/** Enough to read a mention in its sentence, on one line of a terminal. */
const QUOTE_LENGTH = 90;

/** Only this patient's notes are classified. An id that several authorities use gives a timeline for each. */
export async function explainPatient(
  records: AsyncIterable<NoteRecord>,
  patient: string,
  engine: Labeller,
  grouping: Grouping,
  colour: boolean,
): Promise<void> {
  const { catalog } = engine;
  const wanted = patient.trim();
  const entries: Entry[] = [];
  let anyPatient = false;
  for await (const record of records) {
    const isTheirs = record.patient?.trim() === wanted || patientTitle(record) === wanted;
    anyPatient ||= !!record.patient;
    // An unread record of nobody may be theirs.
    if ("error" in record && (isTheirs || !record.patient)) {
      console.error(`unread: ${printable(record.error)}`);
      process.exitCode = EXIT.someUnread;
    }
    if (!isTheirs && !("withdrawn" in record && !record.patient)) continue;
    entries.push(
      "text" in record
        ? entryOf(engine.classify(record), catalog.tasks, quoterOf(record.text, QUOTE_LENGTH))
        : entryOf(record, []),
    );
  }
  const id = entries.find((entry) => entry.patient)?.patient ?? wanted;
  const answers = [
    ...rollUp(entries, {
      ...grouping,
      catalog,
      index: grouping.index && [...rowsOf(grouping.index)].filter((row) => row.patient === id),
    }),
  ];
  if (answers.length === 0) {
    const hint = anyPatient
      ? ""
      : "; no note has a patient: --patient-column names a column, and --path-pattern a folder";
    throw new ChartsiftError(`there is no note of the patient "${printable(patient)}"${hint}`);
  }
  process.stdout.write(answers.map((answer) => timeline(answer, catalog, colour)).join(`\n${"─".repeat(40)}\n`));
}
