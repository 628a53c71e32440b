import { hostname } from "node:os";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { accessFor } from "../../src/apps/api/access.js";
import { createServer } from "../../src/apps/http/http.js";
import { bearer, DESIGN, openApp, TOKEN } from "./support.js";

/** Requests are injected: nothing here opens a socket. */
function serverWith(options) {
  const app = createServer({ bodyLimit: 100, ...options });
  app.get("/", () => "ok");
  app.get("/fails", () => {
    throw new TypeError("a private\n    at note");
  });
  onTestFinished(() => app.close());
  return { app, status: async (headers) => (await app.inject({ url: "/", headers })).statusCode };
}

describe("both servers", () => {
  test.each([
    [{ host: "127.0.0.1:8080" }, 200],
    [{ host: "LOCALHOST:9000" }, 200],
    [{ host: "[::1]:8080" }, 200],
    [{ host: "localhost:8080", origin: "http://localhost:8080" }, 200],
    [{ host: "other.example" }, 403],
    [{ host: "127.0.0.1.other.example:8080" }, 403],
    [{ host: "localhost:8080", origin: "http://other.example" }, 403],
    [{ host: "localhost:8080", origin: "http://localhost:3000" }, 403],
    [{ host: "localhost:8080", origin: "null" }, 403],
  ])("answer %o with %i", async (headers, status) => {
    expect(await serverWith({}).status(headers)).toBe(status);
  });

  test("keep an unforeseen error's message out of the answer and the log", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const response = await serverWith({}).app.inject("/fails");
    expect([response.statusCode, response.json()]).toEqual([500, { error: "The server failed (TypeError)." }]);
    expect(log.mock.calls[0][0]).toContain("GET /fails failed with TypeError");
    expect(log.mock.calls[0][0]).not.toMatch(/private|at note/);
  });
});

describe("serve", () => {
  test("needs no token on loopback, unless one is set", async () => {
    expect(await serverWith(accessFor("127.0.0.1", [])).status({})).toBe(200);
    expect(await serverWith(accessFor("127.0.0.1", [], "secret")).status({})).toBe(401);
  });

  test("needs one on any other address, and answers only to its own names", async () => {
    const access = accessFor("0.0.0.0", ["notes.example"]);
    const { status } = serverWith(access);
    expect(await status({})).toBe(401);
    expect(await status(bearer("wrong"))).toBe(401);
    expect(await status({ host: hostname(), ...bearer(access.token) })).toBe(200);
    expect(await status({ host: "notes.example:443", ...bearer(access.token) })).toBe(200);
    expect(await status({ host: "other.example", ...bearer(access.token) })).toBe(403);
  });
});

describe("the review app", () => {
  test("gives nothing without the token", async () => {
    const { app, api } = await openApp();
    await api("studies", DESIGN);
    for (const url of ["/", "/?token=wrong", "/api/project", "/api/notes/1", "/api/studies/1/cohort.csv", "/other"]) {
      expect((await app.inject(url)).statusCode, url).toBe(401);
    }
    expect((await app.inject({ method: "POST", url: "/api/studies", payload: DESIGN })).statusCode).toBe(401);
    expect((await app.inject(`/api/studies/1/cohort.csv?token=${TOKEN}`)).statusCode).toBe(200);
  });

  test("sends its page with a strict policy, and lets nothing be cached", async () => {
    const { statusCode, headers } = await (await openApp()).app.inject(`/?token=${TOKEN}`);
    expect(statusCode).toBe(200);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|http/);
    expect(headers).toMatchObject({ "cache-control": "no-store", "referrer-policy": "no-referrer" });
  });
});
