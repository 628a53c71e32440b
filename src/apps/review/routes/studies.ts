import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { checked, found, HttpError } from "../../http/errors.js";
import { download } from "../download.js";
import type { Project } from "../project/project.js";
import { Desk } from "../study/desk.js";
import { drawStudy, extendStudy } from "../study/draw.js";
import { chartOf } from "../study/evidence.js";
import { cohortCsv, fileNameOf, goldCsv, historyCsv } from "../study/exports.js";
import { overviewOf, summariesOf } from "../study/overview.js";
import { reportOf } from "../study/report.js";
import { MAX_SAMPLE, MAX_SEED, METHODS, ROLES, type Study, UNITS } from "../study/types.js";
import { Name, Visitor } from "./reviewers.js";

const Title = z.string().trim().normalize().min(1).max(100);
const Size = z.int().min(1).max(MAX_SAMPLE);
const Design = z.object({
  name: Title,
  unit: z.enum(UNITS),
  method: z.enum(METHODS),
  tasks: z
    .array(z.string())
    .min(1)
    .transform((tasks) => [...new Set(tasks)]),
  size: Size,
  seed: z.int().min(0).max(MAX_SEED),
  blind: z.boolean(),
  fresh: z.boolean(),
});
const Viewer = Visitor.extend({ role: z.enum(ROLES).default("review") });
const Signed = z.object({ reviewer: Name.min(1) });
const Actor = Signed.extend({ role: z.enum(ROLES) });
const Judgment = Actor.extend({ position: z.int().min(1), task: z.string(), label: z.string() });

type Request = FastifyRequest<{ Params: { id: string; position?: string } }>;

export function studyRoutes(app: FastifyInstance, project: Project): void {
  const { studies, judgments, reviewers, changes } = project;
  const studyOf = ({ params }: Request) => found(studies.get(Number(params.id)), "study");
  const liveStudyOf = (request: Request) => {
    const study = studyOf(request);
    if (study.deleted) throw new HttpError(409, "This study has been deleted. Restore it under Validation to go on.");
    return study;
  };
  const deskOf = (request: Request, study = studyOf(request)) => {
    const { reviewer, role } = checked(Viewer, request.query);
    return new Desk(project, study, reviewer, role);
  };

  app.get("/api/studies", () => summariesOf(project));
  app.get("/api/deleted-studies", () => studies.deleted());
  app.post("/api/studies", (request) => {
    project.requireSettled();
    return { id: drawStudy(project, checked(Design, request.body)) };
  });

  app.get("/api/studies/:id", (request: Request) => overviewOf(project, studyOf(request)));
  app.get("/api/studies/:id/next", (request: Request) => deskOf(request, liveStudyOf(request)).next());
  app.get("/api/studies/:id/disagreements", (request: Request) => deskOf(request).disagreements());
  app.get("/api/studies/:id/misses", (request: Request) => deskOf(request).misses());
  app.get("/api/studies/:id/history", (request: Request) => deskOf(request).history());
  app.get("/api/studies/:id/items/:position", (request: Request) => {
    const [item] = studies.items(studyOf(request).id, Number(request.params.position));
    return deskOf(request).page(found(item, "item"));
  });

  app.post("/api/studies/:id/rename", (request: Request) => {
    const { id, name: was } = studyOf(request);
    const { reviewer, name } = checked(Visitor.extend({ name: Title }), request.body);
    if (name !== was)
      changes.make(id, { reviewer, action: "rename", was, became: name }, () => studies.rename(id, name));
    return {};
  });
  app.post("/api/studies/:id/extend", (request: Request) => {
    const { reviewer, size } = checked(Visitor.extend({ size: Size }), request.body);
    project.requireSettled();
    extendStudy(project, liveStudyOf(request), size, reviewer);
    return {};
  });
  for (const action of ["delete", "restore"] as const) {
    app.post(`/api/studies/:id/${action}`, (request: Request) => {
      const { id, deleted } = studyOf(request);
      const change = { ...checked(Visitor, request.body), action, was: "", became: "" };
      if (deleted !== (action === "delete")) changes.make(id, change, () => studies.setDeleted(id, !deleted));
      return {};
    });
  }

  app.post("/api/studies/:id/judgments", (request: Request) => {
    const study = liveStudyOf(request);
    const judgment = checked(Judgment, request.body);
    const { position, task, label, reviewer, role } = judgment;
    if (position > study.size || !study.tasks.includes(task) || !project.task(task).labels.includes(label)) {
      throw new HttpError(400, "The study has no such item, task or label.");
    }
    const [item] = studies.items(study.id, position);
    if (role === "recheck" && item.note !== null) throw new HttpError(400, "Only a patient can be checked again.");
    judgments.add(study.id, {
      ...judgment,
      seen: role === "recheck" ? chartOf(project, item).now.join() : null,
    });
    return new Desk(project, study, reviewer, role).next(judgment);
  });
  app.post("/api/studies/:id/undo", (request: Request) => {
    const { reviewer, role } = checked(Actor, request.body);
    return { place: judgments.undo(liveStudyOf(request).id, reviewers.personOf(reviewer), role) ?? null };
  });
  app.post("/api/studies/:id/withdraw", (request: Request) => {
    const { reviewer } = checked(Signed, request.body);
    return judgments.withdraw(liveStudyOf(request).id, reviewers.personOf(reviewer));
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
    app.get(`/api/studies/:id/${name}`, { config: { token: "link" } }, (request: Request, reply) => {
      const study = name === "cohort.csv" ? liveStudyOf(request) : studyOf(request);
      return download(reply, `${fileNameOf(study)}-${name}`, content(study));
    });
  }
}
