import { Act, Part, Trait } from "../match/lexicon.js";
import { hasVerb, headOf, hostOfVerb, subjectBefore } from "./clauses.js";
import { type Entry, entryAfter, slotOfEntry } from "./entries.js";
import { Mark, type Phrase, type Word } from "./phrase.js";
import { endsClause } from "./predicates.js";
import { ROOT, subjectOf, type Tree } from "./tree.js";

const LONGEST_INSERTION = 9;

export function readSeparator(tree: Tree, k: number, joint: Word): void {
  const { last, words, brackets } = tree;
  if (brackets.at(-1)?.comma === k) {
    tree.closeBracket();
    return;
  }
  const next = words[k + 1];
  if (
    !last ||
    !next ||
    (joint.part === Mark.comma && next.part >= Part.contrast && next.part <= Part.versus && next.part !== Part.that)
  )
    return;
  // "Prior or current gout", "mild, chronic gout": modifiers are joined, and still wait for their noun.
  if (
    tree.lead >= 0 &&
    words[k - 1].part === Part.modifier &&
    joint.part !== Mark.comma &&
    !(words[k - 1].sense.traits & Trait.status) &&
    !(next.sense.traits & Trait.article) &&
    next.part !== Part.pronoun
  )
    return;
  const close = joint.part === Mark.comma ? endOfInsertion(tree, k) : -1;
  if (close > 0) {
    tree.openBracket(joint, close);
    return;
  }
  tree.entry++;
  tree.open = false;
  tree.lead = -1;
  if (tree.slot && !tree.slot.joint && tree.slot.link !== "value" && joint.part !== Mark.comma && tree.slot.parent)
    return;
  const entry = entryAfter(words, k, tree.forms.isPredicate);
  const { head } = entry;
  const isVerb =
    head !== undefined &&
    head.sense.before === null &&
    tree.forms.isFinite(head) &&
    !(tree.forms.isBare(head) && !(hostOfVerb(last, false).acts & Act.doing)) &&
    !(head.sense.after !== null && endsClause(words, words.indexOf(head, k)));
  const denied = last.kind === "verb" ? last : last.link === "object" ? last.parent : undefined;
  // "Does not drink, use tobacco or gamble": a noun such as "use" is a verb where it has an object.
  const takesObject =
    head !== undefined &&
    head === next &&
    head.to === head.from + 1 &&
    head.sense.traits & Trait.evidence &&
    words[k + 2]?.part === Part.noun;
  const sharesVerb =
    denied?.kind === "verb" &&
    denied.cue !== undefined &&
    denied.acts & Act.doing &&
    !(denied.acts & Act.possessing) &&
    (takesObject || (denied === last && head?.kind === "unknown"));
  if (sharesVerb && head) head.part = Part.verb;
  if (
    (isVerb && !isParticiple(tree, head, k, entry)) ||
    sharesVerb ||
    (head && head.sense.before !== null && head.sense.acts !== 0)
  ) {
    const host = hostOfVerb(last, joint.part === Mark.comma);
    tree.subject = subjectOf(host);
    const { parent, link, by } = host.kind === "verb" ? host : ROOT;
    tree.slot = { parent, link, by, previous: host, joint };
  } else if (startsClause(entry, joint, last)) {
    const host = joint.part === Mark.comma ? undefined : hostOfVerb(last, false);
    const { parent, link, by } = host && host.link !== "root" && host.parent?.reach === "clause" ? host : ROOT;
    tree.slot = { parent, link, by, previous: undefined, joint };
  } else tree.slot = slotOfEntry(last, joint, entry);
}

/** "No fever, treated hypertension or gout": a participle before a noun, in a list that goes on. */
function isParticiple(tree: Tree, head: Word, k: number, entry: Entry): boolean {
  return (
    tree.forms.isPast(head) &&
    head.part === Part.verb &&
    entry.closedByOr &&
    !hasVerb(tree.last ?? (head.phrase as Phrase)) &&
    tree.words[k + 2]?.part === Part.noun
  );
}

function startsClause({ head, isClause, plural, closedByOr }: Entry, joint: Word, last: Phrase): boolean {
  if (head?.part === Part.pronoun) return true;
  if (!isClause || !head) return false;
  if (head.sense.traits & Trait.patient) return true;
  if (joint.part === Part.or || joint.part === Mark.slash || joint.part === Part.versus) return false;
  if (hasVerb(last)) return true;
  return joint.part === Mark.comma && !plural && !closedByOr && subjectBefore(last) === headOf(last);
}

/** If the comma at `k` interrupts a cue or a verb that still waits for its object, the comma that ends the interruption. */
function endOfInsertion(tree: Tree, k: number): number {
  const { last, words, slot } = tree;
  const next = words[k + 1];
  const waits =
    last !== undefined &&
    (slot
      ? slot.link === "clause"
      : last.kind !== "noun"
        ? !last.predicate && !(last.acts & Act.using) && words[last.end - 1].part !== Part.verb
        : (last.traits & Trait.evidence) !== 0 ||
          (!last.verb && !hasVerb(last) && (next.sense.traits & Trait.grounds) !== 0));
  if (
    !waits ||
    next.kind === "term" ||
    (next.kind === "unknown" && last?.kind !== "noun") ||
    next.sense.before !== null
  )
    return -1;
  for (let n = k + 2; n < k + LONGEST_INSERTION && n < words.length - 1; n++) {
    if (words[n].part !== Mark.comma) continue;
    return last?.kind === "noun" &&
      !slot &&
      words[n + 1].part !== Part.of &&
      words[n + 1].part !== Part.auxiliary &&
      words[n + 1].sense.acts === 0
      ? -1
      : n;
  }
  return -1;
}
