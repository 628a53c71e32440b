import { Act, Part, Trait } from "../match/lexicon.js";
import { exemplified, headOf, hostOfClause, hostOfVerb } from "./clauses.js";
import { readNoun } from "./heads.js";
import { type Link, Mark, type Phrase, type Slot, type Word } from "./phrase.js";
import { PEOPLE, ROOT, subjectOf, type Tree } from "./tree.js";

const LINKS: Record<number, Link> = {
  [Part.preposition]: "preposition",
  [Part.to]: "preposition",
  [Part.of]: "of",
  [Part.with]: "with",
  [Part.cause]: "cause",
  [Part.such_as]: "example",
  [Part.except]: "except",
};

export function readLink(tree: Tree, k: number, word: Word): void {
  const { last, slot, words } = tree;
  const { part } = word;
  const next = words[k + 1];
  if (part === Part.contrast) {
    tree.subject = last && subjectOf(hostOfVerb(last, true));
    tree.slot = ROOT;
    tree.open = false;
    tree.lead = -1;
    tree.entry++;
  } else if (part === Part.subordinate) {
    tree.hangFrom(last, "adverbial", word);
    tree.entry++;
  } else if (part === Part.who || part === Part.that) readRelative(tree, k, word);
  else if (
    part === Part.to &&
    next &&
    (next.part === Part.verb || next.part === Part.auxiliary || (next.sense.before !== null && next.sense.acts !== 0))
  ) {
    if (last?.kind === "noun" && !slot)
      tree.hangFrom(
        headOf(last),
        headOf(last).link === "object" && (headOf(last).parent?.acts ?? 0) & (Act.finding | Act.believing)
          ? "clause"
          : "relative",
        word,
      );
  } else if (part === Part.of && (slot || last?.kind !== "noun" || tree.lead >= 0)) tree.open = false;
  else if (slot?.joint && slot.previous) {
    // "Negative for asthma and for gout" repeats a link; "no pain at rest or with exertion" adds one.
    if (!repeatsLink(tree, word, slot))
      tree.hangFrom(
        part === Part.with && slot.joint.part === Mark.comma
          ? nounAtRoot(slot.previous)
          : part === Part.such_as
            ? exemplified(last ?? slot.previous)
            : part === Part.cause
              ? headOf(last ?? slot.previous)
              : slot.previous,
        LINKS[part],
        word,
      );
  } else if (slot && (slot.link === "value" || slot.link === "bracket" || !slot.parent) && last && slot !== ROOT)
    tree.hangFrom(last, LINKS[part], word);
  else if (!slot || slot === ROOT) {
    if (part === Part.with || part === Part.except) tree.entry++;
    tree.hangFrom(slot ? undefined : last && hostOfLink(tree, last, part), LINKS[part], word);
  }
}

/** "Evidence on any film of gout"; "no illnesses in childhood, such as asthma". */
function hostOfLink(_tree: Tree, last: Phrase, part: number): Phrase {
  if (part === Part.such_as) return exemplified(last);
  return part === Part.of && last.link === "preposition" && (last.parent?.traits ?? 0) & Trait.evidence
    ? (last.parent ?? last)
    : last;
}

function repeatsLink(tree: Tree, word: Word, { parent, by }: Slot): boolean {
  const { tokens } = tree.page;
  const earlier = by ?? (parent && tree.words[parent.end - 1]);
  return earlier !== undefined && tokens.word[earlier.to - 1] === tokens.word[word.from];
}

function readRelative(tree: Tree, k: number, word: Word): void {
  const { last, words } = tree;
  const next = words[k + 1];
  if (
    next?.kind === "unknown" &&
    last?.kind === "noun" &&
    !(last.traits & Trait.evidence) &&
    last.parent?.kind === "cue" &&
    (tree.forms.isPresent(next) || tree.forms.isPast(next))
  )
    next.part = Part.verb;
  const hasOwnSubject =
    next !== undefined && next.part !== Part.verb && next.part !== Part.auxiliary && next.sense.acts === 0;
  if (word.part === Part.that && (!last || tree.slot || !next || next.kind === "mark")) {
    word.part = Part.noun;
    readNoun(tree, k, word);
    return;
  }
  const host = last && word.part === Part.that && hasOwnSubject ? hostOfClause(last) : undefined;
  const isPart = k > 0 && words[k - 1].part === Part.of;
  const group = isPart ? tree.phrases.findLast(({ traits }) => traits & Trait.relative) : undefined;
  const antecedent = group ?? (last && word.sense.traits & Trait.place ? personIn(last) : last);
  tree.hangFrom(host ?? antecedent, host ? "clause" : "relative", word);
  if (!host) tree.entry++;
  tree.subject = host || hasOwnSubject ? undefined : antecedent;
}

export function readMark(tree: Tree, k: number, word: Word): void {
  const { last, slot } = tree;
  switch (word.part) {
    case Mark.open:
      tree.openBracket(word, -1);
      break;
    case Mark.close:
      tree.closeBracket();
      break;
    case Mark.colon:
    case Mark.dash:
      if (word.part === Mark.dash) tree.entry++;
      // A cue or a link that still waits for its object takes all of the list that follows.
      if (
        last?.kind === "cue" &&
        !slot &&
        last.reach !== "clause" &&
        last.reach !== "enumeration" &&
        (word.part === Mark.colon || last.acts !== 0)
      )
        last.reach = "list";
      else if (!(slot && !slot.joint) && !(last?.kind === "verb" && word.part === Mark.colon && !last.guessed))
        tree.hangFrom(last, "value", word);
      tree.open = false;
      break;
    case Mark.box:
      tree.slot = { parent: labelOfBoxes(tree, k), link: "value", by: word };
      tree.open = false;
      tree.lead = -1;
      tree.entry++;
  }
}

/** The options after "Family history:" all hang from that label. */
function labelOfBoxes(tree: Tree, k: number): Phrase | undefined {
  const first = tree.words.findIndex(({ part }) => part === Mark.box);
  return first > 0 && first <= k ? tree.words[first - 1].phrase : undefined;
}

/** What a ", with" goes back to: the noun that the clause started with, if it started with one. */
function nounAtRoot(phrase: Phrase): Phrase | undefined {
  let root = phrase;
  while (root.parent && root.link !== "bracket" && root.link !== "value") root = root.parent;
  return root.kind === "noun" ? root : root.subject;
}

/** The person that a "who" refers to: "a brother in Ohio who". */
function personIn(last: Phrase): Phrase {
  for (let phrase: Phrase | undefined = last; phrase; phrase = phrase.parent)
    if (
      phrase.kind === "noun" &&
      phrase.traits & PEOPLE &&
      !(phrase.traits & Trait.possessive && !(phrase.traits & Trait.relative))
    )
      return phrase;
  return last;
}
