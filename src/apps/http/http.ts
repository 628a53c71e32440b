import type { AddressInfo, Socket } from "node:net";
import { finished } from "node:stream/promises";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import { ChartsiftError, framesOf, kindOf } from "../../core/errors.js";
import { HttpError } from "./errors.js";
import { type GuardOptions, guard } from "./guard.js";

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 120_000;
/** How long a shutdown waits for the requests in hand. */
const SHUTDOWN_GRACE_MS = 20_000;

/** How long a refusal waits for the rest of a body, where the connection ends with the answer. */
const DISCARD_MS = 3000;

/** What both servers share: the guards, and errors as `{"error": "…"}`. Nothing is logged, since requests hold notes. */
export function createServer(options: GuardOptions & { bodyLimit: number }): FastifyInstance {
  const app = Fastify({ bodyLimit: options.bodyLimit, requestTimeout: REQUEST_TIMEOUT_MS });
  guard(app, options);

  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ error: "There is no such route." }));
  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    await discardBody(reply);
    const answer = (status: number, message: string) =>
      reply.code(status).type("application/json").send({ error: message });
    if (error instanceof HttpError) return answer(error.statusCode, error.message);
    if (error instanceof ChartsiftError) return answer(400, error.message);
    if (error.statusCode === 413) return answer(413, `The body is over the limit of ${options.bodyLimit} bytes.`);
    if (error.statusCode && error.statusCode < 500) return answer(error.statusCode, "The request could not be read.");
    const kind = kindOf(error);
    console.error(`chartsift: ${request.method} ${request.routeOptions.url} failed with ${kind}${framesOf(error)}`);
    return answer(500, `The server failed (${kind}).`);
  });
  closePromptly(app);
  return app;
}

/** Closing a connection on a client that is still sending would give it a broken pipe in place of the refusal. */
async function discardBody(reply: FastifyReply): Promise<void> {
  const body = reply.request.raw;
  reply.removeHeader("connection");
  body.resume();
  if (body.complete || reply.raw.shouldKeepAlive) return;
  await finished(body, { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => {});
}

/** Lets a shutdown wait for the requests in hand, and for nothing else. */
function closePromptly(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on("connection", (socket: Socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  let closing = false;
  app.addHook("preClose", async () => {
    closing = true;
    // Browsers open connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
  });
  // A kept-alive connection would otherwise hold the shutdown up after its last answer.
  app.addHook("onResponse", async () => {
    if (closing) app.server.closeIdleConnections();
  });
}

/** Starts listening, and returns the server's address as a URL. */
export async function listen(app: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new ChartsiftError(`Port ${port} is in use. Choose another with --port.`);
    throw new ChartsiftError(`Cannot listen on ${host}: ${message}`);
  }
  return `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`;
}

/** Waits for Ctrl-C or SIGTERM, then finishes the requests in hand and closes. A second signal ends the process. */
export async function closeOnSignal(app: FastifyInstance): Promise<void> {
  await new Promise<void>((resolve) => {
    const stop = () => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      resolve();
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
  await app.close();
}
