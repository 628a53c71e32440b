/** Joins named features and labels to a learner, which knows both only by number. */
import { SEALED } from "./chart/words.js";
import { type Bag, Sieve } from "./features/bag.js";
import { type Case, type Choice, chooseFeatures, labelsOf } from "./features/choose.js";
import { argmax, type Random, type Vector } from "./learners/data.js";
import { type Fitted, type Learner, type Scorer, scorer } from "./learners/fitted.js";
import { sealed } from "./seal.js";

/** A trained classifier as a model file holds it. */
export interface Trained {
  labels: string[];
  features: string[];
  /** Whether a feature's value is its count. Otherwise it stops at 1. */
  counts: boolean;
  /** Left out when there were fewer than two labels to tell apart. */
  fitted?: Fitted;
}

export interface Guess {
  label: string;
  confidence: number;
}

export interface Teaching extends Choice {
  counts?: boolean;
  /** The answer if there are no cases at all. */
  otherwise: string;
}

export function teach(cases: readonly Case[], learner: Learner, random: Random, teaching: Teaching): Trained {
  const { counts = false, otherwise } = teaching;
  const labels = cases.length > 0 ? labelsOf(cases) : [otherwise];
  if (labels.length === 1) return { labels, features: [], counts };
  const features = chooseFeatures(cases, teaching);
  const positions = positionsOf(features);
  const rows = cases.map(({ bag, label }) => ({
    ...vectorOf(bag, positions, counts),
    label: labels.indexOf(label),
    weight: 1,
  }));
  const fitted = learner({ rows, features: features.length, classes: labels.length }, random);
  return { labels, features, counts, fitted };
}

const positionsOf = (features: string[]) => new Map(features.map((name, position) => [name, position]));

function vectorOf(bag: Bag, positions: Map<string, number>, counts: boolean): Vector {
  const vector: Vector = { index: [], value: [] };
  for (const name of (bag.size < positions.size ? bag : positions).keys()) {
    const position = positions.get(name);
    const count = position === undefined ? 0 : bag.get(name);
    if (position === undefined || !count) continue;
    vector.index.push(position);
    vector.value.push(counts ? count : Math.min(count, 1));
  }
  return vector;
}

export class Classifier {
  readonly labels: readonly string[];
  /** Hand this to `bagOf`, which then skips the n-grams that the classifier would ignore. */
  readonly sieve: Sieve;
  readonly #positions: Map<string, number>;
  readonly #isSealed: boolean;
  readonly #counts: boolean;
  readonly #score: Scorer;

  constructor({ labels, features, counts, fitted }: Trained) {
    this.labels = labels;
    this.sieve = new Sieve(features);
    this.#positions = positionsOf(features);
    this.#isSealed = features.some((name) => name.includes(SEALED));
    this.#counts = counts;
    this.#score = fitted ? scorer(fitted) : () => [1];
  }

  /** In the order of `labels`. */
  shares(bag: Bag): number[] {
    const named = this.#isSealed ? new Map(Array.from(bag, ([name, count]) => [sealed(name), count])) : bag;
    return this.#score(vectorOf(named, this.#positions, this.#counts));
  }

  guess(bag: Bag): Guess {
    const shares = this.shares(bag);
    const best = argmax(shares);
    return { label: this.labels[best], confidence: shares[best] };
  }
}
