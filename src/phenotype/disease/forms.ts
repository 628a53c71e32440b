/** Phenotypes that cover more than one thing: other phenotypes, several diseases, or an event that can come again. */
import type { NoteReader } from "../reader.js";
import { judgeTextual, type TextualVerdict, type WeighedMention } from "./textual.js";

/**
 * A phenotype's own mentions and those of one of its forms, in the note's order. To deny a form, as "no metastases" does,
 * says nothing of the whole. Where both have the same words, its own reading of them stands.
 */
export function withForms(own: WeighedMention[], ofForm: readonly WeighedMention[]): WeighedMention[] {
  const counts = ({ rule, aside }: WeighedMention): boolean => rule.basis === "stated" && aside === undefined;
  const taken = new Set(own.filter(counts).flatMap(({ from, to }) => [from, to - 1]));
  const added = ofForm.filter(
    (mention) => counts(mention) && mention.says !== "absent" && !taken.has(mention.from) && !taken.has(mention.to - 1),
  );
  return added.length > 0 ? [...own, ...added].sort((a, b) => a.from - b.from) : own;
}

/**
 * The textual label where a patient may have several. A denial withdraws only the same disease, and not an earlier event:
 * "MI in 2009. MI ruled out today". So too in a chart, where nothing but a correction retracts.
 */
export function judgeSeveral(all: readonly WeighedMention[], { asserter, page }: NoteReader): TextualVerdict {
  const whole = judgeTextual(all, asserter);
  if (whole.label !== "absent") return whole;
  const corrects = whole.by.some((denial) => asserter.isCorrected(denial));
  const diseaseOf = ({ rule, from, to }: WeighedMention): string =>
    rule.disease ?? page.tokens.slice(from, to).toLowerCase();
  const denied = new Set(whole.by.map(diseaseOf));
  const standing = all.filter(
    (mention) =>
      mention.says === "present" &&
      (!denied.has(diseaseOf(mention)) || (!corrects && mention.assertion.is("historical"))),
  );
  const rest = judgeTextual(whole.retracts ? standing : [], asserter);
  return rest.label === "present" ? { ...rest, conflict: true } : { ...whole, retracts: whole.retracts && corrects };
}
