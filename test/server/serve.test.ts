import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { afterAll, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { builtInKnowledge } from "#built-in";
import { createApi } from "../../dist/apps/api/app.js";
import { chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";
import { bundle, documentReference } from "../helpers/containers.js";
import { bearer, NOTES, startServer } from "./support.js";

describe("POST /v1/classify", () => {
  const limits = { bodyBytes: 100_000, notes: 20, waiting: 50 };
  const app = createApi({ knowledge: builtInKnowledge, workers: 1, limits });
  afterAll(() => app.close());
  const post = (payload, headers = {}) => app.inject({ method: "POST", url: "/v1/classify", payload, headers });
  const results = async (payload, headers = {}) => (await post(payload, headers)).json().results;

  test("answers as classify does, with offsets in code points", async () => {
    const notes = [...NOTES, { id: 0, patient: 7, text: "😀😀 No diabetes." }, { id: "empty", text: "" }];
    const answer = await results({ notes });
    expect(answer).toEqual(fromJsonLines(chartsift(["classify", "-"], { input: toJsonLines(notes) }).stdout));
    expect(answer[8]).toMatchObject({ id: "0", patient: "7", evidence: [{ start: 6, end: 14 }] });
  });

  test("keeps a long id's digits, numbers the notes that have none, and takes any content type", async () => {
    const body = '\ufeff{"notes": [{"id": 1234567890123456789, "text": "a"}, {"text": "b", "patient": null}]}';
    const answer = await results(body, { "content-type": "application/x-www-form-urlencoded" });
    expect(answer.map(({ id }) => id)).toEqual(["1234567890123456789", "2"]);
    expect(await results({ notes: [] })).toEqual([]);
  });

  test("gives an error row for a date that it would have to guess", async () => {
    const [first, second] = await results({ notes: [{ date: "01/02/2024", text: "a" }, NOTES[0]] });
    expect(first).toEqual({ id: "1", error: expect.stringContaining("--date-order") });
    expect(second.labels.smoking).toBe("current");
  });

  test("reads a note's keys as a file's columns, its dates in their order, and its markup", async () => {
    const notes = [
      { NOTE_ID: 7, mrn: "007", chartdate: "4/5/2024", note_text: "<p>Gout</p>" },
      { note_id: 8, mrn: "#N/A", date: "3/25/2024", text: "a" },
    ];
    const answer = await results({ notes });
    expect(answer[0]).toMatchObject({ id: "7", patient: "007", date: "2024-04-05", markup: "html" });
    expect(answer).toEqual(fromJsonLines(chartsift(["classify", "-"], { input: toJsonLines(notes) }).stdout));
  });

  test("a null text, a missing one, or a part of a note costs only that note", async () => {
    const parts = [1, 2].map((LINE) => ({ NOTE_ID: "s", LINE, NOTE_TEXT: "No" }));
    const answer = await results({ notes: [{ text: null }, { id: "b" }, ...parts, { text: "Gout" }] });
    const [missing, split] = [/missing or null/, /split over/].map((cause) => expect.stringMatching(cause));
    expect(answer.map(({ error, labels }) => error ?? labels.gout)).toEqual([
      missing,
      missing,
      split,
      split,
      "present",
    ]);
  });

  test("takes DocumentReferences alone, in a Bundle or among notes", async () => {
    const notes = NOTES.slice(0, 2).map((note) => ({ ...note, encounter: "e1" }));
    const [expected, documents] = [await results({ notes }), notes.map((note) => documentReference(note))];
    expect(await results(documents[0], { "content-type": "application/fhir+json" })).toMatchObject([expected[0]]);
    expect(await results(bundle(documents))).toMatchObject(expected);
    expect(await results({ notes: [notes[0], documents[1]] })).toMatchObject(expected);
    const linked = { ...documents[0], content: [{ attachment: { url: "Binary/1" } }] };
    const unread = await results({ notes: [linked, { ...documents[1], status: "entered-in-error" }] });
    expect(unread.map(({ error, withdrawn }) => error ?? withdrawn)).toEqual([
      expect.stringContaining("never fetched"),
      "entered_in_error",
    ]);
  });

  test("withdraws a replaced document, whether or not it is in the request", async () => {
    const [old, other] = NOTES.slice(0, 2).map((note) => documentReference(note));
    const newer = { ...other, relatesTo: [{ code: "replaces", target: { reference: "DocumentReference/n1" } }] };
    const rows = async (...notes) => (await results({ notes })).map(({ id, withdrawn }) => [id, withdrawn]);
    const expected = [
      ["n2", undefined],
      ["n1", "replaced"],
    ];
    expect([await rows(newer, old), await rows(newer)]).toEqual([expected, expected]);
  });

  test.each([
    "",
    "null",
    "[]",
    '{"text": "private"}',
    '{"notes": "private"}',
    '{"notes": ["private"]}',
    '{"notes": [{"id": "private"}]}',
    '{"notes": [{"text": 5}]}',
    '{"notes": [{"text": "private", "id": {}}]}',
    '{"notes": [{"text": private}]}',
    '{"resourceType": "private"}',
    "[".repeat(50_000),
  ])("refuses body %# with 400, and quotes none of it", async (body) => {
    const response = await post(body, { "content-type": "application/json" });
    expect(response.statusCode).toBe(400);
    expect(response.json().error).not.toContain("private");
  });

  test("refuses too large a body, or too many notes, with 413", async () => {
    expect((await post({ notes: [{ text: "a".repeat(100_000) }] })).statusCode).toBe(413);
    expect((await post({ notes: Array(21).fill({ text: "" }) })).statusCode).toBe(413);
    expect((await post(bundle(Array(21).fill(documentReference(NOTES[0]))))).statusCode).toBe(413);
  });

  test("fits the OpenAPI document", async () => {
    const document = (await app.inject("/openapi.json")).json();
    const schemaOf = ({ content }) => {
      const schema = { ...content["application/json"].schema, $defs: document.components.schemas };
      return z.fromJSONSchema(JSON.parse(JSON.stringify(schema).replaceAll("#/components/schemas/", "#/$defs/")));
    };
    const { requestBody, responses } = document.paths["/v1/classify"].post;
    const body = { notes: [...NOTES, { date: "never", text: "" }] };
    schemaOf(requestBody).parse(body);
    schemaOf(responses[200]).parse((await post(body)).json());
    schemaOf(responses[400]).parse((await post({})).json());
    schemaOf(document.paths["/v1/health"].get.responses[200]).parse((await app.inject("/v1/health")).json());
    expect(schemaOf(requestBody).safeParse({ notes: [{ text: 5 }] }).success).toBe(false);
    expect(schemaOf(responses[200]).safeParse({ results: [{ id: "1" }] }).success).toBe(false);
  });
});

describe("chartsift serve", () => {
  const body = JSON.stringify({ notes: [NOTES[0]] });
  const post = ({ link }, headers = {}, payload = body) =>
    fetch(new URL("/v1/classify", link), { method: "POST", body: payload, headers });
  /** A request that the server has taken in hand, and whose body is still to come. */
  const begin = async ({ link }) => {
    const slow = request(new URL("/v1/classify", link), { method: "POST", headers: { expect: "100-continue" } });
    await once(slow, "continue");
    return slow;
  };

  test("answers 503 past its limit of waiting work, and recovers", async () => {
    const server = await startServer(["serve", "--workers", "1", "--max-waiting", "1"]);
    const slow = await begin(server);
    const refused = await post(server);
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
    expect((await fetch(new URL("/v1/health", server.link))).status).toBe(200);
    slow.on("error", () => {}).destroy();
    await vi.waitFor(async () => expect((await post(server)).status).toBe(200), 30_000);
  });

  test.each(["keep-alive", "close"])("gives 413 to a %s client that reads only when it has sent all", async (mode) => {
    const { link } = await startServer(["serve", "--workers", "1", "--max-body", "1"]);
    const size = 30 * 2 ** 20;
    const socket = connect(Number(link.port), link.hostname).pause();
    socket.write(`POST /v1/classify HTTP/1.1\r\nHost: ${link.host}\r\nConnection: ${mode}\r\n`);
    socket.write(`Content-Type: application/json\r\nContent-Length: ${size}\r\n\r\n`);
    await promisify(socket.write).call(socket, Buffer.alloc(size, " "));
    expect(String((await once(socket.resume(), "data"))[0])).toMatch(/^HTTP\/1.1 413/);
    socket.destroy();
  });

  test("answers a request large enough to make its worker collect garbage, and the next one", async () => {
    const server = await startServer(["serve", "--workers", "1"]);
    for (const padding of [17 * 2 ** 20, 0]) {
      const { results } = await (await post(server, {}, body + " ".repeat(padding))).json();
      expect(results[0].labels.smoking).toBe("current");
    }
    server.child.kill("SIGTERM");
    expect(await server.exited).toEqual([0, null]);
  });

  test("finishes the request in hand before it shuts down", async () => {
    const server = await startServer(["serve", "--workers", "1"]);
    expect(server.link.hostname).toBe("127.0.0.1");
    const unused = connect(Number(server.link.port), server.link.hostname).resume();
    const slow = await begin(server);
    server.child.kill("SIGTERM");
    // Were this left to the end of the grace period, the slow request would be cut off with it.
    await once(unused, "close");
    await vi.waitFor(() => expect(post(server)).rejects.toThrow(), 30_000);
    const [response] = await once(slow.end(body), "response");
    expect((await json(response)).results[0].labels.smoking).toBe("current");
    expect(await server.exited).toEqual([0, null]);
  });

  test("takes a token, tasks and phenotypes", async () => {
    const cwd = scratch({ "own.yaml": "packs:\n  terms: [pack per day]\n" });
    const args = ["serve", "--workers", "1", "--phenotypes", "own.yaml", "--tasks", "smoking,packs"];
    const server = await startServer(args, { cwd, env: { CHARTSIFT_TOKEN: "secret" } });
    expect((await post(server)).status).toBe(401);
    const { results } = await (await post(server, bearer("secret"))).json();
    expect(results[0].labels).toEqual({ smoking: "current", packs: "present" });
    expect(server.stderr).not.toContain("secret");
    expect(chartsift(["serve", "--port", server.link.port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("in use"),
    });
    expect(chartsift(["serve", "--port", "0", "--tasks", "nothing"]).status).toBe(2);
  });
});
