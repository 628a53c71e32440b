import { Doubt } from "../nlp/assert/assertion.js";
import type { Range } from "../nlp/text/range.js";

/** A label, with what it rests on. */
export interface Decision {
  task: string;
  label: string;
  /** Undefined where every mention was set aside. */
  basis: string | undefined;
  /** The words that gave the label. */
  grounds: readonly Range[];
  retracts?: boolean;
  quit?: string;
  signals: Signals;
}

/** Per set of signals, the weight of each in the log-odds that a label is right. `npm run calibrate` fits them. */
export type Calibration = Record<Signals["set"], Record<string, number>>;

const DOUBTS = Object.entries(Doubt);
/** The second reader is believed up to these log-odds, either way. */
const SUREST = 7;

/** What bears on whether a label is right. Those that lower the odds are the reasons why it is in doubt. */
export class Signals {
  readonly names: string[] = ["base"];
  readonly values: number[] = [1];

  constructor(readonly set: "mention" | "habit" | "inference") {}

  add(name: string, value: number | boolean = 1): void {
    if (!value) return;
    this.names.push(name);
    this.values.push(Number(value));
  }

  /** Adds how little the second reader believes something: 0 where it is sure of it. */
  addDisbelief(name: string, chance: number): void {
    const odds = Math.log(chance / (1 - chance));
    this.add(name, (SUREST - Math.max(-SUREST, Math.min(SUREST, odds))) / SUREST);
  }

  addDoubts(bits: number): void {
    if (bits !== 0) for (const [name, bit] of DOUBTS) if (bits & bit) this.add(name);
  }

  copy(): Signals {
    const copy = new Signals(this.set);
    for (let n = 1; n < this.names.length; n++) copy.add(this.names[n], this.values[n]);
    return copy;
  }
}

/** A label with a lower confidence than this is given its reasons. */
const IN_DOUBT = 0.95;
/** A signal is a reason if it takes at least this much from the log-odds. */
const TELLING = 0.4;
/** The second reader's signals are reasons from the point where it gives the label less than about three chances in four. */
const DISBELIEF = 0.85;
const MOST_REASONS = 3;

export function weigh(
  { set, names, values }: Signals,
  calibration: Calibration,
): { confidence: number; doubts: string[] | undefined } {
  const weights = calibration[set];
  let odds = 0;
  for (let n = 0; n < names.length; n++) odds += (weights[names[n]] ?? 0) * values[n];
  const confidence = Math.min(0.9999, Math.round(10_000 / (1 + Math.exp(-odds))) / 10_000);
  if (confidence >= IN_DOUBT) return { confidence, doubts: undefined };
  const costs = names
    .map((name, n) => ({ name, cost: values[n] < DISBELIEF ? 0 : -(weights[name] ?? 0) * values[n] }))
    .filter(({ name, cost }) => cost >= TELLING && name !== "base");
  const doubts = costs
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_REASONS)
    .map(({ name }) => name);
  return { confidence, doubts: doubts.length > 0 ? doubts : ["unusual_wording"] };
}
