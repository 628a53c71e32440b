/** Decides which list a comma or a conjunction continues, and so which cues the next entry inherits. */
import { Act, Part, Trait } from "../match/lexicon.js";
import { isPolar, Mark, type Phrase, type Slot, type Word } from "./phrase.js";

/** What can be seen of an entry before it is parsed. */
export interface Entry {
  /** Its first word that is no modifier. */
  head: Word | undefined;
  /** The meaning of a cue that it opens with. */
  opens: string | null;
  /** It has a subject and then a verb. */
  isClause: boolean;
  plural: boolean;
  /** It is counted, graded, owned or has a status, unlike the bare nouns of a denied list. */
  described: boolean;
  /** It has a degree, which may be part of its name: "chronic kidney disease". */
  graded: boolean;
  /** Another entry follows it. */
  goesOn: boolean;
  /** This or a later entry follows an "or", which ties the list together. */
  closedByOr: boolean;
  /** A later entry has a negation of its own, so each covers one entry. */
  cueRepeats: boolean;
}

const FURTHEST = 90;

const bareEntry = (): Entry => ({
  head: undefined,
  opens: null,
  isClause: false,
  plural: false,
  described: false,
  graded: false,
  goesOn: false,
  closedByOr: false,
  cueRepeats: false,
});

/** An entry with no separator before it inherits only what reaches a whole list. */
export const RUN_ON: Entry = Object.assign(bareEntry(), { cueRepeats: true });

export const isSeparator = ({ part }: Word): boolean =>
  part === Mark.comma || part === Mark.slash || part === Part.and || part === Part.or || part === Part.versus;

const endsList = ({ part }: Word): boolean =>
  part === Part.contrast || part === Part.except || part === Mark.colon || part === Mark.dash || part === Mark.box;
const isLink = ({ part }: Word): boolean => part >= Part.preposition && part <= Part.such_as;
const opensClause = ({ part }: Word): boolean => part === Part.who || part === Part.that || part === Part.subordinate;

/** Looks ahead from the separator at `k`. */
export function entryAfter(words: readonly Word[], k: number, isTensed: (word: Word) => boolean): Entry {
  const entry = bareEntry();
  entry.closedByOr = words[k].part === Part.or;
  let own = true;
  let linked = false;
  let nested = false;
  let fresh = true;
  let brackets = 0;
  for (let n = k + 1; n < words.length && n < k + FURTHEST; n++) {
    const word = words[n];
    const { part, sense } = word;
    if (part === Mark.open) brackets++;
    else if (part === Mark.close && --brackets < 0) break;
    if (brackets > 0 || part === Mark.close || part === Mark.other) continue;
    if (endsList(word)) {
      entry.described ||= own && part === Mark.colon && entry.head?.kind !== "term";
      break;
    }
    if (isSeparator(word)) {
      if (part === Part.or && !(linked && words[n - 1].part !== Mark.comma && own)) entry.closedByOr = true;
      entry.goesOn = true;
      if (entry.closedByOr) break;
      own = linked = nested = false;
      fresh = true;
      continue;
    }
    const meaning = word.kind === "term" ? null : part === Part.not ? "negated" : sense.before;
    if (own) {
      if (
        !linked &&
        !nested &&
        part !== Part.modifier &&
        entry.head &&
        (sense.traits & Trait.status || (sense.after !== null && sense.before === null))
      )
        entry.described = true;
      if (!linked && (sense.traits & (Trait.possessive | Trait.lasting) || (word.kind === "number" && n === k + 1)))
        entry.described = true;
      if (!linked && sense.traits & Trait.severity) entry.graded = true;
      if (entry.head && !nested && isTensed(word)) {
        entry.isClause = entry.head.part === Part.noun || entry.head.part === Part.pronoun;
        entry.plural = (sense.acts & Act.plural) !== 0;
        break;
      }
      if (!entry.head && (part !== Part.modifier || meaning !== null)) {
        entry.head = word;
        // "Denies cough, any history of gout".
        entry.opens = meaning === "historical" && words[n - 1].sense.traits & Trait.addressee ? null : meaning;
        const next = words[n + 1];
        // ", having quit" and ", either a polyp or" start something new.
        if (
          words[k].part === Mark.comma &&
          (part === Part.auxiliary || (sense.traits & Trait.referring && sense.before === null))
        ) {
          entry.opens = "affirmed";
          break;
        }
        if (sense.traits & Trait.describing && (next === undefined || next.kind === "mark")) entry.described = true;
      }
    } else if (fresh && meaning !== null && meaning !== "historical") {
      entry.cueRepeats = meaning === "negated";
      break;
    } else if (!nested && !fresh && isTensed(word)) break;
    else if (fresh && (part === Part.pronoun || part === Part.auxiliary || part === Part.with)) break;
    if (part !== Part.modifier) fresh = false;
    linked ||= isLink(word);
    nested ||= opensClause(word);
  }
  return entry;
}

/** Whether nothing but a subject, a linking verb or a label stands before a cue, so that a bare list after it is its own. */
function opensList(cue: Phrase): boolean {
  if (cue.previous) return cue.joint?.part !== Mark.comma || !hasTerms(cue.previous);
  return cue.link !== "with" && cue.link !== "apposed" ? true : cue.parent?.kind !== "noun" || isPerson(cue.parent);
}

