import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { HttpError } from "./errors.js";

export interface GuardOptions {
  /** Names that the server answers to, besides those of loopback. */
  hosts?: readonly string[];
  /** The secret that each request must carry, if any. */
  token?: string;
}

declare module "fastify" {
  interface FastifyContextConfig {
    /** Where a route takes its token from; by default only the Authorization header. `link` adds `?token=`. */
    token?: "link" | "none";
  }
}

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "cache-control": "no-store",
};

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/**
 * Loopback alone does not keep notes private: any web page can send requests there, or point its own name at it.
 * The first shows in `Origin` and the second in `Host`. The token keeps out other users of the machine.
 */
export function guard(app: FastifyInstance, { hosts = [], token }: GuardOptions): void {
  const names = new Set(hosts.map(bareName));
  app.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const { host = "", origin } = request.headers;
    // The port is left open, because an SSH tunnel may change it.
    const name = bareName(host.replace(/:\d+$/, ""));
    if (!isLoopback(name) && !names.has(name)) throw new HttpError(403, "This server does not answer to that Host.");
    if (origin !== undefined && origin.toLowerCase().replace(/^https?:\/\//, "") !== host.toLowerCase()) {
      throw new HttpError(403, "Requests from another Origin are refused.");
    }
    if (token === undefined || request.routeOptions.config.token === "none") return;
    if (!timingSafeEqual(digest(tokenOf(request)), digest(token))) {
      reply.header("www-authenticate", "Bearer");
      throw new HttpError(401, "The token is missing or wrong. Use the one that chartsift printed when it started.");
    }
  });
}

function tokenOf(request: FastifyRequest): string {
  const inLink = request.routeOptions.config.token === "link" && (request.query as { token?: unknown }).token;
  if (typeof inLink === "string") return inLink;
  return /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
}

function bareName(host: string): string {
  return host.toLowerCase().replace(/^\[(.*)\]$/, "$1");
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
