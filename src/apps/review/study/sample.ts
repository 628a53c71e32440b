import { UsageError } from "../../../core/errors.js";
import { randomBits } from "../../../evaluate/stats/random.js";
import type { Design, Stratum } from "./types.js";

export interface Candidate {
  /** The machine's label on the study's first task. */
  label: string;
  /** Of its least certain label among the study's tasks; undefined where nothing was found. */
  confidence: number | undefined;
}

/** The same candidates and design give the same sample, in the order in which it is to be reviewed. */
export function drawSample<C extends Candidate>(
  candidates: readonly C[],
  { method, size, seed }: Pick<Design, "method" | "size" | "seed">,
  labels: readonly string[],
): { sample: C[]; strata: Stratum[] } {
  const next = randomBits(seed);
  const shuffled = shuffle(candidates, next);
  if (method !== "stratified") {
    // The sort is stable, so the shuffle breaks ties.
    if (method === "least_confident") shuffled.sort((a, b) => (a.confidence ?? 2) - (b.confidence ?? 2));
    const sample = shuffled.slice(0, size);
    return { sample, strata: [{ label: "", population: candidates.length, drawn: sample.length }] };
  }

  const groups = labels
    .map((label) => ({ label, members: shuffled.filter((candidate) => candidate.label === label) }))
    .filter(({ members }) => members.length > 0);
  if (size < groups.length) {
    throw new UsageError(`A stratified sample needs at least one of each of the ${groups.length} predicted labels.`);
  }
  const shares = equalShares(
    groups.map(({ members }) => members.length),
    size,
  );
  return {
    // Mixed again, so that the order gives no label away and a half-finished review is still a fair sample.
    sample: shuffle(
      groups.flatMap(({ members }, index) => members.slice(0, shares[index])),
      next,
    ),
    strata: groups.map(({ label, members }, index) => ({ label, population: members.length, drawn: shares[index] })),
  };
}

/** Splits `total` evenly. What a small group cannot take goes to the larger ones. */
function equalShares(sizes: readonly number[], total: number): number[] {
  const shares = sizes.map(() => 0);
  let left = total;
  for (const [rank, index] of [...sizes.keys()].sort((a, b) => sizes[a] - sizes[b]).entries()) {
    shares[index] = Math.min(sizes[index], Math.floor(left / (sizes.length - rank)));
    left -= shares[index];
  }
  return shares;
}

function shuffle<T>(items: readonly T[], next: () => number): T[] {
  const mixed = [...items];
  for (let last = mixed.length - 1; last > 0; last--) {
    const pick = Math.floor((next() / 2 ** 32) * (last + 1));
    [mixed[last], mixed[pick]] = [mixed[pick], mixed[last]];
  }
  return mixed;
}
