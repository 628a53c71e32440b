/** The lists of notes and of patients. */
import { evidenceSpans, excerptOf } from "./excerpt.js";
import type { PatientRow } from "./patient-types.js";
import type { Project } from "./project/project.js";
import { abbreviationsIn, searchSpans } from "./project/search.js";
import { confidenceFor, findingsFor, keysOnPage, type ListQuery, PAGE_SIZE, select } from "./selection.js";
import type { List, NoteRow } from "./types.js";

const EXCERPT_HITS = 4;
/** A list shows many notes, so no more of each than this is searched for its excerpt. */
const LONGEST_SEARCHED = 100_000;

export function matchingNotes({ notes, labelled: { index }, search }: Project, query: ListQuery): number[] {
  const ofPatient = query.patient ? notes.keysOfPatient(query.patient) : undefined;
  const found = query.q ? search.find(query.q) : undefined;
  const isFound = ofPatient && found && new Set(found);
  const keys = (ofPatient ?? found)?.filter((key) => index.counts(key) && (isFound?.has(key) ?? true));
  return select(index, keys ?? index.keys(), query);
}

/** A search finds a patient by their id, or by any note of theirs. */
export function matchingPatients({ labelled: { patients }, search }: Project, query: ListQuery): number[] {
  const name = query.q?.trim().toLowerCase();
  const isFound = new Set(query.q ? search.find(query.q).map((note) => patients.patientOf[note]) : []);
  const keys = patients.charts.flatMap(({ row, title }, at) => {
    if (query.unlabelled !== undefined && patients.labels.counts(at + 1)) return [];
    const isNamed = () => [title, row.patient].some((one) => one?.toLowerCase() === name);
    return !name || isFound.has(at + 1) || isNamed() ? at + 1 : [];
  });
  return select(patients.labels, keys, query);
}

export function listNotes(project: Project, query: ListQuery): List<NoteRow> {
  const { index } = project.labelled;
  const confidenceOf = confidenceFor(index, query);
  const spansIn = (key: number, text: string) => {
    if (query.q) return searchSpans(text.slice(0, LONGEST_SEARCHED), query.q, EXCERPT_HITS);
    return query.is.length > 0 ? evidenceSpans(project.notes.answersOf(key), project.task(query.is[0].task)) : [];
  };
  return listOf(project, query, matchingNotes, (keys) =>
    Array.from(project.notes.getEach(keys), ({ text, ...header }) => ({
      ...header,
      labels: findingsFor(index, header.key, query),
      confidence: confidenceOf(header.key),
      excerpt: excerptOf(text, spansIn(header.key, text)),
    })),
  );
}

export function listPatients(project: Project, query: ListQuery): List<PatientRow> {
  const { charts, labels } = project.labelled.patients;
  const confidenceOf = confidenceFor(labels, query);
  return listOf(project, query, matchingPatients, (keys) =>
    keys.map((key) => {
      const { title, keys: notes, leftOut, row, lastDate } = charts[key - 1];
      return {
        title,
        notes: notes.length,
        leftOut: leftOut.length,
        lastDate,
        indexDate: row.index_date,
        error: row.error,
        labels: findingsFor(labels, key, query),
        confidence: confidenceOf(key),
      };
    }),
  );
}

function listOf<Row>(
  project: Project,
  query: ListQuery,
  matching: typeof matchingNotes,
  rowsOf: (keys: number[]) => Row[],
): List<Row> {
  const keys = matching(project, query);
  const abbreviations = abbreviationsIn(query.q ?? "");
  const inAnyCase =
    abbreviations.length > 0 ? matching(project, { ...query, q: query.q?.toLowerCase(), order: undefined }) : keys;
  const rows = rowsOf(keysOnPage(keys, query));
  return { total: keys.length, pageSize: PAGE_SIZE, rows, abbreviations, inAnyCase: inAnyCase.length };
}
