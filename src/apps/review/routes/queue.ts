import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { checked } from "../../http/errors.js";
import { download } from "../download.js";
import { type QueuePage, STATED } from "../patient-types.js";
import type { Project } from "../project/project.js";
import { addCheck, checksCsv, queuePage } from "../queue.js";
import { UNITS } from "../study/types.js";

const Query = z.object({ unit: z.enum(UNITS), task: z.string().default(STATED), after: z.coerce.number().optional() });
const Actor = z.object({ reviewer: z.string().trim().normalize().min(1).max(60) });
const Check = Actor.extend({ subject: z.union([z.int(), z.string()]), task: z.string(), label: z.string() });

/** Each answers with the queue as it then stands. */
export function queueRoutes(app: FastifyInstance, project: Project): void {
  app.get("/api/queue", (request): QueuePage => queuePage(project, checked(Query, request.query)));

  app.post("/api/queue/checks", (request): QueuePage => {
    const query = checked(Query, request.query);
    const { subject, task, label, reviewer } = checked(Check, request.body);
    addCheck(project, subject, task, label, reviewer);
    return queuePage(project, query);
  });

  app.post("/api/queue/undo", (request): QueuePage => {
    const query = checked(Query, request.query);
    const undone = project.checks.undo(checked(Actor, request.body).reviewer, query.unit === "note");
    return { ...queuePage(project, query, undone && [undone.subject, undone.task]), undone: undone !== undefined };
  });

  app.get("/api/queue/history.csv", { config: { token: "link" } }, (_request, reply) =>
    download(reply, "queue-history.csv", checksCsv(project)),
  );
}
