/** For one condition, each patient's newest code. It is kept as numbers, as a hospital has millions. */
export class Hits {
  /** By the row of the results: a place in `codes`, counted from 1. */
  readonly #newest: Uint32Array;

  /** `codes` and `days` are those of all the findings, for every condition. */
  constructor(
    rows: number,
    private readonly codes: readonly { written: string }[],
    private readonly days: readonly (number | undefined)[],
  ) {
    this.#newest = new Uint32Array(rows);
  }

  /** Of one day's codes the first in the alphabet stands, so that the order of the table does not matter. */
  add(row: number, finding: number): void {
    const other = this.#newest[row] - 1;
    const newer = other < 0 ? 1 : (this.days[finding] ?? -1e6) - (this.days[other] ?? -1e6);
    if (newer > 0 || (newer === 0 && this.codes[finding].written < this.codes[other].written))
      this.#newest[row] = finding + 1;
  }

  has(row: number): boolean {
    return this.#newest[row] > 0;
  }

  get(row: number): { code: string; day?: number } | undefined {
    const finding = this.#newest[row] - 1;
    return finding < 0 ? undefined : { code: this.codes[finding].written, day: this.days[finding] };
  }
}
