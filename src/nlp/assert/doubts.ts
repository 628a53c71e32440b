import type { Page } from "../layout/page.js";
import { Part, Trait } from "../match/lexicon.js";
import type { Sentence } from "../syntax/phrase.js";
import { Mark } from "../syntax/phrase.js";
import { type Assertion, Doubt } from "./assertion.js";

/** How many words from a mention an unused cue still casts doubt on it. */
const REACH = 10;

/** What stands around a mention, from its word `first` to its word `last`, and was not accounted for. */
export function doubtsAbout(page: Page, assertion: Assertion, sentence: Sentence, first: number, last: number): number {
  const { words } = sentence;
  const own = words[last].phrase;
  let doubts = 0;
  for (let k = Math.max(0, first - REACH); k < Math.min(words.length, last + REACH); k++) {
    const { sense, part, from, kind, entry } = words[k];
    if ((k >= first && k <= last) || kind === "term" || kind === "unknown" || kind === "number") continue;
    if (assertion.cues.some((cue) => from >= cue.from && from < cue.to)) continue;
    const meaning =
      part === Part.not ? "negated" : k < first ? (sense.before ?? sense.after) : (sense.after ?? sense.answer);
    if (meaning === "negated" && !assertion.is("negated")) doubts |= Doubt.loose_negation;
    else if ((meaning === "uncertain" || meaning === "hypothetical") && !assertion.is(meaning))
      doubts |= Doubt.loose_hedge;
    if (sense.traits & Trait.relative && !assertion.is("other_person")) doubts |= Doubt.loose_person;
    if (sense.traits & Trait.addressee && part === Part.pronoun) doubts |= Doubt.advice;
    if (
      !assertion.answered &&
      (part === Mark.box ||
        (k > last && entry === words[last].entry && (part === Mark.colon || page.tokens.initial(from) === "?")))
    )
      doubts |= Doubt.unread_form;
  }
  if (!own || assertion.answered) return doubts;
  const isUnknown = (k: number): boolean => k >= 0 && words[k]?.kind === "unknown";
  const governor = own.parent;
  const besideUnknown = isUnknown(first - 1) && isUnknown(last + 1);
  if (
    besideUnknown ||
    governor?.guessed ||
    (governor?.kind === "noun" && own.link !== "value" && isUnknown(governor.end - 1) && !assertion.granted)
  )
    doubts |= Doubt.unknown_words;
  for (let phrase = own.parent; phrase; phrase = phrase.parent) {
    if (!phrase.subject) continue;
    if (isUnknown(phrase.subject.end - 1) && !assertion.namesPatient) doubts |= Doubt.unknown_subject;
    break;
  }
  return doubts;
}
