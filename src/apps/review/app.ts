import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { HttpError } from "../http/errors.js";
import { createServer } from "../http/http.js";
import { MEDIA_TYPES } from "./download.js";
import type { Project } from "./project/project.js";
import { cohortRoutes } from "./routes/cohort.js";
import { dataRoutes } from "./routes/data.js";
import { noteRoutes } from "./routes/notes.js";
import { phenotypeRoutes } from "./routes/phenotypes.js";
import { queueRoutes } from "./routes/queue.js";
import { reviewerRoutes } from "./routes/reviewers.js";
import { watchBrowsing } from "./routes/sightings.js";
import { studyRoutes } from "./routes/studies.js";

/** Where the build puts web/. */
const PAGES = new URL("../../web/", import.meta.url);
/** For a pasted note or a phenotype file. */
const BODY_LIMIT = 4 * 2 ** 20;

/** The review app's server, over a project that has been classified. */
export function createReviewApp(project: Project, token: string): FastifyInstance {
  const app = createServer({ token, bodyLimit: BODY_LIMIT });
  const fileSender = (file: string) => {
    const content = readFileSync(new URL(file, PAGES));
    return (reply: FastifyReply) => reply.type(MEDIA_TYPES[extname(file)] ?? "application/octet-stream").send(content);
  };

  const sendPage = fileSender("index.html");
  // The page holds no data. Sent with the refusal, it tells someone with an old link what to do.
  const errorHandler = (error: Error, _request: FastifyRequest, reply: FastifyReply) => {
    if (!(error instanceof HttpError) || error.statusCode !== 401) throw error;
    sendPage(reply.code(401));
  };
  app.get("/", { config: { token: "link" }, errorHandler }, (_request, reply) => sendPage(reply));
  // The script, style and font are the same for everyone, and a browser asks for them without a token.
  for (const name of readdirSync(new URL("assets/", PAGES))) {
    const send = fileSender(`assets/${name}`);
    app.get(`/assets/${name}`, { config: { token: "none" } }, (_request, reply) => send(reply));
  }

  watchBrowsing(app, project);
  cohortRoutes(app, project);
  noteRoutes(app, project);
  queueRoutes(app, project);
  dataRoutes(app, project);
  studyRoutes(app, project);
  reviewerRoutes(app, project);
  phenotypeRoutes(app, project);
  return app;
}
