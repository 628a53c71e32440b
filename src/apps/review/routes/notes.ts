import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { patientTitle } from "../../../core/note.js";
import { checked, found } from "../../http/errors.js";
import { countCohort } from "../cohort.js";
import { listNotes, type NoteQuery, placeInList } from "../note-list.js";
import type { Project } from "../project/project.js";
import { searchSpans } from "../project/search.js";
import { correctionsOn } from "../study/corrections.js";
import type { Cohort, NoteList, NotePage, ProjectInfo } from "../types.js";

const UNREAD_LISTED = 100;
const HITS_MARKED = 1000;
const TIMELINE_NOTES = 200;

const ListQuery = z.object({
  q: z.string().max(200).optional(),
  patient: z.string().optional(),
  is: z.union([z.string(), z.array(z.string())]).default([]),
  confidence: z
    .string()
    .regex(/^[\d.]+-[\d.]*$/, "expected a range, as in 0.5-0.9")
    .transform((range): [number, number] => [Number(range.split("-")[0]), Number(range.split("-")[1] || Infinity)])
    .optional(),
  order: z.literal("confidence").optional(),
  page: z.coerce.number().int().min(1).default(1),
});

function noteQueryOf(given: unknown): NoteQuery {
  const { is, ...query } = checked(ListQuery, given);
  const labels = [is].flat().map((filter) => ({ task: filter.split(":")[0], label: filter.split(":")[1] }));
  return { ...query, labels };
}

export function noteRoutes(app: FastifyInstance, project: Project): void {
  const unread = project.notes.unread();
  // Counted ahead, since it is the first page that anyone opens.
  countCohort(project.labelled.index);

  app.get("/api/project", (): ProjectInfo => {
    const { index, engine, edition } = project.labelled;
    return {
      name: project.name,
      edition,
      notes: index.notes,
      patients: index.patients,
      unread: unread.length,
      ...engine.catalog,
      reviewers: project.reviewers.people(),
      classifying: project.progress,
      failure: project.failure,
    };
  });

  app.get(
    "/api/cohort",
    (): Cohort => ({ ...countCohort(project.labelled.index), unread: unread.slice(0, UNREAD_LISTED) }),
  );

  app.get("/api/notes", (request): NoteList => listNotes(project, noteQueryOf(request.query)));
  app.get<{ Params: { key: string } }>("/api/notes/:key/place", (request) =>
    placeInList(project, noteQueryOf(request.query), Number(request.params.key)),
  );

  app.get<{ Params: { key: string } }>("/api/notes/:key", (request): NotePage => {
    const { index, engine } = project.labelled;
    const note = found(project.notes.get(Number(request.params.key)), "note");
    const patient = patientTitle(note);
    const all = patient === undefined ? [] : project.notes.ofPatient(patient);
    const first = Math.max(0, all.findIndex(({ key }) => key === note.key) - TIMELINE_NOTES / 2);
    return {
      note,
      patient,
      withdrawn: !index.counts(note.key) || undefined,
      hits: searchSpans(note.text, noteQueryOf(request.query).q ?? "", HITS_MARKED),
      result: engine.classify(note),
      gold: Array.from(correctionsOn(project, note.key), ([task, { label, study }]) => ({
        task,
        label,
        study: study.name,
      })),
      timeline: all.slice(first, first + TIMELINE_NOTES).map((row) => ({ ...row, labels: index.findings(row.key) })),
      timelineTotal: all.length,
    };
  });
}
