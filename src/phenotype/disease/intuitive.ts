import type { Basis, SetId } from "../../nlp/match/types.js";
import type { Range } from "../../nlp/text/range.js";
import { presentReading, type WeighedReading } from "../measure/facts.js";
import type { Hints } from "./hints.js";
import type { TextualVerdict } from "./textual.js";

/** A measure's values that point to a phenotype. */
export interface Threshold {
  name: string;
  measure: string;
  atLeast: number | null;
  atMost: number | null;
  label: "present" | "questionable";
  /** A measure that makes this rule needless when it is known, as BMI does for weight. */
  without: string | null;
  unless: SetId;
}

/** Something short of naming it that points to a phenotype. */
export interface Inference extends Range {
  rule: string;
  basis: Basis;
  label: string;
}

const BASIS_RANK: Record<string, number> = { measurement: 4, procedure: 3, finding: 2, drug: 1 };

/** The readings that cross a threshold, unless something in the note sets the threshold aside. */
export function crossing(threshold: Threshold, readings: readonly WeighedReading[], hints: Hints): WeighedReading[] {
  const { measure, atLeast, atMost, without, unless } = threshold;
  const own = readings.filter((reading) => reading.measure === measure && reading.aside === undefined);
  const hasExact = own.some(({ bound }) => bound === undefined);
  const crossed = own.filter(({ value, bound }) => {
    if (bound && (hasExact || (bound === "below" ? atMost : atLeast) === null)) return false;
    // Compared as it is reported, so that 300 lb stays 300 lb after a round trip through kilograms.
    const reported = Math.round(value * 100) / 100;
    return (atLeast === null || reported >= atLeast) && (atMost === null || reported <= atMost);
  });
  if (crossed.length === 0) return crossed;
  return (without !== null && presentReading(readings, without)) || hints.patientHas(unless) ? [] : crossed;
}

export interface IntuitiveVerdict {
  label: string;
  /** Undefined where nothing was found. */
  basis: Basis | undefined;
  /** The inference that gave the label, unless the text did. */
  by: Inference | undefined;
  /** An inference points the other way from the text. */
  conflict: boolean;
}

/** Follows what the text states; infers only where it is silent, or in doubt and a measurement settles it. */
export function judgeIntuitive({ label }: TextualVerdict, inferences: readonly Inference[]): IntuitiveVerdict {
  let best: Inference | undefined;
  const rank = (one: Inference): number => (one.label === "present" ? 10 : 0) + BASIS_RANK[one.basis];
  for (const inference of inferences) if (!best || rank(inference) > rank(best)) best = inference;
  const settles = label === "questionable" && best?.label === "present" && best.basis === "measurement";
  if (label !== "unmentioned" && !settles)
    return {
      label,
      basis: "stated",
      by: undefined,
      conflict: best !== undefined && best.label !== label && label !== "present",
    };
  return { label: best?.label ?? "absent", basis: best?.basis, by: best, conflict: settles };
}
