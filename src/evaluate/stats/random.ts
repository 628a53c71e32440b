/** A seeded stream of unsigned 32-bit integers: a Weyl sequence through a bit mixer. The same on every machine. */
export function randomBits(seed: number): () => number {
  const stream = new RandomStream(seed);
  return () => stream.next() >>> 0;
}

/** The same bits as signed integers, which V8 need not allocate. For the loops that draw millions. */
export class RandomStream {
  readonly #state = new Int32Array(1);

  constructor(seed: number) {
    this.#state[0] = seed;
  }

  next(): number {
    this.#state[0] += STEP;
    return mix(this.#state[0]);
  }

  /** Draws `counts.length` places with replacement, and adds `unit` to each for every time that it came up. */
  resample(counts: Uint32Array, unit: number): void {
    const scale = counts.length / 2 ** 32;
    let state = this.#state[0];
    for (let left = counts.length; left > 0; left--) {
      state = (state + STEP) | 0;
      counts[((mix(state) >>> 0) * scale) | 0] += unit;
    }
    this.#state[0] = state;
  }

  /** How many of `tosses` fair coins fall heads. Each random integer is 32 coins. */
  countHeads(tosses: number): number {
    let heads = 0;
    for (let left = tosses; left > 0; left -= 32)
      heads += bitsSet(left < 32 ? this.next() >>> (32 - left) : this.next());
    return heads;
  }
}

const STEP = 0x9e3779b9 | 0;

function mix(state: number): number {
  let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

function bitsSet(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
