import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { Piscina } from "piscina";
import type { z } from "zod";
import { isOutOfMemory } from "../../core/system-error.js";
import { VERSION } from "../../io/version.js";
import { createLabeller } from "../../phenotype/labeller.js";
import { HttpError } from "../http/errors.js";
import { createServer } from "../http/http.js";
import { openApiDocument } from "./openapi.js";
import type { Health } from "./schemas.js";
import type { Answer, ApiOptions, Setup } from "./types.js";

/** The server of `chartsift serve`. Closing it ends its workers. */
export function createApi(options: ApiOptions): FastifyInstance {
  const { knowledge, tasks, packs, dateOrder, markup, limits, workers, hosts, token } = options;
  const health: z.infer<typeof Health> = {
    status: "ok",
    version: VERSION,
    knowledge: knowledge.hash,
    tasks: [...createLabeller(knowledge, { tasks, packs }).tasks],
  };
  const document = openApiDocument(options);
  const pool = new Piscina<Uint8Array, Answer>({
    filename: new URL("./worker.js", import.meta.url).href,
    workerData: { knowledge, tasks, packs, dateOrder, markup, limits } satisfies Setup,
    minThreads: workers,
    maxThreads: workers,
  });

  const app = createServer({ hosts, token, bodyLimit: limits.bodyBytes });
  app.addHook("onClose", () => pool.destroy());
  // The workers parse. Any content type is taken for JSON, since curl and others send another unless told.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  // A request counts from before its body is read, which bounds memory, until its answer is sent or its client leaves.
  let open = 0;
  const admit = async (_request: FastifyRequest, reply: FastifyReply) => {
    // Work that a client has abandoned still holds its place in the queue.
    if (Math.max(open, pool.queueSize) >= limits.waiting) {
      reply.header("retry-after", 1);
      throw new HttpError(503, `The server has ${limits.waiting} requests in hand, which is its limit. Try again.`);
    }
    open++;
    reply.raw.once("close", () => open--);
  };

  app.post<{ Body: Buffer | undefined }>("/v1/classify", { onRequest: admit }, async (request, reply) => {
    const { status, json } = await pool.run(request.body ?? new Uint8Array()).catch((error) => {
      throw isOutOfMemory(error) ? new HttpError(413, "The server has not enough memory for this request.") : error;
    });
    return reply.code(status).type("application/json; charset=utf-8").send(json);
  });
  app.get("/v1/health", () => health);
  app.get("/openapi.json", () => document);
  return app;
}
