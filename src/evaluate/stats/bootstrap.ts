/** Percentile bootstrap for F. Whole patients are drawn, as the judgments on one patient are not independent. */
import { type Confusion, emptyConfusion, marginsOf, pool, sum } from "./confusion.js";
import { type Paired, UNJUDGED } from "./pairs.js";
import type { Interval } from "./proportions.js";
import { RandomStream } from "./random.js";
import { AVERAGES, averageF, type FIntervals, fMeasure } from "./score.js";

export interface BootstrapOptions {
  resamples: number;
  seed: number;
  beta: number;
  /** The number of each note's patient, from 0 and with no gaps. */
  patients: Int32Array;
}

/** Four resamples are counted in one pass: how often each drew a note (once on average) is one byte of that note's word. */
const LANES = 4;

/** Intervals for each of `sets`: one task, or several that are pooled. All tasks are over the same notes. */
export function bootstrap(sets: readonly (readonly Paired[])[], options: BootstrapOptions): FIntervals[] {
  const counters = [...new Set(sets.flat())].map((task) => [task, weightedCounter(task)] as const);
  const samples = sets.map(([task]) => new Samples(task.labels, options.beta));
  const random = new RandomStream(options.seed);
  const { patients } = options;
  const notes = Int32Array.from(patients.keys());
  const drawn = new Uint32Array(new Set(patients).size);
  const draws = new Uint32Array(notes.length);
  for (let round = 0; round < options.resamples; round += LANES) {
    drawn.fill(0);
    for (let lane = 0; lane < LANES; lane++) random.resample(drawn, 1 << (8 * lane));
    for (let note = 0; note < draws.length; note++) draws[note] = drawn[patients[note]];
    const sizes = drawsOf(notes, draws);
    const tables = new Map(counters.map(([task, count]) => [task, count(draws, sizes)]));
    for (let lane = 0; lane < Math.min(LANES, options.resamples - round); lane++) {
      for (const [index, set] of sets.entries())
        samples[index].add(pool(set.flatMap((task) => tables.get(task)?.[lane] ?? [])));
    }
  }
  return samples.map((sample) => sample.intervals());
}

/**
 * Makes a function that counts a task's table in each lane, given how often each note was drawn, and how many in all.
 * Most notes fall in one cell (unmentioned, and rightly so), so that cell is found by subtraction
 * and only the other notes are visited.
 */
function weightedCounter({ labels, gold, run }: Paired): (draws: Uint32Array, sizes: number[]) => Confusion[] {
  // By cell, counted from that of the notes that are not judged.
  const notesIn = Array.from({ length: labels.length ** 2 + 1 }, (): number[] => []);
  for (let note = 0; note < gold.length; note++) {
    const cell = gold[note] === UNJUDGED || run[note] === UNJUDGED ? UNJUDGED : gold[note] * labels.length + run[note];
    notesIn[cell - UNJUDGED].push(note);
  }
  const [[commonest], ...rarer] = notesIn
    .map((notes, at) => [at + UNJUDGED, notes] as const)
    .filter(([, notes]) => notes.length > 0)
    .sort((a, b) => b[1].length - a[1].length);
  const others = rarer.map(([cell, notes]) => [cell, Int32Array.from(notes)] as const);
  return (draws, sizes) => {
    const totals = others.map(([, notes]) => drawsOf(notes, draws));
    return Array.from({ length: LANES }, (_, lane) => {
      const table = emptyConfusion(labels);
      const put = (cell: number, count: number) => {
        if (cell !== UNJUDGED) table.counts[Math.floor(cell / labels.length)][cell % labels.length] = count;
      };
      for (const [at, [cell]] of others.entries()) put(cell, totals[at][lane]);
      put(commonest, sizes[lane] - sum(totals.map((total) => total[lane])));
      return table;
    });
  };
}

/** Per lane, how often these notes were drawn. 256 bytes add up within 16 bits, so one sum serves two lanes. */
function drawsOf(notes: Int32Array, draws: Uint32Array): number[] {
  const totals = [0, 0, 0, 0];
  for (let start = 0; start < notes.length; start += 256) {
    const end = Math.min(start + 256, notes.length);
    let even = 0;
    let odd = 0;
    for (let at = start; at < end; at++) {
      const word = draws[notes[at]] | 0;
      even = (even + (word & 0xff00ff)) | 0;
      odd = (odd + ((word >>> 8) & 0xff00ff)) | 0;
    }
    totals[0] += even & 0xffff;
    totals[1] += odd & 0xffff;
    totals[2] += even >>> 16;
    totals[3] += odd >>> 16;
  }
  return totals;
}

/** The values of F over the resamples. A class counts only in the resamples whose gold labels hold it. */
class Samples {
  readonly #averages = { macro: [] as number[], micro: [] as number[], weighted: [] as number[] };
  readonly #classes: [string, number[]][];
  readonly #beta: number;

  constructor(labels: readonly string[], beta: number) {
    this.#classes = labels.slice(0, -1).map((label) => [label, []]);
    this.#beta = beta;
  }

  add(table: Confusion): void {
    const margins = marginsOf(table);
    const { correct, support, predicted } = margins;
    if (support.every((count) => count === 0)) return;
    const f = averageF(margins, this.#classes.length, this.#beta);
    for (const average of AVERAGES) this.#averages[average].push(f[average]);
    for (const [label, [, values]] of this.#classes.entries()) {
      if (support[label] > 0) values.push(fMeasure(correct[label], support[label], predicted[label], this.#beta));
    }
  }

  intervals(): FIntervals {
    const { macro, micro, weighted } = this.#averages;
    const classes = this.#classes.flatMap(([label, values]) => (values.length ? [[label, middle95(values)]] : []));
    return {
      macro: middle95(macro),
      micro: middle95(micro),
      weighted: middle95(weighted),
      classes: Object.fromEntries(classes),
    };
  }
}

function middle95(values: readonly number[]): Interval {
  if (values.length === 0) return { low: 0, high: 1 };
  const sorted = Float64Array.from(values).sort();
  const tail = Math.floor(sorted.length * 0.025);
  return { low: sorted[tail], high: sorted[sorted.length - 1 - tail] };
}
