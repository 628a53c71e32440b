/** The entry point of a worker thread. */
import { workerData } from "piscina";
import { UsageError } from "../core/errors.js";
import type { Job } from "./job.js";
import type { Piece } from "./pieces.js";
import { createWork, type Done } from "./work.js";

/** An error's class does not survive the way back to the main thread. */
export type Answer = Done | { wrongUsage: string };

const job = workerData as Job;
// V8 reads objects and compares strings faster when they come from JSON than when they were copied between threads.
const work = await createWork({ ...job, knowledge: JSON.parse(JSON.stringify(job.knowledge)) });

export default async function answer(piece: Piece): Promise<Answer> {
  try {
    return await work.run(piece);
  } catch (error) {
    if (error instanceof UsageError) return { wrongUsage: error.message };
    throw error;
  }
}
