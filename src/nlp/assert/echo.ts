/** A later clause may refer back to a mention: "…, but she does not", "This was ruled out", "entered in error". */
import type { Page } from "../layout/page.js";
import { Act, type Cue, cueAt, Part, Trait } from "../match/lexicon.js";
import type { Phrase, Sentence } from "../syntax/phrase.js";
import type { Syntax } from "../syntax/syntax.js";
import { Assertion, Doubt, isPolarity } from "./assertion.js";
import { Scope } from "./scope.js";

const LONGEST_ECHO = 24;

/**
 * The cue of the clause that refers back to the mention ending at word `last`. A mention that the note has left open
 * (a doubt, a question, a relative's) is still the topic some words later; a plain one only until the next noun.
 */
export function echoAfter(
  page: Page,
  syntax: Syntax,
  sentence: Sentence,
  last: number,
  isOpen: boolean,
): Cue | undefined {
  const own = sentence.words[last].phrase;
  if (!own) return undefined;
  const found = echoIn(page, sentence, last + 1, own, isOpen);
  if (found !== undefined) return found ?? undefined;
  const { to } = sentence;
  if (to >= page.tokens.count || page.breaks.startsParagraph(to) || !mayReferBack(page, to, isOpen)) return undefined;
  return echoIn(page, syntax.at(to), 0, undefined, isOpen) ?? undefined;
}

/** Spares the parser a sentence that has no word which could refer back. */
function mayReferBack({ lexicon, sentences }: Page, from: number, isOpen: boolean): boolean {
  const { to } = sentences.at(from);
  for (let i = from; i < Math.min(to, from + (isOpen ? LONGEST_ECHO : 6)); i++) {
    const sense = lexicon.longest(i, to)?.value;
    if (
      sense &&
      (sense.echo !== null ||
        sense.traits & Trait.referring ||
        (isOpen && (sense.part === Part.not || sense.before === "negated")))
    )
      return true;
  }
  return false;
}

/** Null where another topic comes first. */
function echoIn(
  { lexicon }: Page,
  sentence: Sentence,
  first: number,
  own: Phrase | undefined,
  isOpen: boolean,
): Cue | null | undefined {
  const { words } = sentence;
  for (let k = first; k < words.length && k < first + LONGEST_ECHO * (isOpen ? 2 : 1); k++) {
    const word = words[k];
    const { phrase } = word;
    if (!phrase || (phrase === own && k < own.end)) continue;
    if ((word.kind === "term" && !isOpen) || answersOther(phrase, own)) return null;
    for (let n = lexicon.matchAll(word.from, sentence.to) - 1; n >= 0; n--) {
      const { echo, strength } = lexicon.foundValue[n];
      const isOfIt = echo === "uncertain" && k > 0 && words[k - 1].sense.traits & Trait.referring;
      if (echo !== null && (isOpen || isOfIt || strength === "firm"))
        return cueAt({ from: word.from, to: lexicon.foundEnd[n] }, echo, strength);
    }
    if (k !== phrase.end - 1) continue;
    if (phrase.kind === "noun" && !refersBack(sentence, phrase)) {
      const isPerson = phrase.traits & (Trait.patient | Trait.male | Trait.female) || word.part === Part.pronoun;
      if (
        !isOpen &&
        !isPerson &&
        !(phrase.traits & (Trait.test | Trait.evidence)) &&
        (phrase.joint !== undefined || phrase.link === "object" || phrase.link === "root")
      )
        return null;
      continue;
    }
    const cue = phrase.kind === "noun" ? said(sentence, k) : elided(sentence, phrase, own);
    if (
      cue &&
      (isOpen ||
        cue.strength === "firm" ||
        (cue.meaning === "negated" &&
          (phrase.link === "relative" || (phrase.kind === "cue" && phrase.parent?.link === "relative"))))
    )
      return cue;
  }
  return undefined;
}

