import { Act, type Cue, cueAt, Part, Trait } from "../match/lexicon.js";
import { SPACED } from "../text/tokens.js";
import { hasVerb, headOf, hostOfClause, subjectBefore } from "./clauses.js";
import { entryAfter, RUN_ON, slotOfEntry } from "./entries.js";
import { Mark, type Phrase, type Slot, Word, wordOf } from "./phrase.js";
import { predicate } from "./predicates.js";
import { PEOPLE, ROOT, type Tree } from "./tree.js";
import { attachVerb } from "./verbs.js";

export function readModifier(tree: Tree, k: number, word: Word): void {
  const extendsNoun =
    tree.open &&
    tree.last?.kind === "noun" &&
    tree.lead < 0 &&
    !(word.sense.traits & (Trait.article | Trait.possessive));
  if (extendsNoun && !startsRunOn(tree, k)) tree.extend(k);
  else if (tree.lead < 0) tree.lead = k;
}

export function readNoun(tree: Tree, k: number, word: Word): void {
  const { last, words } = tree;
  if (word.kind === "unknown" && lacksVerb(tree, k)) {
    word.part = Part.verb;
    readVerb(tree, k, word);
    if (tree.last) tree.last.guessed = true;
  } else if (
    word.part === Part.pronoun &&
    tree.open &&
    last?.kind === "noun" &&
    last.traits === Trait.referring &&
    k === last.first + 1 &&
    words[k + 1]?.part === Part.and
  ) {
    tree.extend(k);
  } else if (word.part === Part.pronoun) {
    const host = last && !tree.slot ? hostOfClause(last) : undefined;
    if (last && !tree.slot) tree.hangFrom(host ?? last, host ? "clause" : "adverbial", word);
    if (last && words[k - 1].entry === tree.entry && !tree.slot?.by) tree.entry++;
    tree.place("noun", k);
    tree.open = false;
  } else if (tree.open && last?.kind === "noun" && startsRunOn(tree, tree.lead >= 0 ? tree.lead : k)) {
    tree.entry++;
    tree.place("noun", k, slotOfEntry(last, new Word(word.from, word.to, word.sense, word.kind, Mark.comma), RUN_ON));
  } else if (tree.open && last?.kind === "noun" && tree.lead < 0) tree.extend(k);
  else tree.place("noun", k);
}

/** Where a list has lost its separators, a capital after a word in lower case starts the next entry. */
function startsRunOn(tree: Tree, k: number): boolean {
  const { tokens, breaks } = tree.page;
  const { from } = tree.words[k];
  const before = tree.words[k - 1];
  if (
    tokens.gap[from] !== SPACED ||
    tokens.lengthOf(from - 1) === 1 ||
    !tokens.isCapitalised(from) ||
    !tokens.startsLowerCase(from - 1)
  )
    return false;
  return before.part === Part.noun && !(before.sense.traits & (Trait.evidence | Trait.relative)) && breaks.mixedCase;
}

/** Whether the word at `k` stands where only a verb can: after "she", "did not", "may" or "has never". */
function lacksVerb(tree: Tree, k: number): boolean {
  const { last, words } = tree;
  if (!last || tree.slot || (tree.lead >= 0 && words[k - 1].sense.traits & (Trait.article | Trait.possessive)))
    return false;
  if (last.kind === "noun") return words[last.end - 1].part === Part.pronoun;
  if (last.kind !== "verb" || !tree.open || words[last.end - 1].part === Part.verb) return false;
  const { acts } = last;
  if (!(acts & (Act.linking | Act.possessing)) && acts & (Act.doing | Act.may | Act.can | Act.will)) return true;
  return last.cue !== undefined && (tree.forms.isPast(words[k]) || tree.forms.isGerund(words[k]));
}

