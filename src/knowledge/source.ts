import type { Example } from "../phenotype/knowledge.js";
import type { PhenotypeSource, Settings } from "./schema.js";

export type LocatedPhenotype = Omit<PhenotypeSource, "examples"> & { examples?: Example[] };

/** Knowledge as it is written, of one file or of several merged. */
export interface Source {
  settings: Settings;
  phenotypes: Record<string, LocatedPhenotype>;
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Lists are joined, maps are merged key by key, and a later plain value wins. */
function merged<T>(earlier: T | undefined, later: T): T {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later] as T;
  if (!isMap(earlier) || !isMap(later)) return later;
  const entries = Object.entries(later).map(([key, value]) => [
    key,
    merged(Object.hasOwn(earlier, key) ? earlier[key] : undefined, value),
  ]);
  return { ...earlier, ...Object.fromEntries(entries) };
}

export function mergeSources(earlier: Source, later: Source): Source {
  const kept = Object.entries(earlier.phenotypes).map(([name, phenotype]) => {
    const replaced = Object.hasOwn(later.phenotypes, name) && later.phenotypes[name].replace;
    return [name, replaced ? {} : phenotype];
  });
  const added = Object.entries(later.phenotypes).map(([name, { replace: _, ...phenotype }]) => [name, phenotype]);
  return {
    settings: merged(earlier.settings, later.settings),
    phenotypes: merged(Object.fromEntries(kept), Object.fromEntries(added)),
  };
}

/** All that `<@name>` can refer to. */
export function listsOf({ settings }: Source): Record<string, string[]> {
  return { ...settings.drug_classes, ...settings.lists };
}

export const entriesOf = <T extends object>(object: T | undefined) =>
  Object.entries(object ?? {}) as [keyof T & string, NonNullable<T[keyof T]>][];
