import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { checked } from "../../http/errors.js";
import { patientPage } from "../chart.js";
import { countCohort } from "../cohort.js";
import { download } from "../download.js";
import { listPatients, matchingPatients } from "../lists.js";
import type { Project } from "../project/project.js";
import { scopeOf } from "../project/settings.js";
import { listQueryOf, placeAmong } from "../selection.js";
import { cohortCsv } from "../study/exports.js";
import { UNITS } from "../study/types.js";
import type { Cohort, ProjectInfo } from "../types.js";

/** A patient's id may hold any character and be of any length, so it is no part of a path. */
const Patient = z.object({
  id: z.string(),
  task: z.string().optional(),
  part: z.coerce.number().int().min(1).optional(),
});

export function cohortRoutes(app: FastifyInstance, project: Project): void {
  app.get("/api/project", (): ProjectInfo => {
    const { index, patients, engine, edition, settings, unread } = project.labelled;
    return {
      name: project.name,
      edition,
      notes: index.counted,
      patients: patients.labels.counted,
      unlabelled: patients.charts.length - patients.labels.counted,
      ownerless: patients.ownerless().length,
      unread: unread.length,
      scope: scopeOf(settings),
      ...engine.catalog,
      reviewers: project.reviewers.people(),
      classifying: project.progress,
      refusal: project.refusal,
      failure: project.failure,
    };
  });

  for (const unit of UNITS) {
    const labels = () => (unit === "note" ? project.labelled.index : project.labelled.patients.labels);
    // Counted ahead, since it is the first page that anyone opens.
    countCohort(labels());
    app.get(`/api/cohort/${unit}s`, (): Cohort => countCohort(labels()));
    app.get(`/api/cohort/${unit}s.csv`, { config: { token: "link" } }, (_request, reply) => {
      project.requireSettled();
      return download(reply, `cohort-${unit}s.csv`, cohortCsv(project, { unit }));
    });
  }

  app.get("/api/patients", (request) => listPatients(project, listQueryOf(request.query)));
  app.get("/api/patient", (request) => {
    const { id, task, part } = checked(Patient, request.query);
    return patientPage(project, id, task, part);
  });
  app.get("/api/patient/place", (request) => {
    const { charts } = project.labelled.patients;
    const titles = matchingPatients(project, listQueryOf(request.query)).map((key) => charts[key - 1].title);
    return placeAmong(titles, checked(Patient, request.query).id);
  });
}
