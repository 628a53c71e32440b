/** Approximate randomization: could swapping two runs' answers at random give as large a difference in F? */
import type { Margins } from "./confusion.js";
import { type Column, UNJUDGED } from "./pairs.js";
import { RandomStream } from "./random.js";
import { AVERAGES, type Average, averageF } from "./score.js";

/** One task's gold labels and two runs' answers, coded with the same labels. */
export interface Rivals {
  gold: Column;
  first: Column;
  second: Column;
}

export interface RandomizationOptions {
  shuffles: number;
  seed: number;
  beta: number;
  /** The number of each note's patient. */
  patients: Int32Array;
}

/** Both runs' F on the `n` judgments that they share, and the p-value of the difference. */
export interface Randomization extends Record<Average, { first: number; second: number; p: number }> {
  n: number;
}

/** What swapping one patient does to the first run's counts, and how many patients do just that. */
interface Swap {
  correct: number[];
  predicted: number[];
  patients: number;
}

/** Rounding must not decide whether a shuffle ties with the real difference. */
const TIE = 1e-12;

/** Pools `tasks`, whose codes below `classes` are classes. A coin per patient swaps all the answers on their notes. */
export function randomize(tasks: readonly Rivals[], classes: number, options: RandomizationOptions): Randomization {
  const { first, second, swaps, n } = tally(tasks, classes, options.patients);
  const real = [averageF(first, classes, options.beta), averageF(second, classes, options.beta)];
  const asLarge = { macro: 0, micro: 0, weighted: 0 };
  const random = new RandomStream(options.seed);
  const [one, other] = [structuredClone(first), structuredClone(second)];
  const moved = { correct: new Float64Array(classes), predicted: new Float64Array(classes) };
  for (let shuffle = 0; shuffle < options.shuffles; shuffle++) {
    moved.correct.fill(0);
    moved.predicted.fill(0);
    for (const swap of swaps) {
      const swapped = random.countHeads(swap.patients);
      if (swapped === 0) continue;
      for (let label = 0; label < classes; label++) {
        moved.correct[label] += swapped * swap.correct[label];
        moved.predicted[label] += swapped * swap.predicted[label];
      }
    }
    for (let label = 0; label < classes; label++) {
      one.correct[label] = first.correct[label] + moved.correct[label];
      one.predicted[label] = first.predicted[label] + moved.predicted[label];
      other.correct[label] = second.correct[label] - moved.correct[label];
      other.predicted[label] = second.predicted[label] - moved.predicted[label];
    }
    const [f, g] = [averageF(one, classes, options.beta), averageF(other, classes, options.beta)];
    for (const average of AVERAGES) {
      // Ties count, or two identical runs would differ significantly.
      if (Math.abs(f[average] - g[average]) + TIE >= Math.abs(real[0][average] - real[1][average])) asLarge[average]++;
    }
  }
  const test = (average: Average) => ({
    first: real[0][average],
    second: real[1][average],
    p: (asLarge[average] + 1) / (options.shuffles + 1),
  });
  return { n, macro: test("macro"), micro: test("micro"), weighted: test("weighted") };
}

/** Patients whose swap has the same effect are merged, so that a shuffle costs little more on a large set. */
function tally(tasks: readonly Rivals[], classes: number, patients: Int32Array) {
  const zeros = () => new Array<number>(classes + 1).fill(0);
  const support = zeros();
  const first: Margins = { correct: zeros(), predicted: zeros(), support };
  const second: Margins = { correct: zeros(), predicted: zeros(), support };
  const byPatient = new Map<number, Swap>();
  let n = 0;
  for (let note = 0; note < tasks[0].gold.length; note++) {
    let swap = byPatient.get(patients[note]);
    for (const task of tasks) {
      const gold = task.gold[note];
      const a = task.first[note];
      const b = task.second[note];
      if (gold === UNJUDGED || a === UNJUDGED || b === UNJUDGED) continue;
      n++;
      support[gold]++;
      first.predicted[a]++;
      second.predicted[b]++;
      if (a === gold) first.correct[gold]++;
      if (b === gold) second.correct[gold]++;
      if (a === b) continue;
      swap ??= { correct: zeros(), predicted: zeros(), patients: 0 };
      swap.predicted[a]--;
      swap.predicted[b]++;
      swap.correct[gold] += Number(b === gold) - Number(a === gold);
    }
    if (swap) byPatient.set(patients[note], swap);
  }
  const swaps = new Map<string, Swap>();
  for (const swap of byPatient.values()) {
    const key = `${swap.correct}|${swap.predicted}`;
    swaps.set(key, { ...swap, patients: (swaps.get(key)?.patients ?? 0) + 1 });
  }
  return { first, second, swaps: [...swaps.values()], n };
}
