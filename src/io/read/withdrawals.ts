/** Finds the documents that are withdrawn anywhere in the input files, so that none is labelled before its withdrawal is met. */
import { documentKey, type NoteFields, patientKey } from "../../core/note.js";
import { namesOf, type Withdrawn, withdraws } from "../../core/withdrawal.js";
import { correctedBy } from "./revision.js";
import type { NoteRecord } from "./types.js";

/** Plain data, so that it can be sent to a worker. */
export interface Finding {
  /** A withdrawal, or for `corrected` the fields of the correction. */
  row: Withdrawn;
  /** Whether what it withdraws is in the input, and so has a row that says so. */
  met?: true;
}

export class Withdrawals {
  /** By patient and document. Only the strongest of each kind is kept, so a look-up costs the same for any input. */
  private readonly corrections = new Map<string, Finding>();
  private readonly others = new Map<string, Finding>();

  constructor(findings: Iterable<Finding> = []) {
    for (const finding of findings) this.add(finding);
  }

  /** `scan` gives the fields of every record that has versions. It is called again only if something is withdrawn. */
  static async find(scan: () => AsyncIterable<NoteRecord> | Iterable<NoteRecord>): Promise<Finding[] | undefined> {
    const found = new Withdrawals();
    for await (const record of scan()) {
      const row = "withdrawn" in record ? record : correctedBy(record);
      if (row) found.add({ row });
    }
    if (found.corrections.size + found.others.size === 0) return undefined;
    for await (const record of scan()) {
      const finding = "withdrawn" in record ? undefined : found.against(record);
      if (finding) finding.met = true;
    }
    return [...[...found.corrections.values()].filter(({ met }) => met), ...found.others.values()];
  }

  /** The record as it stands after all withdrawals. Undefined for a withdrawal that its document's own row reports. */
  apply(record: NoteRecord): NoteRecord | undefined {
    if ("withdrawn" in record) return this.others.get(keyOf(record, documentKey(record)))?.met ? undefined : record;
    const withdrawn = this.against(record)?.row.withdrawn;
    if (!withdrawn) return record;
    const { text: _text, error: _error, revision, ...fields } = record as NoteRecord & { text?: ""; error?: "" };
    return withdrawn === "corrected" ? { ...fields, revision: revision ?? "", withdrawn } : { ...fields, withdrawn };
  }

  private add(finding: Finding): void {
    const { row } = finding;
    if (documentKey(row) === undefined) return;
    const [known, key] = [row.withdrawn === "corrected" ? this.corrections : this.others, keyOf(row, documentKey(row))];
    const earlier = known.get(key);
    if (!earlier || (earlier.row.revision ?? "") < (row.revision ?? "")) known.set(key, finding);
  }

  private against(note: NoteFields): Finding | undefined {
    for (const name of namesOf(note)) {
      const finding = this.others.get(keyOf(note, name)) ?? this.others.get(keyOf({}, name));
      if (finding && withdraws(finding.row, note)) return finding;
    }
    const correction = this.corrections.get(keyOf(note, documentKey(note)));
    return (note.revision ?? "") < (correction?.row.revision ?? "") ? correction : undefined;
  }
}

const keyOf = (fields: NoteFields, document = "") => `${patientKey(fields) ?? ""}\n${document}`;
