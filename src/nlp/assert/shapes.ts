/** Questions about the shape of a phrase, which the walk of a scope asks on its way. */
import { Act, type Cue, cueAt, type Meaning, Part, Trait } from "../match/lexicon.js";
import { Mark, type Phrase, type Word } from "../syntax/phrase.js";

const LONGEST_NAME = 9;
const LINKING = Act.linking | Act.may | Act.can | Act.plural | Act.will | Act.believing;

/** Whether a phrase is a verb with no meaning of its own: "is", "may have been", "is thought to be". */
export function onlyLinks({ kind, acts, guessed }: Phrase): boolean {
  return kind === "verb" && !(acts & ~(LINKING | (acts & Act.linking ? Act.possessing : 0))) && !guessed;
}

/** "No known gout", "no evidence of known gout". */
export function isUnderCue({ link, parent }: Phrase): boolean {
  if (link === "of" && parent && parent.traits & Trait.evidence) return parent.parent?.cue !== undefined;
  return link === "object" && parent?.cue !== undefined;
}

/** What is said of a subject: by a cue, or by a verb with no object ("was not seen", "may be present"). */
export function saidOf({ predicate, verb, parent }: Phrase, words: readonly Word[]): Cue | undefined {
  if (!verb) return predicate;
  const { acts, cue, object } = verb;
  const isNotFound = cue !== undefined && acts & Act.finding && !object;
  // "… was looked for, and not found".
  if (predicate && !(isNotFound && cue.from >= predicate.to)) return predicate;
  const at = (meaning: Meaning): Cue => cueAt(cue ?? words[verb.first], meaning);
  if (cue) return isNotFound && !(acts & Act.handling) ? at("negated") : undefined;
  // With no owner, "Signs of gout include A and B" is a leaflet's sentence.
  if (
    parent?.cue?.meaning === "passing" &&
    parent.first === 0 &&
    acts & Act.linking &&
    object?.next &&
    !(acts & Act.finding)
  )
    return at("hypothetical");
  // "Gout can occur", "should gout occur".
  if (acts & Act.causing && (acts & Act.can || parent?.acts === Act.will)) return at("hypothetical");
  if (!(acts & Act.may)) return undefined;
  if (acts & Act.causing && !(acts & (Act.possessing | Act.linking) && object)) return at("hypothetical");
  return isOwnClaim(verb) ? at("uncertain") : undefined;
}

/** "Gout may be the cause" doubts the gout; "gout may be severe" does not. */
function isOwnClaim(verb: Phrase): boolean {
  return (
    (verb.acts & Act.explaining) !== 0 ||
    ((verb.acts & Act.linking) !== 0 &&
      ((verb.object?.traits ?? 0) & Trait.article) !== 0 &&
      !(verb.acts & Act.handling))
  );
}

/** The last word of a line such as "Asthma, Allergy and Sleep Services". */
function nameOfPlace(words: readonly Word[], phrase: Phrase): Word | undefined {
  const end = words[words.length - 1];
  const isName =
    words.length <= LONGEST_NAME &&
    phrase.link === "root" &&
    end.sense.traits & Trait.institution &&
    end.sense.compound === "hypothetical" &&
    words.every(({ part }) => part === Part.noun || part === Part.and || part === Mark.comma);
  return isName && end.phrase?.joint?.part === Part.and ? end : undefined;
}

/** The noun that the mention modifies, also where two share it: "diabetes and lipid screening". */
export function headAfter(words: readonly Word[], last: number, phrase: Phrase): Word | undefined {
  const own = words[words[last + 1]?.part === Mark.other ? last + 2 : last + 1];
  const end = words[phrase.end - 1];
  if (
    phrase.end - last <= 4 &&
    phrase.end > last + 2 &&
    end.sense.compound === "hypothetical" &&
    words
      .slice(last + 1, phrase.end)
      .every(({ kind, sense }) => kind !== "term" && kind !== "number" && !(sense.traits & Trait.referring))
  )
    return end;
  const name = nameOfPlace(words, phrase);
  if (name) return name;
  if (own && own.kind !== "mark" && own.part !== Part.and && own.part !== Part.or) return own;
  const { next } = phrase;
  if (
    next?.kind !== "noun" ||
    next.joint?.part === Mark.comma ||
    phrase.joint?.part === Mark.comma ||
    next.end - next.first !== 2
  )
    return undefined;
  return words[next.end - 1].sense.compound === "hypothetical" && words[next.first].part === Part.noun
    ? words[next.end - 1]
    : undefined;
}
