import type { FactInfo } from "../../core/tasks.js";
import type { Assertion } from "../../nlp/assert/assertion.js";
import type { Range } from "../../nlp/text/range.js";
import type { Reading } from "./readings.js";

export interface FoundFact {
  fact: string;
  value: number;
  sources: Range[];
  computed: boolean;
}

/** A reading with its assertion, and the reason why it is not the patient's value if it is not. */
export interface WeighedReading extends Reading {
  assertion: Assertion;
  aside: string | undefined;
  /** For a computed value, the readings that it came from. */
  sources?: Range[];
}

const TIME_RANK = { latest: 2, undated: 1, earlier: 0 };
const PLAUSIBLE_BMI = { min: 10, max: 100 };
/** Below this height in metres, the patient is a small child, whose BMI is not read as an adult's. */
const SHORTEST = 1.2;
/** A length that is not called a height is one only within this many tokens of the weight. */
const NEAR_WEIGHT = 40;

/** The patient's present value of a measure: the one marked as latest, else the first that is not marked as earlier. */
export function presentReading(readings: readonly WeighedReading[], measure: string): WeighedReading | undefined {
  let best: WeighedReading | undefined;
  const rank = (reading: Reading): number => TIME_RANK[reading.time] * 2 + Number(reading.named && measure !== "age");
  for (const reading of readings) {
    if (reading.measure === measure && reading.aside === undefined && (!best || rank(reading) > rank(best)))
      best = reading;
  }
  return best;
}

/** BMI from height (cm) and weight (kg), where the note states none. */
export function computedBmi(readings: readonly WeighedReading[]): WeighedReading | undefined {
  const height = presentReading(readings, "height");
  const weight = height && presentReading(readings, "weight");
  if (!height || !weight || height.value / 100 < SHORTEST) return undefined;
  const stated = presentReading(readings, "bmi");
  if (stated && stated.time !== "earlier") return undefined;
  if (!height.named && Math.abs(height.from - weight.from) > NEAR_WEIGHT) return undefined;
  const value = weight.value / (height.value / 100) ** 2;
  if (value < PLAUSIBLE_BMI.min || value > PLAUSIBLE_BMI.max) return undefined;
  return { sources: [height, weight], ...weight, measure: "bmi", value };
}

export function measuredFacts(readings: readonly WeighedReading[], reported: readonly FactInfo[]): FoundFact[] {
  const facts: FoundFact[] = [];
  if (readings.length === 0) return facts;
  for (const { name: fact } of reported) {
    const reading = presentReading(readings, fact);
    if (reading)
      facts.push({
        fact,
        value: reading.value,
        sources: reading.sources ?? [reading],
        computed: reading.sources !== undefined,
      });
  }
  return facts;
}