const isPerson = ({ traits }: Phrase): boolean =>
  (traits & (Trait.patient | Trait.male | Trait.female | Trait.relative)) !== 0;
/** An entry that came earlier in the same list and was itself a finding, as "today" or "on exam" is not. */
const hasTerms = (phrase: Phrase): boolean =>
  phrase.previous !== undefined ||
  phrase.kind !== "noun" ||
  !(phrase.traits & Trait.not_reason || phrase.link === "preposition");

/** Whether the cue or negated verb reaches the next entry. */
function covers(governor: Phrase, joint: Word, entry: Entry): boolean {
  const { cue, reach } = governor;
  if (!cue) return true;
  const tight = joint.part === Part.or || joint.part === Mark.slash || joint.part === Part.versus;
  if (cue.meaning === "other_person") {
    const isOneOfMany = governor.previous !== undefined && governor.joint?.part === Mark.comma;
    return (
      entry.opens !== "historical" &&
      !(entry.head && entry.head.sense.traits & Trait.patient) &&
      !(joint.part === Mark.comma && (isOneOfMany || isOwnRisk(governor)))
    );
  }
  if (cue.meaning === "passing")
    return joint.part !== Mark.comma || !(entry.isClause || entry.described || entry.graded || entry.opens !== null);
  if (!isPolar(governor)) return cue.meaning !== "not_taken" || !entry.isClause;
  if (cue.meaning === "hypothetical" && reach !== "phrase" && reach !== "word")
    return !entry.isClause || joint.part !== Mark.comma;
  if (entry.opens !== null && entry.opens !== "historical" && entry.opens !== "passing")
    return entry.opens === "uncertain" && cue.meaning === "uncertain";
  if (reach === "word") return tight;
  if (tight || entry.closedByOr) return true;
  if (entry.described || (entry.graded && !(reach === "list" && entry.goesOn))) return false;
  if (entry.opens === "historical" && !governor.object?.cue && !(governor.acts !== 0 && joint.part === Part.and))
    return false;
  if (reach === "phrase")
    return joint.part === Part.and && !governor.object?.next && governor.joint?.part !== Mark.comma;
  if (reach === "series")
    return (
      opensList(governor) && !entry.cueRepeats && !(joint.part === Part.and && isPerson(governor.parent ?? governor))
    );
  return true;
}

function isOwnRisk(phrase: Phrase): boolean {
  for (let above = phrase.parent; above; above = above.parent)
    if ((above.traits | (above.subject?.traits ?? 0)) & Trait.own_risks) return true;
  return false;
}

/** Whether the place where a phrase hangs holds a list, or only completes the phrase above. */
function holdsList({ parent, link }: Phrase, joint: Word, underDenial: boolean): boolean {
  if (!parent) return true;
  const loose = joint.part === Mark.comma;
  switch (link) {
    case "object":
      return (
        parent.kind === "cue" ||
        ((parent.subject?.traits ?? 0) & Trait.relative) !== 0 ||
        (parent.acts & Act.may) !== 0 ||
        !(underDenial && parent.link !== "root" && parent.link !== "clause" && !parent.cue)
      );
    case "of":
    case "preposition":
    case "with":
    case "cause":
      if (parent.kind === "cue") return link !== "preposition" || !loose;
      if (parent.kind === "verb")
        return !underDenial || (parent.cue !== undefined && (!loose || (parent.acts & Act.finding) !== 0));
      if (
        parent.traits & (Trait.relative | Trait.anyone) ||
        (link === "with" && isPerson(parent) && !(parent.traits & Trait.possessive)) ||
        (parent.traits & Trait.evidence && link !== "cause" && !(link === "preposition" && underDenial))
      )
        return true;
      if (parent.traits & Trait.institution && link !== "cause" && link !== "with") return true;
      return (
        !loose && (link === "cause" || (link === "with" && !underDenial) || (parent.traits & Trait.presupposing) !== 0)
      );
    case "apposed":
    case "clause":
    case "relative":
    case "adverbial":
      return false;
    default:
      return true;
  }
}

/** Where the entry after a separator hangs, given the phrase before the separator. */
export function slotOfEntry(last: Phrase, joint: Word, entry: Entry): Slot {
  let floor = last;
  let underDenial = false;
  let isExample = false;
  // The entry hangs above every cue that does not reach it, unless a nearer denial claims it with an "or".
  for (let phrase = last; phrase.parent && phrase.link !== "bracket"; phrase = phrase.parent) {
    const { parent } = phrase;
    isExample ||= phrase.link === "example" && !entry.described && !entry.graded && entry.opens === null;
    if (!parent.cue || (parent.cue.meaning === "passing" && phrase.kind === "verb")) continue;
    if (!isExample && !covers(parent, joint, entry)) {
      floor = parent;
      underDenial = false;
    } else if (parent.cue.meaning === "negated" || parent.cue.meaning === "hypothetical") {
      underDenial = true;
      if (entry.closedByOr || parent.reach !== "phrase") break;
    }
  }
  let sibling = floor;
  while (sibling.parent && !holdsList(sibling, joint, underDenial)) sibling = sibling.parent;
  return { parent: sibling.parent, link: sibling.link, by: sibling.by, previous: sibling, joint };
}
