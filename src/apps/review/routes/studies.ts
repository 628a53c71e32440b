import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { checked, found, HttpError } from "../../http/errors.js";
import { download } from "../download.js";
import type { Project } from "../project/project.js";
import { Desk } from "../study/desk.js";
import { drawStudy } from "../study/draw.js";
import { cohortCsv, goldCsv, historyCsv } from "../study/exports.js";
import { Cells, goldOf } from "../study/gold.js";
import { overviewOf } from "../study/overview.js";
import { reportOf } from "../study/report.js";
import { MAX_SAMPLE, MAX_SEED, METHODS, ROLES, type Study, UNITS } from "../study/types.js";
import type { StudySummary } from "../types.js";

const Design = z.object({
  name: z.string().trim().min(1).max(100),
  unit: z.enum(UNITS),
  method: z.enum(METHODS),
  tasks: z
    .array(z.string())
    .min(1)
    .transform((tasks) => [...new Set(tasks)]),
  size: z.int().min(1).max(MAX_SAMPLE),
  seed: z.int().min(0).max(MAX_SEED),
  blind: z.boolean(),
  fresh: z.boolean(),
});
const Name = z.string().trim().normalize().max(60);
const Viewer = z.object({ reviewer: Name.default(""), role: z.enum(ROLES).default("review") });
const Actor = z.object({ reviewer: Name.min(1), role: z.enum(ROLES) });
const Judgment = Actor.extend({ position: z.int().min(1), task: z.string(), label: z.string() });

type Request = FastifyRequest<{ Params: { id: string; position?: string } }>;

export function studyRoutes(app: FastifyInstance, project: Project): void {
  const { studies, judgments } = project;
  const studyOf = ({ params }: Request) => found(studies.get(Number(params.id)), "study");
  const deskOf = (request: Request) => {
    const { reviewer, role } = checked(Viewer, request.query);
    return new Desk(project, studyOf(request), reviewer, role);
  };

  app.get("/api/studies", (): StudySummary[] =>
    studies.all().map((study) => {
      const cells = new Cells(judgments.standing(study.id));
      const settled = cells.all().filter(goldOf).length;
      return { ...study, settled, cells: study.size * study.tasks.length, reviewers: cells.reviewers() };
    }),
  );
  app.post("/api/studies", (request) => {
    project.requireSettled();
    return { id: drawStudy(project, checked(Design, request.body)) };
  });

  app.get("/api/studies/:id", (request: Request) => overviewOf(project, studyOf(request)));
  app.get("/api/studies/:id/next", (request: Request) => ({ place: deskOf(request).next() ?? null }));
  app.get("/api/studies/:id/disagreements", (request: Request) => deskOf(request).disagreements());
  app.get("/api/studies/:id/misses", (request: Request) => deskOf(request).misses());
  app.get("/api/studies/:id/history", (request: Request) => deskOf(request).history());
  app.get("/api/studies/:id/items/:position", (request: Request) => {
    const [item] = studies.items(studyOf(request).id, Number(request.params.position));
    return deskOf(request).page(found(item, "item"));
  });

  app.post("/api/studies/:id/judgments", (request: Request) => {
    const study = studyOf(request);
    const judgment = checked(Judgment, request.body);
    const { position, task, label, reviewer, role } = judgment;
    if (position > study.size || !study.tasks.includes(task) || !project.task(task).labels.includes(label)) {
      throw new HttpError(400, "The study has no such item, task or label.");
    }
    judgments.add(study.id, { ...judgment, reviewer: judgments.spelling(reviewer) });
    return { place: new Desk(project, study, reviewer, role).next(judgment) ?? null };
  });
  app.post("/api/studies/:id/undo", (request: Request) => {
    const { reviewer, role } = checked(Actor, request.body);
    return { place: judgments.undo(studyOf(request).id, judgments.spelling(reviewer), role) ?? null };
  });

  const files: Record<string, (study: Study) => Iterable<string>> = {
    "gold.csv": (study) => goldCsv(project, study),
    "history.csv": (study) => historyCsv(project, study),
    "report.html": (study) => [reportOf(overviewOf(project, study), (task) => project.titleOf(task))],
    "cohort.csv": (study) => {
      project.requireSettled();
      return cohortCsv(project, study);
    },
  };
  for (const [name, content] of Object.entries(files)) {
    app.get(`/api/studies/:id/${name}`, { config: { token: "link" } }, (request: Request, reply) =>
      download(reply, name, content(studyOf(request))),
    );
  }
}
