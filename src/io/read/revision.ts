/** A note's `revision`: its stage, then its time. So an original that is sent again never undoes a correction. */
import { fieldsOf, type NoteFields } from "../../core/note.js";
import type { Withdrawn } from "../../core/withdrawal.js";

const RANKS = { preliminary: "0", final: "1", corrected: "2" };

export type Stage = keyof typeof RANKS;

/** `order` sorts the versions of one stage. */
export function revisionOf(stage: Stage, ...order: (string | undefined)[]): string {
  return [RANKS[stage], ...order].join(" ").trimEnd();
}

/** For a correction, what it does to the versions before it. */
export function correctedBy(note: NoteFields): Withdrawn | undefined {
  return note.revision?.startsWith(RANKS.corrected) ? { ...fieldsOf(note), withdrawn: "corrected" } : undefined;
}
