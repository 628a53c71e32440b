import type { Cue, Evidence } from "../core/result.js";
import { type Context, isContextKind } from "../nlp/assert/context.js";
import type { Page } from "../nlp/text/page.js";
import type { Range } from "../nlp/text/sentences.js";

/** Collects the evidence of one note, turning token positions into spans of its text. */
export class EvidenceList {
  private readonly items: Evidence[] = [];

  constructor(private readonly page: Page) {}

  add(task: string, { from, to }: Range, rule: string, context?: Context, reason?: string): void {
    const { tokens, sections } = this.page;
    const evidence: Evidence = {
      task,
      start: tokens.start[from],
      end: tokens.end[to - 1],
      text: tokens.slice(from, to),
      section: (context ? context.section : sections.at(from))?.type.name ?? null,
      rule,
      used: reason === undefined,
      context: context ? this.cuesOf(context) : [],
    };
    if (reason !== undefined) evidence.reason = reason;
    this.items.push(evidence);
  }

  inOrder(): Evidence[] {
    return this.items.sort((a, b) => a.start - b.start);
  }

  private cuesOf(context: Context): Cue[] {
    const { tokens } = this.page;
    const cues: Cue[] = [];
    for (const { meaning, from, to } of context.cues) {
      if (!isContextKind(meaning) || cues.some(({ kind }) => kind === meaning)) continue;
      cues.push({ kind: meaning, start: tokens.start[from], end: tokens.end[to - 1], text: tokens.slice(from, to) });
    }
    return cues;
  }
}
