import type { Cue, Evidence } from "../core/result.js";
import type { Assertion } from "../nlp/assert/assertion.js";
import type { Page } from "../nlp/layout/page.js";
import { isContextKind } from "../nlp/match/lexicon.js";
import type { Range } from "../nlp/text/range.js";

/** Collects the evidence of one note, turning token positions into spans of its text. */
export class EvidenceList {
  private readonly items: Evidence[] = [];

  constructor(private readonly page: Page) {}

  add(task: string, { from, to }: Range, rule: string, assertion?: Assertion, reason?: string): Evidence {
    const { tokens, sections } = this.page;
    const evidence: Evidence = {
      task,
      start: tokens.start[from],
      end: tokens.end[to - 1],
      text: tokens.slice(from, to),
      section: sections.at(from)?.type.name ?? null,
      rule,
      used: reason === undefined,
      context: assertion ? this.cuesOf(assertion) : [],
    };
    if (reason !== undefined) evidence.reason = reason;
    this.items.push(evidence);
    return evidence;
  }

  inOrder(): Evidence[] {
    return this.items.sort((a, b) => a.start - b.start);
  }

  private cuesOf(assertion: Assertion): Cue[] {
    const { tokens } = this.page;
    const cues: Cue[] = [];
    for (const { meaning, from, to } of assertion.cues) {
      if (!isContextKind(meaning) || cues.some(({ kind }) => kind === meaning)) continue;
      cues.push({ kind: meaning, start: tokens.start[from], end: tokens.end[to - 1], text: tokens.slice(from, to) });
    }
    return cues;
  }
}
