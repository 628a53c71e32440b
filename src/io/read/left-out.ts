import type { ReadContext, Source } from "./types.js";

/** Counts what a file holds besides readable notes, so that the closing summary names each kind once. */
export class PartsLeftOut {
  private readonly counts = new Map<string, number>();

  readonly add = (what: string): void => {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  };

  isEmpty(): boolean {
    return this.counts.size === 0;
  }

  /** `whole` when the file gave no record at all. */
  report(source: Source, { skip }: ReadContext, whole = false): void {
    if (this.isEmpty()) return;
    const kinds = [...this.counts].map(([what, count]) => `${what} (${count})`).join(", ");
    skip(whole ? source.name : `part of ${source.name}`, whole ? `it holds no notes, only ${kinds}` : kinds);
  }
}
