import type { Page } from "../text/page.js";
import { endsClause } from "./after.js";
import { cueOf, type Phrasing, type Surroundings } from "./phrasing.js";
import { type FoundCue, Role } from "./senses.js";

/** How far after a mention, and how far into the next sentence, a clause that refers back may start, in tokens. */
const FURTHEST = 48;
const INTO_NEXT_SENTENCE = 30;
/** Only a firm one may start further into the next sentence than this. */
const NEAR_START = 12;

/** How many unrelated words may stand between a plainly stated mention and a clause that takes it back. */
const MOST_WORDS = { reported: -1, plain: 2, firm: 5 };

/**
 * A later clause that refers back to a mention: "Her mother has diabetes, but the patient does not", "Gout was
 * considered; this was ruled out". An open matter waits for its answer. A plain statement does not, and any noun after
 * it may be what the clause refers to.
 */
export function echoAfter(
  page: Page,
  phrasing: Phrasing,
  to: number,
  { sentence }: Surroundings,
  isOpen: boolean,
): FoundCue | undefined {
  const { sentences, tokens } = page;
  const last = Math.min(tokens.count, sentence.to + INTO_NEXT_SENTENCE, to + FURTHEST);
  let limit = sentence.to;
  let words = 0;
  for (let i = to; i < last && (isOpen || words <= MOST_WORDS.firm); i++) {
    if (i === limit) {
      if (limit > sentence.to || page.layout.startsParagraph(i)) break;
      limit = sentences.endFrom(i + 1);
    }
    const item = phrasing.replyAt(i, limit);
    const { echo, strength } = item.sense;
    const far = i > sentence.to + NEAR_START && strength !== "firm";
    if (echo !== null && !far && (isOpen || words <= MOST_WORDS[strength])) {
      const clause = [item, ...phrasing.itemsOf(item.to, Math.min(limit, item.to + 4))];
      if (endsClause(clause, 0)) return cueOf(item, echo);
    }
    if (tokens.isWord(i) && !(item.roles & ~Role.verb)) words++;
  }
  return undefined;
}
