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

export const isCondition = (task: string): boolean => charlsonTasks(charlson).includes(task);

export const isScore = (fact: string): boolean => CHARLSON_FACTS.some(({ name }) => name === fact);

export const hasScores = ({ facts }: Catalog): boolean => facts.some(({ name }) => isScore(name));

/** The facts, with the scores of labels that someone has corrected. The points for age stay. */
export function rescored(
  facts: Record<string, number>,
  labels: Readonly<Record<string, string>>,
): Record<string, number> {
  if (!("charlson" in facts)) return facts;
  const scores = charlsonScores(charlson, presentConditions(charlson, labels));
  if ("charlson_age" in facts) scores.charlson_age = facts.charlson_age - facts.charlson + scores.charlson;
  return { ...facts, ...scores };
}

export const scoresOf = (labels: Readonly<Record<string, string>>, chart: Dated): CharlsonScores =>
  charlsonScores(charlson, presentConditions(charlson, labels), ageOf(chart));
