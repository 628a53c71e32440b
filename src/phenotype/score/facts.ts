/** The Charlson scores as facts of a note or a patient. */
import { charlson } from "#charlson";
import type { Catalog } from "../../core/tasks.js";
import { ageOf, type Dated } from "../patient/age.js";
import { CHARLSON_FACTS, type CharlsonScores, charlsonScores, charlsonTasks, presentConditions } from "./charlson.js";

/** Adds the scores' facts if every condition is among the tasks. */
export function withScores(catalog: Catalog): Catalog {
  const has = (name: string) => catalog.tasks.some((task) => task.name === name && task.kind === "disease");
  if (!charlsonTasks(charlson).every(has)) return catalog;
  const others = catalog.facts.filter(({ name }) => !isScore(name));
  return { ...catalog, facts: [...others, ...CHARLSON_FACTS] };
}

export const isScore = (fact: string): boolean => CHARLSON_FACTS.some(({ name }) => name === fact);

export const hasScores = ({ facts }: Catalog): boolean => facts.some(({ name }) => isScore(name));

export const scoresOf = (labels: Readonly<Record<string, string>>, chart: Dated): CharlsonScores =>
  charlsonScores(charlson, presentConditions(charlson, labels), ageOf(chart));
