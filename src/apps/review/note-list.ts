import { evidenceSpans, excerptOf } from "./excerpt.js";
import { lowestConfidence } from "./project/label-index.js";
import type { Project } from "./project/project.js";
import { abbreviationsIn, searchSpans } from "./project/search.js";
import type { ListPlace, NoteList } from "./types.js";

const PAGE_SIZE = 50;
const EXCERPT_HITS = 4;
/** A list shows many notes, so no more of each than this is searched for its excerpt. */
const LONGEST_SEARCHED = 100_000;

export interface NoteQuery {
  /** Words of the text, or the id of a note or a patient. */
  q?: string;
  patient?: string;
  /** A note must have all of these. */
  labels: { task: string; label: string }[];
  /** From the first, up to but not including the second. */
  confidence?: [number, number];
  order?: "confidence";
  page: number;
}

export function listNotes(project: Project, query: NoteQuery): NoteList {
  const { index } = project.labelled;
  const { q, labels, page } = query;
  const keys = matching(project, query);
  const confidenceOf = confidenceFor(project, query);
  const shown = project.notes.getEach(keys.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE));
  const rows = Array.from(shown, (note) => {
    const { text, ...header } = note;
    const spans = q
      ? searchSpans(text.slice(0, LONGEST_SEARCHED), q, EXCERPT_HITS)
      : labels.length > 0
        ? evidenceSpans(project.notes.answersOf(note.key), project.task(labels[0].task))
        : [];
    const isWanted = ({ task }: { task: string }) => Number(labels.some((filter) => filter.task === task));
    return {
      ...header,
      labels: index.findings(note.key).sort((a, b) => isWanted(b) - isWanted(a)),
      confidence: confidenceOf(note.key),
      excerpt: excerptOf(text, spans),
    };
  });
  const abbreviations = abbreviationsIn(q ?? "");
  const inAnyCase =
    abbreviations.length > 0 ? matching(project, { ...query, q: q?.toLowerCase(), order: undefined }) : keys;
  return { total: keys.length, pageSize: PAGE_SIZE, rows, abbreviations, inAnyCase: inAnyCase.length };
}

export function placeInList(project: Project, query: NoteQuery, key: number): ListPlace {
  const keys = matching(project, query);
  const at = keys.indexOf(key);
  if (at < 0) return { place: 0, total: keys.length, page: 1 };
  const page = Math.floor(at / PAGE_SIZE) + 1;
  return { place: at + 1, total: keys.length, page, previous: keys[at - 1], next: keys[at + 1] };
}

/** A note's confidence is that of its least certain label: among those filtered on, or else among all. */
function confidenceFor({ labelled: { index } }: Project, { labels }: NoteQuery): (key: number) => number | undefined {
  const columns = labels.length > 0 ? labels.map(({ task }) => index.column(task)) : [...index.columns.values()];
  return (key) => lowestConfidence(columns, key);
}

function matching(project: Project, query: NoteQuery): number[] {
  const { index } = project.labelled;
  const confidenceOf = confidenceFor(project, query);
  let keys = candidates(project, query).filter((key) => index.counts(key));
  for (const { task, label } of query.labels) {
    const column = index.column(task);
    keys = keys.filter((key) => column.label(key) === label);
  }
  if (query.confidence) {
    const [from, to] = query.confidence;
    keys = keys.filter((key) => {
      const value = confidenceOf(key);
      return value !== undefined && value >= from && value < to;
    });
  }
  if (query.order === "confidence") {
    const ranks = new Float32Array(index.size + 1);
    for (const key of keys) ranks[key] = confidenceOf(key) ?? 2;
    keys.sort((a, b) => ranks[a] - ranks[b]);
  }
  return keys;
}

function candidates({ notes, labelled, search }: Project, { q, patient }: NoteQuery): number[] {
  const ofPatient = patient ? notes.keysOfPatient(patient) : undefined;
  if (!q) return ofPatient ?? labelled.index.keys();
  const found = new Set(search.find(q));
  return ofPatient ? ofPatient.filter((key) => found.has(key)) : [...found];
}
