/** How sure a FHIR Condition may claim to be. */
import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { TEXTUAL_LABELS } from "../../core/labels.js";
import type { Result } from "../../core/result.js";

const WORDING = new URL("../../../knowledge/output/fhir.yaml", import.meta.url);
const SURE = 0.9;

/** Whether a condition's label is a stage or a grade, which affirms the condition. */
export const isClass = (label: string): boolean => TEXTUAL_LABELS.every((plain) => plain !== label);

export type Verifier = (result: Result, task: string, disease: string) => string | undefined;

/** Only the note's own words confirm or refute. What a drug, a measurement, an operation or a model suggests is unconfirmed. */
export async function loadVerifier(): Promise<Verifier> {
  const stemsOf = new Map<string, string[]>(Object.entries(parse(await readFile(WORDING, "utf8")).confirmed_by));
  return ({ labels, basis, confidence, evidence }, task, disease) => {
    const label = labels[task];
    if (label === "absent") return basis[task] === "stated" ? "refuted" : undefined;
    if (label === "unmentioned") return undefined;
    if (basis[task] !== "stated") return "unconfirmed";
    if (label === "questionable") return "provisional";
    const stems = stemsOf.get(disease);
    const isNamed = evidence.some(
      (item) =>
        item.used &&
        (item.task === task || item.task === disease) &&
        item.context.every(({ kind }) => kind === "historical") &&
        stems?.some((stem) => item.text.toLowerCase().includes(stem)),
    );
    if (stems && !isNamed) return "unconfirmed";
    return confidence[task] < SURE ? "provisional" : "confirmed";
  };
}
