/** Packs: tasks that run only when they are asked for. */
import { UsageError } from "../core/errors.js";
import type { Task } from "../core/tasks.js";
import { LUNG_SCREENING } from "./patient/screening.js";

/** What packs work out from other labels and facts. A pack's wording, if it has any, is in `knowledge/packs/NAME`. */
export const DERIVED: readonly Task[] = [LUNG_SCREENING];

/** The packs that use a birth date or age column. No other run reads one, so that none gets into results unasked. */
const NEED_AGES = ["charlson", "lung_screening"];

export const needsAges = (packs: readonly string[] = []): boolean => packs.some((pack) => NEED_AGES.includes(pack));

/** `worded` are the packs that have YAML. */
export const knownPacks = (worded: readonly string[]): string[] =>
  [...new Set([...worded, ...DERIVED.flatMap(({ pack }) => pack ?? [])])].sort();

/** The names that the user gave, checked and in a fixed order. */
export function choosePacks(wanted: readonly string[], worded: readonly string[]): string[] {
  const known = knownPacks(worded);
  const names = wanted.map((name) => name.trim().toLowerCase().replaceAll("-", "_"));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(`Unknown pack "${unknown}". The packs are ${known.join(", ")}.`);
  return known.filter((name) => names.includes(name));
}

/** Every choice of some of the packs, from none, each in the order of `packs`. */
export function choicesOf(packs: readonly string[]): string[][] {
  return Array.from({ length: 2 ** packs.length }, (_, bits) => packs.filter((_, at) => bits & (1 << at)));
}
