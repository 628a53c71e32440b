import type { FastifyInstance } from "fastify";
import { patientTitle } from "../../../core/note.js";
import { found } from "../../http/errors.js";
import { listNotes, matchingNotes } from "../lists.js";
import type { Project } from "../project/project.js";
import { searchSpans } from "../project/search.js";
import { listQueryOf, placeAmong } from "../selection.js";
import { verdictsOn } from "../study/corrections.js";
import type { NotePage } from "../types.js";

const HITS_MARKED = 1000;
const TIMELINE_NOTES = 200;

type WithKey = { Params: { key: string } };

export function noteRoutes(app: FastifyInstance, project: Project): void {
  app.get("/api/notes", (request) => listNotes(project, listQueryOf(request.query)));
  app.get<WithKey>("/api/notes/:key/place", (request) =>
    placeAmong(matchingNotes(project, listQueryOf(request.query)), Number(request.params.key)),
  );

  app.get<WithKey>("/api/notes/:key", (request): NotePage => {
    const { index, engine, fates } = project.labelled;
    const note = found(project.notes.get(Number(request.params.key)), "note");
    const patient = patientTitle(note);
    const all = patient === undefined ? [] : project.notes.ofPatient(patient).filter((key) => index.counts(key));
    const first = Math.max(0, all.indexOf(note.key) - TIMELINE_NOTES / 2);
    return {
      note,
      patient,
      fate: project.fateOf(note.key),
      earlier: fates.earlierTexts(note.key),
      hits: searchSpans(note.text, listQueryOf(request.query).q ?? "", HITS_MARKED),
      result: engine.classify(note),
      gold: verdictsOn(project, note.key),
      timeline: all
        .slice(first, first + TIMELINE_NOTES)
        .map((key) => ({ ...project.notes.header(key), labels: index.findings(key) })),
      timelineTotal: all.length,
    };
  });
}
