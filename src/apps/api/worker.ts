/** A worker thread takes a request's bytes and gives the answer's JSON, so that the main thread only moves bytes. */

import { workerData } from "piscina";
import { ChartsiftError } from "../../core/errors.js";
import { toWire } from "../../io/write/wire.js";
import { createLabeller } from "../../phenotype/labeller.js";
import { HttpError } from "../http/errors.js";
import { collectGarbageAfter } from "./garbage.js";
import { notesOf } from "./request.js";
import type { Answer, Setup } from "./types.js";

const setup = workerData as Setup;
const engine = createLabeller(setup.knowledge, { tasks: setup.tasks, packs: setup.packs });

export default async function answer(body: Uint8Array): Promise<Answer> {
  await collectGarbageAfter(body.byteLength);
  try {
    const notes = await notesOf(Buffer.from(body.buffer, body.byteOffset, body.byteLength), setup);
    const results = notes.map((note) => ("text" in note ? toWire(engine.classify(note), note.text) : note));
    return { status: 200, json: JSON.stringify({ results }) };
  } catch (error) {
    if (!(error instanceof HttpError || error instanceof ChartsiftError)) throw error;
    const status = error instanceof HttpError ? error.statusCode : 400;
    return { status, json: JSON.stringify({ error: error.message }) };
  }
}
