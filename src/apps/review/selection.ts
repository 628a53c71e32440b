/** What the lists of notes and of patients are filtered and sorted by. */
import { z } from "zod";
import { checked } from "../http/errors.js";
import { type LabelIndex, lowestConfidence } from "./project/label-index.js";
import type { ListPlace } from "./types.js";

export const PAGE_SIZE = 50;

const pairOf = (filter: string) => ({ task: filter.split(":")[0], label: filter.split(":")[1] });

const Query = z.object({
  /** Words of the text, or the id of a note or a patient. */
  q: z.string().max(200).optional(),
  patient: z.string().optional(),
  /** The labels that a row must all have. */
  is: z
    .union([z.string(), z.array(z.string())])
    .default([])
    .transform((filters) => [filters].flat().map(pairOf)),
  /** From the first, up to but not including the second. */
  confidence: z
    .string()
    .regex(/^[\d.]+-[\d.]*$/, "expected a range, as in 0.5-0.9")
    .transform((range) => [Number(range.split("-")[0]), Number(range.split("-")[1] || Infinity)])
    .optional(),
  order: z.literal("confidence").optional(),
  /** Only the patients that have no labels. */
  unlabelled: z.string().optional(),
  page: z.coerce.number().int().min(1).default(1),
});

export type ListQuery = z.infer<typeof Query>;

export const listQueryOf = (given: unknown): ListQuery => checked(Query, given);

/** A row's confidence is that of its least certain label: among those filtered on, or else among all. */
export function confidenceFor(index: LabelIndex, { is }: ListQuery): (key: number) => number | undefined {
  const columns = is.length > 0 ? is.map(({ task }) => index.column(task)) : [...index.columns.values()];
  return (key) => lowestConfidence(columns, key);
}

export function select(index: LabelIndex, candidates: number[], query: ListQuery): number[] {
  const confidenceOf = confidenceFor(index, query);
  let keys = candidates;
  for (const { task, label } of query.is) {
    const column = index.column(task);
    keys = keys.filter((key) => index.counts(key) && column.label(key) === label);
  }
  if (query.confidence) {
    const [from, to] = query.confidence;
    keys = keys.filter((key) => {
      const value = confidenceOf(key);
      return value !== undefined && value >= from && value < to;
    });
  }
  if (query.order !== "confidence") return keys;
  const ranks = new Float32Array(index.size + 1);
  for (const key of keys) ranks[key] = confidenceOf(key) ?? 2;
  return keys.toSorted((a, b) => ranks[a] - ranks[b]);
}

export function keysOnPage(keys: readonly number[], { page }: ListQuery): number[] {
  return keys.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
}

/** Those that were filtered on come first. */
export function findingsFor(index: LabelIndex, key: number, { is }: ListQuery): { task: string; label: string }[] {
  const isWanted = ({ task }: { task: string }) => Number(is.some((filter) => filter.task === task));
  return index.findings(key).sort((a, b) => isWanted(b) - isWanted(a));
}

export function placeAmong<T>(list: readonly T[], item: T): ListPlace<T> {
  const at = list.indexOf(item);
  if (at < 0) return { place: 0, total: list.length, page: 1 };
  const page = Math.floor(at / PAGE_SIZE) + 1;
  return { place: at + 1, total: list.length, page, previous: list[at - 1], next: list[at + 1] };
}