/** The "none" of "Allergies: none" belongs to its own label. */
function answersOther({ link, parent }: Phrase, own: Phrase | undefined): boolean {
  return (
    link === "value" &&
    parent?.kind === "noun" &&
    parent !== own &&
    !(parent.traits & (Trait.referring | Trait.patient | Trait.test | Trait.correction))
  );
}

function refersBack({ words }: Sentence, noun: Phrase): boolean {
  if (!(noun.traits & Trait.referring)) return false;
  for (let k = noun.first; k < noun.end; k++)
    if (words[k].kind !== "known" || words[k].sense.traits & (Trait.test | Trait.relative)) return false;
  return true;
}

/** What the sentence says of an "it" or a "both", as if it were the mention. */
function said(sentence: Sentence, k: number): Cue | undefined {
  const assertion = new Assertion(undefined);
  const phrase = sentence.words[k].phrase;
  const { before } = sentence.words[k].sense;
  new Scope(assertion, sentence).fromWords(k, k, false);
  const cue = assertion.cue("negated") ?? assertion.cues.find(isPolarity);
  // "This may be a side effect" is about something else; "this was ruled out" and "he may have it" are not.
  const isAboutIt =
    phrase?.link === "object"
      ? !phrase.verb
      : cue === phrase?.predicate || (phrase?.verb?.cue !== undefined && !phrase.verb.object);
  if (cue)
    return !isAboutIt ||
      cue.meaning === "hypothetical" ||
      assertion.doubts & Doubt.far_cue ||
      ((phrase?.verb?.acts ?? 0) | (phrase?.parent?.acts ?? 0)) & Act.handling
      ? undefined
      : cue;
  const verb = phrase?.link === "object" ? phrase.parent : undefined;
  if (before === "negated" || (phrase && sentence.words[k].sense.answer === "negated"))
    return cueAt(sentence.words[k], "negated");
  const affirms =
    verb?.kind === "verb" &&
    verb.acts & (Act.possessing | Act.finding) &&
    !(verb.acts & (Act.handling | Act.believing | Act.will)) &&
    !((verb.subject?.traits ?? 0) & Trait.relative);
  return affirms ? cueAt(sentence.words[verb.end - 1], "affirmed") : undefined;
}

/** A verb or a denial whose object is left out: "but she does not", "which he denies", "which was ruled out". */
function elided({ words }: Sentence, phrase: Phrase, own: Phrase | undefined): Cue | undefined {
  const next = words[phrase.end];
  // "… and found neither".
  if (phrase.kind === "cue" && phrase.traits & Trait.referring && !phrase.object) return phrase.cue;
  const isRelative =
    phrase.link === "relative" || phrase.subject?.link === "relative" || phrase.parent?.link === "relative";
  if (phrase.predicate)
    return isRelative && (phrase.predicate.strength === "firm" || !next || next.kind === "mark")
      ? phrase.predicate
      : undefined;
  if (
    phrase.object ||
    (next &&
      next.kind !== "mark" &&
      next.part !== Part.and &&
      next.part !== Part.contrast &&
      !(next.sense.traits & Trait.not_reason))
  )
    return undefined;
  const subject = phrase.subject ?? (phrase.link === "apposed" ? phrase.parent : undefined);
  if (!subject || (subject === own && !isRelative) || subject.traits & Trait.relative) return undefined;
  const isPerson = subject.traits & (Trait.patient | Trait.male | Trait.female);
  if (phrase.kind === "cue") return isPerson && phrase.cue?.meaning === "negated" ? phrase.cue : undefined;
  const bare = phrase.acts !== 0 && (words[phrase.end - 1].part !== Part.verb || (phrase.acts & Act.finding) !== 0);
  if (!bare || !(isPerson || subject.traits & Trait.referring)) return undefined;
  if (phrase.cue) return { ...phrase.cue, to: words[phrase.end - 1].to, strength: isRelative ? "firm" : "plain" };
  return isPerson && words[phrase.end - 1].part === Part.auxiliary && (!next || next.part !== Part.contrast)
    ? cueAt(words[phrase.end - 1], "affirmed")
    : undefined;
}
