/** Cues that follow what they speak of: "gout was ruled out", "gout (suspected)", "gout, unlikely". */
import { Act, type Cue, cueAt, Part, Trait } from "../match/lexicon.js";
import { headOf, sharers } from "./clauses.js";
import type { Phrase, Slot } from "./phrase.js";
import { Mark, type Word } from "./phrase.js";

/**
 * Whether the word at `k` ends its clause. If it has an object of its own it speaks of that: "hypertension, likely due
 * to pain", "asthma, ruled out for infarction".
 */
export function endsClause(words: readonly Word[], k: number): boolean {
  let n = k + 1;
  while (words[n]?.part === Part.modifier && words[n].sense.traits & Trait.not_reason) n++;
  // "… was excluded angiographically."
  if (
    words[k].sense.after !== "uncertain" &&
    words[n]?.part === Part.modifier &&
    words[n].sense.traits === 0 &&
    (words[n + 1]?.kind ?? "mark") === "mark" &&
    words[n + 1]?.part !== Mark.slash &&
    words[n + 1]?.to !== words[n + 2]?.from
  )
    n++;
  const next = words[n];
  if (
    next === undefined ||
    next.sense.traits & Trait.grounds ||
    (next.sense.traits & Trait.not_reason && next.part !== Part.noun)
  )
    return true;
  if (next.kind === "mark")
    return (
      next.part !== Mark.slash &&
      next.part !== Mark.colon &&
      !(next.part === Mark.other && words[n + 1]?.kind === "term")
    );
  if (next.part === Part.cause || next.part === Part.to || next.sense.traits & Trait.purpose) return false;
  return (
    next.part === Part.preposition ||
    next.part === Part.with ||
    (next.part >= Part.except && next.part <= Part.contrast) ||
    next.part === Part.and
  );
}

/** "Not excluded" leaves a doubt; "not present" and "not likely" deny. */
function negated(cue: Cue, not: Cue): Cue {
  const meaning =
    cue.meaning === "negated"
      ? cue.strength === "firm"
        ? "uncertain"
        : "affirmed"
      : cue.meaning === "hypothetical"
        ? cue.meaning
        : "negated";
  return { from: not.from, to: cue.to, meaning, strength: "plain" };
}

/** Attaches the word at `k` to the phrases that it is said of. False if it speaks of none before it. */
export function predicate(
  words: readonly Word[],
  k: number,
  last: Phrase | undefined,
  slot: Slot | undefined,
): boolean {
  const word = words[k];
  const { after, before, strength, acts } = word.sense;
  if (!last || after === null || (last.kind === "cue" && !slot)) return false;
  // A cue with a verb of its own is said of its subject, whatever follows: "… seems the likeliest cause".
  const complete = endsClause(words, k) || (before === null && (acts & Act.linking) !== 0);
  let cue = cueAt(word, after, strength);
  let subject = last;
  if (last.kind === "verb" && (!slot || slot.previous === last)) {
    if (!complete && (before !== null || words[k + 1].part === Part.cause)) return false;
    if (word.sense.traits & Trait.evidence && !(last.acts & Act.linking)) return false;
    if (last.cue && !slot) cue = negated(cue, last.cue);
    else if (
      (last.acts & (Act.will | Act.may) && strength === "firm" && after === "negated") ||
      (last.acts & Act.may && after === "affirmed")
    )
      cue = { ...cue, meaning: "uncertain", strength: "plain" };
    if (!last.subject) return false;
    last.predicate = cue;
    subject = last.subject;
  } else if (
    !complete &&
    (before !== null || slot || words[k + 1].part <= Part.modifier || words[k + 1].part === Part.cause)
  )
    return false;
  else if (slot && !(slot.joint || slot.link === "bracket" || slot.link === "value" || slot.link === "root"))
    return false;
  else if (slot?.previous?.kind === "verb" && slot.previous.subject) subject = slot.previous.subject;
  else if (last.kind !== "noun") return false;
  else if (slot && slot.joint?.part !== Mark.comma && slot.link === "root") subject = subjectAbove(last);
  else if (last.link !== "cause" && last.link !== "with") headOf(last).predicate = cue;
  const plural = ((acts | (last.kind === "verb" ? last.acts : 0)) & Act.plural) !== 0;
  for (const entry of slot && !plural ? [subject] : sharers(subject, plural)) entry.predicate = cue;
  return true;
}

/** "Gout was looked for twice, but excluded". */
function subjectAbove(last: Phrase): Phrase {
  for (let phrase: Phrase | undefined = last; phrase; phrase = phrase.parent)
    if (phrase.subject && !(phrase.subject.traits & (Trait.patient | Trait.male | Trait.female))) return phrase.subject;
  return last;
}
