/** Cuts a note into pieces that each carry at most one highlight. */

import type { Evidence, Span } from "../../core/result.js";
import { type Catalog, taskIn } from "../../core/tasks.js";
import { CONTEXT } from "./words.js";

export type MarkKind = "affirmed" | "negated" | "uncertain" | "aside" | "fact" | "cue" | "heading";

export interface Mark extends Span {
  kind: MarkKind;
  /** Written after the words, so that the assertion does not rest on colour. */
  tag?: string;
  evidence?: Evidence;
}

export interface Piece extends Span {
  mark?: Mark;
}

/** Where highlights overlap, the later kind shows, and of one kind the longer. */
const LAYERS: MarkKind[] = ["heading", "cue", "fact", "aside", "affirmed", "uncertain", "negated"];
/** Only for the eye: capitals that fill a line, or begin it and end in a colon, are set in bold. */
const HEADING = /^[ \t]*[A-Z][A-Z /&,()-]{1,60}(?::|$)/gm;

export function markOf(evidence: Evidence, { tasks, facts }: Catalog): Mark {
  const { start, end } = evidence;
  const mark = (kind: MarkKind, tag?: string): Mark => ({ start, end, kind, tag, evidence });
  const has = (kind: string) => evidence.context.some((cue) => cue.kind === kind);
  if (!evidence.used) {
    const why = (["other_person", "hypothetical"] as const).find(has);
    // A list of drugs would drown in tags. Their dotted line says enough.
    const tag = taskIn(tasks, evidence.task).kind === "intuitive" ? undefined : "set aside";
    return mark("aside", why ? CONTEXT[why] : tag);
  }
  if (facts.some(({ name }) => name === evidence.task)) return mark("fact");
  if (has("uncertain")) return mark("uncertain", CONTEXT.uncertain);
  if (has("negated")) return mark("negated", CONTEXT.negated);
  return mark("affirmed");
}

export function piecesOf(text: string, evidence: readonly Evidence[], catalog: Catalog): Piece[] {
  const marks: Mark[] = [
    ...Array.from(
      text.matchAll(HEADING),
      ({ index, 0: words }): Mark => ({
        start: index,
        end: index + words.length,
        kind: "heading",
      }),
    ),
    ...evidence.flatMap((item) => [
      markOf(item, catalog),
      ...item.context.map(
        ({ start, end, kind }): Mark => ({ start, end, kind: "cue", evidence: item, tag: CONTEXT[kind] }),
      ),
    ]),
  ].sort((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind) || a.end - a.start - (b.end - b.start));

  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const pieces: Piece[] = cuts.slice(1).map((end, index) => ({ start: cuts[index], end }));
  const startingAt = new Map(cuts.map((cut, index) => [cut, index]));
  for (const mark of marks) {
    for (let index = startingAt.get(mark.start) ?? 0; cuts[index] < mark.end; index++) pieces[index].mark = mark;
  }
  return joined(pieces);
}

/** A highlight that covers another shows as one stretch. */
function joined(pieces: readonly Piece[]): Piece[] {
  const whole: Piece[] = [];
  for (const piece of pieces) {
    const last = whole.at(-1);
    if (last && last.mark === piece.mark) last.end = piece.end;
    else whole.push(piece);
  }
  return whole;
}
