import type { ReadOptions } from "../../io/read/types.js";
import type { Knowledge } from "../../phenotype/knowledge.js";
import type { GuardOptions } from "../http/guard.js";

export interface Limits {
  bodyBytes: number;
  /** In one request. An answer is far larger than a short note, so the body limit alone does not bound it. */
  notes: number;
  /** Requests in hand: arriving, queued or being classified. */
  waiting: number;
}

/** What a worker needs. */
export interface Setup {
  knowledge: Knowledge;
  tasks?: readonly string[];
  packs?: readonly string[];
  dateOrder?: ReadOptions["dateOrder"];
  markup?: boolean;
  limits: Limits;
}

export interface ApiOptions extends Setup, GuardOptions {
  workers: number;
}

/** A worker's answer. */
export interface Answer {
  status: number;
  json: string;
}
