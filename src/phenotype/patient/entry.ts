/** All that a roll-up keeps of one record: its fields, and only the labels that say something. */
import { fieldsOf, type NoteFields } from "../../core/note.js";
import type { Bounds, Evidence, Result, Unread } from "../../core/result.js";
import type { Task } from "../../core/tasks.js";
import type { WithdrawalReason, Withdrawn } from "../../core/withdrawal.js";

export interface Quote extends Pick<Evidence, "start" | "end" | "text" | "section" | "rule"> {
  snippet?: string;
}

/** One note's label for one task. */
export interface Said {
  task: string;
  label: string;
  basis: string | undefined;
  confidence: number;
  /** Equal for text that is copied forward. Empty where nothing is known of the words. */
  print: string;
  section: string | null;
  retracts: boolean;
  quit: string | undefined;
  quotes?: Quote[];
}

export interface Entry extends NoteFields {
  fingerprint?: string;
  said?: Said[];
  facts?: Record<string, number>;
  bounds?: Record<string, Bounds>;
  error?: string;
  withdrawn?: WithdrawalReason;
}

/** For a label that came without a confidence. */
const UNRATED = 0.9;

/** A task may be called `constructor`. */
export function own<T>(values: Record<string, T> | undefined, name: string): T | undefined {
  return values && Object.hasOwn(values, name) ? values[name] : undefined;
}

/** With `quote`, each label keeps the evidence that gave it. */
export function entryOf(
  result: Result | Unread | Withdrawn,
  tasks: readonly Task[],
  quote?: (evidence: Evidence) => Quote,
): Entry {
  const entry: Entry = fieldsOf(result);
  // Fixed-width database columns pad their values.
  entry.patient = entry.patient?.trim() || undefined;
  entry.encounter = entry.encounter?.trim() || undefined;
  if (!("labels" in result))
    return Object.assign(entry, "error" in result ? { error: result.error } : { withdrawn: result.withdrawn });

  entry.fingerprint = result.fingerprint;
  entry.facts = result.facts;
  entry.bounds = result.bounds;
  entry.said = [];
  for (const { name, kind, silent, stated } of tasks) {
    const label = result.labels[name];
    if (label === silent && kind !== "intuitive") continue;
    const basis = own(result.basis, name);
    // An intuitive `absent` is the silent label, unless the note does deny the disease.
    if (kind === "screening" || (label === silent && basis !== "stated")) continue;
    const twin = basis === "stated" ? stated : undefined;
    const support = own(result.support, name) ?? (twin === undefined ? undefined : own(result.support, twin));
    const said: Said = {
      task: name,
      label,
      basis,
      confidence: own(result.confidence, name) ?? UNRATED,
      print: support?.print ?? "",
      section: support?.section ?? null,
      retracts: support?.retracts === true,
      quit: support?.quit,
    };
    if (quote)
      said.quotes = result.evidence.filter(({ task, used }) => used && (task === name || task === twin)).map(quote);
    entry.said.push(said);
  }
  return entry;
}
