/** Finds a verb's subject, and the phrase that a clause or a predicate belongs to. */
import { Act, Part, Trait } from "../match/lexicon.js";
import type { Phrase } from "./phrase.js";
import { Mark } from "./phrase.js";

const completes = ({ link }: Phrase): boolean =>
  link === "of" ||
  link === "preposition" ||
  link === "with" ||
  link === "cause" ||
  link === "example" ||
  link === "apposed";

/** The noun of which a phrase is only a part: "evidence" in "evidence of gout on the film". */
export function headOf(phrase: Phrase): Phrase {
  let head = phrase;
  while (head.parent?.kind === "noun" && completes(head)) head = head.parent;
  return head;
}

/** The noun that a "such as" gives examples of. A cause is a matter of its own. */
export function exemplified(phrase: Phrase): Phrase {
  let head = phrase;
  while (
    head.parent?.kind === "noun" &&
    completes(head) &&
    head.link !== "cause" &&
    !(head.link === "with" && head.traits & Trait.evidence)
  )
    head = head.parent;
  return head;
}

/** The subject of a verb that follows this noun. A relative clause or a "with" phrase may stand between. */
export function subjectBefore(noun: Phrase): Phrase {
  // "Since his mother was admitted", "until gout is excluded".
  for (let phrase = noun; phrase.parent && completes(phrase); phrase = phrase.parent)
    if (
      phrase.by &&
      phrase.by.sense.traits & Trait.conjunction &&
      (phrase.traits & (Trait.relative | Trait.patient) || phrase.by.sense.traits & Trait.awaiting)
    )
      return phrase;
  if (noun.link === "apposed" && noun.traits & (Trait.relative | Trait.patient)) return noun;
  let subject = headOf(noun);
  for (let phrase = subject; phrase.parent; phrase = phrase.parent) {
    const { parent, link } = phrase;
    const opensClause =
      parent.kind === "cue"
        ? parent.reach === "clause" || (parent.acts & Act.believing) !== 0
        : (parent.acts & (Act.believing | Act.reporting)) !== 0;
    if (
      link === "bracket" ||
      link === "value" ||
      ((link === "adverbial" || (link === "relative" && phrase.traits & Trait.relative)) && phrase.kind === "noun") ||
      link === "clause" ||
      opensClause
    )
      break;
    if (parent.kind === "noun" && !parent.verb) subject = parent;
  }
  return subject;
}

/** The verb, cue or noun that a "that" or a pronoun completes: "told by a doctor that", "no evidence that". */
export function hostOfClause(last: Phrase): Phrase | undefined {
  for (let phrase: Phrase | undefined = last; phrase; phrase = phrase.parent) {
    if (
      phrase.kind === "cue" ||
      phrase.acts & (Act.believing | Act.reporting | Act.finding) ||
      phrase.traits & Trait.evidence
    )
      return phrase;
    if (phrase.kind === "verb") return phrase === last ? phrase : undefined;
    if (!completes(phrase) && phrase.link !== "object") return undefined;
  }
  return undefined;
}

/** The verb whose subject a verb after a comma or an "and" shares. A comma closes any relative clause on the way. */
export function hostOfVerb(last: Phrase, afterComma: boolean): Phrase {
  let host = last;
  let verb: Phrase | undefined;
  for (let phrase: Phrase | undefined = last; phrase; phrase = phrase.link === "bracket" ? undefined : phrase.parent) {
    host = phrase;
    if (
      phrase.kind === "noun" &&
      !phrase.verb &&
      !phrase.previous?.verb &&
      (phrase.link === "adverbial" || phrase.link === "clause")
    )
      break;
    if (phrase.kind !== "verb" || !(phrase.subject || phrase.link === "root" || (!afterComma && phrase === last)))
      continue;
    const isInner = phrase.link === "relative" || phrase.link === "adverbial";
    if (!(afterComma && isInner)) verb ??= phrase;
    if (verb) return verb;
  }
  while (host.kind === "noun" && host.previous && !(host.traits & (Trait.patient | Trait.relative)))
    host = host.previous;
  return host;
}

/** Whether the clause that a phrase is in has had its verb. */
export function hasVerb(last: Phrase): boolean {
  for (let phrase: Phrase | undefined = last; phrase; phrase = phrase.parent) {
    if (
      phrase.kind === "verb"
        ? (phrase.link !== "relative" && phrase.link !== "object") ||
          (phrase.subject?.verb === phrase && phrase.link !== "relative")
        : phrase.kind === "cue" && phrase.acts !== 0
    )
      return true;
    if (phrase.link === "clause" || phrase.link === "bracket" || phrase.link === "value") return false;
  }
  return false;
}

/** The entries that share what is said of the last one: all before a plural verb, else those that a conjunction ties to it. */
export function sharers(last: Phrase, plural: boolean): Phrase[] {
  const entries = [last];
  let tied = plural;
  for (
    let entry = last;
    entry.previous?.kind === "noun" &&
    (!entry.previous.verb || entry.previous.verb === last.verb) &&
    !entry.previous.predicate;
    entry = entry.previous
  ) {
    if (entry.joint?.part === Mark.comma && !tied) break;
    tied ||= entry.joint?.part === Part.or || entry.joint?.part === Part.and;
    entries.push(entry.previous);
  }
  return entries;
}
