/** From the stored answers to what the pages ask about: which notes count, and every note's and patient's labels. */
import { setImmediate } from "node:timers/promises";
import { patientTitle } from "../../../core/note.js";
import type { Unread } from "../../../core/result.js";
import type { Catalog } from "../../../core/tasks.js";
import { answersOf, leftOutBy } from "../../../phenotype/patient/answer.js";
import { entryOf } from "../../../phenotype/patient/entry.js";
import { byAge } from "../../../phenotype/patient/order.js";
import { createSplitter, groupBy, groupKey, type Subject } from "../../../phenotype/patient/subjects.js";
import type { RollUpOptions } from "../../../phenotype/patient/types.js";
import { Fates, type Keyed } from "./fates.js";
import type { Remark } from "./imports.js";
import { LabelIndex } from "./label-index.js";
import { type Held, type NoteStore, wholeResult } from "./notes.js";
import { type Chart, PatientIndex } from "./patient-index.js";
import type { Settings } from "./settings.js";

/** How long other requests may have to wait. */
const SLICE_MS = 20;
/** The roll-up marks versions only among a patient's notes, so notes without one are lent this name. */
const NOBODY = "\0";

export interface Indexes {
  index: LabelIndex;
  patients: PatientIndex;
  fates: Fates;
  /** The records that could not be read, and that nothing has replaced. */
  unread: Unread[];
}

export async function buildIndexes(
  notes: NoteStore,
  remarks: readonly Remark[],
  catalog: Catalog,
  settings: Settings,
  signal: AbortSignal,
): Promise<Indexes> {
  const options: RollUpOptions = { ...settings, by: "patient", catalog };
  let resumed = performance.now();
  const pause = async () => {
    await setImmediate();
    signal.throwIfAborted();
    resumed = performance.now();
  };
  const groups = new Map<string, (Remark | Held)[]>();
  const titles = new Set([...remarks, ...(settings.index ?? [])].map(patientTitle));
  const group = (record: Remark | Held) => {
    const name = groupOf(record);
    if (!groups.get(name)?.push(record)) groups.set(name, [record]);
  };
  remarks.forEach(group);
  for (const note of notes.held()) {
    group(note);
    titles.add(note.person);
    if (performance.now() - resumed > SLICE_MS) await pause();
  }
  const rows = groupBy(settings.index ?? [], (row) => groupKey(row, "patient"));
  const index = new LabelIndex(catalog.tasks, notes.count());
  const built: Indexes = {
    index,
    patients: new PatientIndex(catalog.tasks, titles.size, index),
    fates: new Fates(),
    unread: [],
  };

  const split = createSplitter(options);
  for (const name of [...new Set([...groups.keys(), ...rows.keys()])].sort()) {
    const records = (groups.get(name) ?? []).sort((a, b) => a.order - b.order);
    const results = new Map(records.flatMap((one) => ("key" in one ? [[one.key, notes.resultOf(one.key)]] : [])));
    const entries = records.map((record): Keyed => {
      const result = "key" in record ? results.get(record.key) : undefined;
      const entry = result ? entryOf(wholeResult(result, catalog), catalog.tasks) : entryOf(record as Remark, []);
      return { ...entry, patient: entry.patient ?? (entry.withdrawn ? undefined : NOBODY), key: result?.key };
    });
    const subjects = split(entries, rows.get(name) ?? []).filter((subject) => "records" in subject);
    const standing = subjects.flatMap((subject): Keyed[] => subject.records);
    built.fates.record(entries, standing);
    for (const { key = 0, id, patient, error } of standing) {
      const result = results.get(key);
      if (result) index.set(key, result);
      else if (error) built.unread.push({ id, error, patient: patient === NOBODY ? undefined : patient });
    }
    for (const subject of subjects) if (subject.patient !== NOBODY) addPatient(subject, options, built.patients);
    if (performance.now() - resumed > SLICE_MS) await pause();
  }
  return built;
}

/** Those of nobody come after the patients, each alone or with its other versions. */
function groupOf(record: Remark | Held): string {
  if (record.patient || "withdrawn" in record) return groupKey(record, "patient");
  return "version" in record && record.version ? `4 ${record.version}` : `5 ${String(record.order).padStart(12)}`;
}

function addPatient(subject: Subject, options: RollUpOptions, patients: PatientIndex): void {
  // A project has at most one index date for a patient.
  const [answer] = answersOf(subject, options);
  const { id, patient, patient_authority, index_date, unread } = answer.row;
  const error = "error" in answer.row ? answer.row.error : undefined;
  const chart: Chart = {
    title: patientTitle(subject) ?? "",
    keys: [],
    leftOut: [],
    index: answer.index,
    row: { id, patient, patient_authority, index_date, unread, error },
  };
  const reasonFor = leftOutBy(index_date, options);
  for (const record of (subject.records as Keyed[]).toSorted(byAge)) {
    const reason = options.index && !answer.index ? "no_index_date" : reasonFor(record);
    if (record.key === undefined) continue;
    if (reason) chart.leftOut.push([record.key, reason]);
    else {
      chart.keys.push(record.key);
      chart.lastDate = record.date;
    }
  }
  patients.add(chart, answer);
}
