import { documentKey, patientKey } from "../../../core/note.js";
import type { Entry } from "../../../phenotype/patient/entry.js";
import type { Fate } from "../types.js";

/** An entry of the roll-up that remembers its note, if it is one. */
export type Keyed = Entry & { key?: number };

const nameOf = (entry: Entry) => `${patientKey(entry)}\0${documentKey(entry)}`;

/** The notes that were replaced or withdrawn. */
export class Fates {
  private readonly fates = new Map<number, Fate>();
  private readonly earlier = new Map<number, number[]>();

  /** `standing` are those of `all` that count. */
  record(all: readonly Keyed[], standing: readonly Keyed[]): void {
    if (standing.length === all.length) return;
    const counts = new Set(standing);
    const latest = new Map(standing.map((entry) => [nameOf(entry), entry]));
    for (const entry of all) {
      if (entry.key === undefined || counts.has(entry)) continue;
      const successor = documentKey(entry) === undefined ? undefined : latest.get(nameOf(entry));
      const by = successor?.key;
      this.fates.set(entry.key, { gone: successor ? "replaced" : "withdrawn", by });
      if (by !== undefined && !this.earlier.get(by)?.push(entry.key)) this.earlier.set(by, [entry.key]);
    }
  }

  of(key: number): Fate | undefined {
    return this.fates.get(key);
  }

  /** The notes that this one replaced. */
  earlierTexts(key: number): number[] {
    return this.earlier.get(key) ?? [];
  }
}