export function readVerb(tree: Tree, k: number, word: Word): void {
  const { last, words } = tree;
  const determined =
    tree.lead >= 0 && words[k - 1].sense.traits & (Trait.article | Trait.possessive) && word.part === Part.verb;
  const isNoun =
    word.part === Part.verb &&
    words[k + 1]?.part === Part.of &&
    !tree.forms.isPast(word) &&
    !(tree.open && last?.kind === "verb");
  // "Smoke" and "abuse" are verbs only after a person or another verb.
  const hasDoer =
    wordOf(words, k - 1)?.part === Part.to ||
    (tree.slot
      ? tree.subject !== undefined || (tree.slot.previous?.kind === "verb" && tree.slot.previous.acts & Act.doing)
      : last?.kind === "verb" ||
        (last?.kind === "noun" &&
          (last.traits & PEOPLE || words[last.end - 1].part === Part.pronoun) &&
          !(tree.lead >= 0)));
  if ((determined || isNoun || (tree.forms.isBare(word) && !hasDoer)) && word.kind === "known") {
    word.part = Part.noun;
    readNoun(tree, k, word);
    return;
  }
  const isRunOn =
    last !== undefined &&
    !tree.slot &&
    word.sense.acts & Act.using &&
    tree.forms.isPresent(word) &&
    (last.kind === "verb"
      ? words[last.end - 1].part === Part.verb
      : last.parent?.cue !== undefined &&
        !(last.traits & PEOPLE) &&
        words[last.end - 1].part !== Part.pronoun &&
        last.parent.reach !== "clause");
  if (isRunOn) {
    tree.slot = ROOT;
    tree.entry++;
  }
  const goesOn = tree.open && last?.kind === "verb" && !tree.slot;
  if (word.part === Part.not && !goesOn && deniesNoun(tree, k)) {
    readCue(tree, k, cueAt(word, "negated"));
    return;
  }
  if (goesOn) tree.extend(k);
  else if (last?.kind === "noun" && !tree.slot) {
    const finite =
      tree.forms.isFinite(word) &&
      !(
        tree.forms.isPast(word) &&
        hasVerb(last) &&
        !last.parent?.cue &&
        headOf(last).link !== "clause" &&
        words[last.end - 1].part !== Part.pronoun &&
        !((headOf(last).parent?.acts ?? 0) & (Act.believing | Act.reporting))
      );
    const subject = finite && words[last.end - 1].part !== Part.pronoun ? subjectBefore(last) : last;
    if (subject !== last || !finite) tree.entry++;
    attachVerb(
      tree.place("verb", k, finite ? slotOfSubject(subject) : { parent: last, link: "relative", by: undefined }),
      subject,
      finite,
    );
  } else {
    const { subject, slot } = tree;
    const verb = tree.place("verb", k);
    if (subject) attachVerb(verb, subject, slot?.link !== "relative");
    // "Can raise the urate and trigger gout".
    if (
      slot?.previous?.kind === "verb" &&
      word.part === Part.verb &&
      !tree.forms.isPast(word) &&
      !tree.forms.isPresent(word) &&
      word.sense.acts & Act.causing
    )
      verb.acts |= slot.previous.acts & (Act.can | Act.may);
    if (slot?.previous?.kind === "verb" && sharesNegation(tree, k, slot)) verb.cue = slot.previous.cue;
  }
  tree.subject = undefined;
  if (word.part === Part.not && tree.last) tree.last.cue = cueAt(word, "negated", word.sense.strength);
}

/** "Does not drink, smoke or use drugs". */
function sharesNegation(tree: Tree, k: number, { joint, previous }: Slot): boolean {
  const word = tree.words[k];
  if (word.part !== Part.verb || !joint || !previous?.cue) return false;
  const bare = !tree.forms.isPast(word) && !tree.forms.isPresent(word) && (previous.acts & Act.doing) !== 0;
  return bare || entryAfter(tree.words, tree.words.lastIndexOf(joint, k), tree.forms.isPredicate).closedByOr;
}

/** "Pneumonia, not CHF", as against "not seen" or "not on insulin". */
function deniesNoun(tree: Tree, k: number): boolean {
  let n = k + 1;
  while (tree.words[n]?.part === Part.modifier) n++;
  const next = tree.words[n];
  if (next?.part !== Part.noun || (next.kind === "known" && (next.sense.after !== null || next.sense.before !== null)))
    return false;
  return next.kind !== "unknown" || !(tree.forms.isPast(next) || tree.forms.isGerund(next));
}

export function readCue(tree: Tree, k: number, cue: Cue): void {
  const { last, words } = tree;
  const word = words[k];
  const { acts, before, reach } = word.sense;
  let slot = tree.nextSlot();
  // "No findings on the film suggestive of gout".
  if (slot.link === "apposed" && last && cue.meaning === "uncertain" && (acts !== 0 || word.to - word.from > 1))
    slot = { parent: headOf(last), link: slot.link, by: slot.by, previous: slot.previous, joint: slot.joint };
  const denial = wordOf(words, k - 1)?.part === Part.to && acts !== 0 ? openDenial(tree) : undefined;
  if (denial) slot = { parent: denial, link: "object", by: undefined };
  if (
    slot.link === "apposed" &&
    cue.meaning !== "historical" &&
    !((last?.traits ?? 0) & Trait.patient) &&
    words[k - 1].part !== Part.pronoun
  )
    tree.entry++;
  const phrase = tree.place("cue", k, slot);
  phrase.cue = cue;
  phrase.reach = before === null ? "phrase" : word.part === Part.not ? "word" : reach;
  phrase.subject = tree.subject;
  tree.subject = undefined;
}

/** The "nothing" of "nothing in the history or on the films to suggest". */
function openDenial(tree: Tree): Phrase | undefined {
  const last = tree.phrases.findLast(
    ({ kind, cue }) => kind === "verb" || (cue !== undefined && cue.meaning !== "historical"),
  );
  return last?.kind === "cue" && last.cue?.meaning === "negated" ? last : undefined;
}

export function readPredicate(tree: Tree, k: number): boolean {
  if (!predicate(tree.words, k, tree.last, tree.slot)) return false;
  // Whatever comes next follows the subject, not the verb.
  if (tree.last?.kind === "verb") tree.extend(k);
  tree.open = false;
  tree.lead = -1;
  if (tree.slot?.joint) tree.slot = undefined;
  return true;
}

/** A verb hangs where its subject did. A subject that seemed to be an object opens a clause. */
function slotOfSubject(subject: Phrase): Slot {
  if (subject.link === "object" && subject.parent?.kind === "verb") subject.link = "clause";
  return { parent: subject.parent, link: subject.link, by: subject.by };
}
