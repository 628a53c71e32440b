import type { Page } from "../layout/page.js";
import { Act, Part, Trait } from "../match/lexicon.js";
import type { SetId } from "../match/types.js";
import { type Sentence, wordAt } from "../syntax/phrase.js";
import type { Range } from "../text/range.js";
import { GLUED } from "../text/tokens.js";

const SUPPORT_REACH = 8;

/**
 * Whether a word with several senses, such as "DM" or "depression", names a condition here. It does among other
 * conditions, or in a phrase that is shaped like a diagnosis; an unknown word that modifies it makes it something else.
 * `namedElsewhere` says that the note also names the condition in words that have one sense.
 */
export function isSupported(
  page: Page,
  sentence: Sentence,
  mention: Range,
  support: SetId,
  namedElsewhere: boolean,
): boolean {
  const { words } = sentence;
  const k = wordAt(sentence, mention.from);
  const { phrase } = words[k];
  if (!phrase || namedElsewhere || page.sets.beside(support, mention, page.sentences.near(mention, SUPPORT_REACH)))
    return true;
  const nearby = words.slice(Math.max(0, k - SUPPORT_REACH), k + SUPPORT_REACH + 1);
  const inCompany = nearby.some((word) => word !== words[k] && word.sense.traits & Trait.condition);
  const inList = page.sections.at(mention.from)?.type.conditions === true;
  const modifier = words[words[k - 1]?.kind === "mark" && page.tokens.gap[mention.from] === GLUED ? k - 2 : k - 1];
  const isModified =
    modifier?.phrase === phrase &&
    modifier.kind === "unknown" &&
    page.tokens.lengthOf(modifier.from) > 2 &&
    !/(ing|ed|s)$/i.test(page.tokens.slice(modifier.from, modifier.to));
  if (isModified)
    return inCompany || (inList && !words.some(({ part }) => part === Part.verb || part === Part.auxiliary));
  // "Depression of the lunate facet".
  const part = words[k + 1]?.part === Part.of ? words[words[k + 2]?.part === Part.modifier ? k + 3 : k + 2] : undefined;
  if (part?.kind === "unknown" && !page.numbers.singleAt(part.from)) return false;
  if (inCompany || inList) return true;
  // "The depression was elevated", "a shallow depression in the skull": a thing with a place, which is no diagnosis.
  const isThing =
    (words[phrase.first].sense.traits & Trait.article) !== 0 &&
    phrase.end === k + 1 &&
    !phrase.parent?.cue &&
    !(phrase.traits & (Trait.severity | Trait.lasting));
  const next = words[k + 1];
  const isPlaced =
    next !== undefined &&
    (next.part === Part.of || (next.sense.traits & Trait.place) !== 0) &&
    words[k + 2]?.kind !== "number";
  return !(isThing && isPlaced) || ((phrase.parent?.acts ?? 0) & Act.possessing) !== 0;
}
