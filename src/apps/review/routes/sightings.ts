import type { FastifyInstance } from "fastify";
import { patientTitle } from "../../../core/note.js";
import type { PatientPage, PatientRow, QueuePage } from "../patient-types.js";
import type { Project } from "../project/project.js";
import { recordBrowsed } from "../study/blinding.js";
import type { Subject } from "../study/corrections.js";
import type { List, NoteHeader, NotePage, NoteRow } from "../types.js";

const subjectsOf = (notes: readonly NoteHeader[]): Subject[] =>
  notes.flatMap((note) => [note.key, patientTitle(note) ?? note.key]);

const queued = ({ next }: QueuePage): Subject[] => (next ? [next.subject] : []);

/** The pages outside the studies that show the machine's labels, and whose labels each answer holds. */
const SHOWN: Record<string, ((answer: never) => Subject[]) | undefined> = {
  "/api/notes": ({ rows }: List<NoteRow>) => subjectsOf(rows),
  "/api/notes/:key": ({ note, timeline }: NotePage) => subjectsOf([note, ...timeline]),
  "/api/patients": ({ rows }: List<PatientRow>) => rows.map(({ title }) => title),
  "/api/patient": ({ title, timeline }: PatientPage) => [title, ...subjectsOf(timeline.rows)],
  "/api/queue": queued,
  "/api/queue/checks": queued,
  "/api/queue/undo": queued,
};

/** Browsing stays open during a blind study, so what someone who is signed in sees there is recorded. */
export function watchBrowsing(app: FastifyInstance, project: Project): void {
  app.addHook("preSerialization", async (request, reply, answer) => {
    const shownBy = SHOWN[request.routeOptions.url ?? ""];
    const reviewer = new URLSearchParams(String(request.headers["x-signed-in"] ?? "")).get("reviewer");
    if (shownBy && reviewer && reply.statusCode === 200) recordBrowsed(project, reviewer, shownBy(answer as never));
    return answer;
  });
}
