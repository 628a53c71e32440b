import type { Page } from "../layout/page.js";
import { Act, type Cue, cueAt, Part, Trait } from "../match/lexicon.js";
import type { Range } from "../text/range.js";
import { SPACED } from "../text/tokens.js";
import { exemplified, hasVerb, headOf, hostOfClause, hostOfVerb, subjectBefore } from "./clauses.js";
import { type Entry, entryAfter, isSeparator, slotOfEntry } from "./entries.js";
import { type Link, Mark, Phrase, type Sentence, type Slot, type Word } from "./phrase.js";
import { endsClause, predicate } from "./predicates.js";
import { attachVerb, Forms } from "./verbs.js";

const ROOT: Slot = { parent: undefined, link: "root", by: undefined };
const LINKS: Record<number, Link> = {
  [Part.preposition]: "preposition",
  [Part.to]: "preposition",
  [Part.of]: "of",
  [Part.with]: "with",
  [Part.cause]: "cause",
  [Part.such_as]: "example",
  [Part.except]: "except",
};
const LONGEST_INSERTION = 9;
const PEOPLE = Trait.relative | Trait.patient | Trait.male | Trait.female | Trait.anyone;

/**
 * A shallow parser for one sentence, from left to right. It knows the words of the grammar and no others, and takes any
 * other word for a noun unless its place shows it to be a verb. Typed notes are mostly fragments, so it never fails.
 */
export class Parser {
  private readonly forms: Forms;
  private words: Word[] = [];
  private phrases: Phrase[] = [];
  /** The latest phrase, and whether the next word may extend it. */
  private last: Phrase | undefined;
  private open = false;
  /** Where the next phrase hangs, if a word before it has said so. */
  private slot: Slot | undefined;
  /** The subject that the next verb takes, after "who" or "but". */
  private subject: Phrase | undefined;
  /** The first of the modifiers that wait for their noun; else -1. */
  private lead = -1;
  private entry = 0;
  /** What each open bracket interrupted, and the word that will close it if it is a pair of commas. */
  private brackets: { last: Phrase | undefined; slot: Slot | undefined; open: boolean; comma: number }[] = [];

  constructor(private readonly page: Page) {
    this.forms = new Forms(page.tokens);
  }

  parse({ from, to }: Range, words: Word[]): Sentence {
    this.words = words;
    this.phrases = [];
    this.brackets = [];
    this.last = this.slot = this.subject = undefined;
    this.open = false;
    this.lead = -1;
    this.entry = 0;
    for (let k = 0; k < words.length; k++) {
      this.read(k, words[k]);
      words[k].entry = this.entry;
      words[k].phrase ??= this.last;
    }
    return { from, to, words, phrases: this.phrases, opening: this.nextSlot() };
  }

  private read(k: number, word: Word): void {
    const { sense, part } = word;
    if (word.kind === "known" && !this.isNamed(k)) {
      if (sense.after !== null && this.readPredicate(k)) return;
      const meaning =
        sense.before ??
        (sense.after === "uncertain" && this.words[k + 1]?.part <= Part.modifier && part === Part.noun
          ? sense.after
          : null);
      if (meaning !== null) {
        // "I wonder if" asks, and sets no condition.
        const asks =
          sense.reach === "clause" && !this.slot && this.last?.kind === "cue" && this.last.cue?.meaning === "uncertain";
        this.readCue(k, cueAt(word, asks ? "uncertain" : meaning, sense.strength));
        return;
      }
    }
    if (part === Part.noun || part === Part.pronoun) this.readNoun(k, word);
    else if (part === Part.modifier) this.readModifier(k, word);
    else if (part === Part.verb || part === Part.auxiliary || part === Part.not) this.readVerb(k, word);
    else if (isSeparator(word)) this.readSeparator(k, word);
    else if (part < Mark.comma) this.readLink(k, word);
    else this.readMark(k, word);
  }

  /** A cue that a noun stands before and nothing follows is that noun's head: "smoking history". */
  private isNamed(k: number): boolean {
    const { before, after, reach } = this.words[k].sense;
    if (!this.open || this.last?.kind !== "noun") return false;
    const next = this.words[k + 1]?.part;
    if (before === "uncertain") return after === null && reach === "phrase" && next === Mark.open;
    return before === "historical" && (endsClause(this.words, k) || next === Part.auxiliary);
  }

  private nextSlot(): Slot {
    const { slot, last } = this;
    if (slot || !last) return slot ?? ROOT;
    return { parent: last, link: last.kind === "noun" ? "apposed" : "object", by: undefined };
  }

  private place(kind: Phrase["kind"], k: number, slot: Slot = this.nextSlot()): Phrase {
    const phrase = new Phrase(kind, this.lead >= 0 ? this.lead : k, slot);
    this.phrases.push(phrase);
    this.last = phrase;
    this.slot = undefined;
    this.open = kind !== "cue";
    this.extend(k);
    return phrase;
  }

  /** Adds the word at `k` to the latest phrase, with the modifiers before it. */
  private extend(k: number): void {
    const { last, words } = this;
    if (!last) return;
    for (let n = this.lead >= 0 ? this.lead : k; n <= k; n++) {
      last.traits |= words[n].sense.traits;
      if (last.kind !== "noun") last.acts |= words[n].sense.acts;
      words[n].phrase = last;
    }
    last.end = k + 1;
    this.lead = -1;
  }

  private hangFrom(parent: Phrase | undefined, link: Link, by: Word): void {
    this.slot = parent
      ? { parent, link, by }
      : link === "preposition" || link === "adverbial"
        ? { parent, link, by }
        : ROOT;
    this.open = false;
    this.lead = -1;
  }

  private readModifier(k: number, word: Word): void {
    const extendsNoun =
      this.open &&
      this.last?.kind === "noun" &&
      this.lead < 0 &&
      !(word.sense.traits & (Trait.article | Trait.possessive));
    if (extendsNoun && !this.startsRunOn(k)) this.extend(k);
    else if (this.lead < 0) this.lead = k;
  }

  private readNoun(k: number, word: Word): void {
    const { last, words } = this;
    if (word.kind === "unknown" && this.lacksVerb(k)) {
      word.part = Part.verb;
      this.readVerb(k, word);
      if (this.last) this.last.guessed = true;
    } else if (
      word.part === Part.pronoun &&
      this.open &&
      last?.kind === "noun" &&
      last.traits === Trait.referring &&
      k === last.first + 1 &&
      words[k + 1]?.part === Part.and
    ) {
      this.extend(k);
    } else if (word.part === Part.pronoun) {
      const host = last && !this.slot ? hostOfClause(last) : undefined;
      if (last && !this.slot) this.hangFrom(host ?? last, host ? "clause" : "adverbial", word);
      if (last && words[k - 1].entry === this.entry && !this.slot?.by) this.entry++;
      this.place("noun", k);
      this.open = false;
    } else if (this.open && last?.kind === "noun" && this.startsRunOn(this.lead >= 0 ? this.lead : k)) {
      this.entry++;
      this.place("noun", k, slotOfEntry(last, { ...word, part: Mark.comma }, RUN_ON));
    } else if (this.open && last?.kind === "noun" && this.lead < 0) this.extend(k);
    else this.place("noun", k);
  }

  /** Where a list has lost its separators, a capital after a word in lower case starts the next entry. */
  private startsRunOn(k: number): boolean {
    const { tokens, breaks } = this.page;
    const { from } = this.words[k];
    const before = this.words[k - 1];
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
  private lacksVerb(k: number): boolean {
    const { last, words } = this;
    if (!last || this.slot || (this.lead >= 0 && words[k - 1].sense.traits & (Trait.article | Trait.possessive)))
      return false;
    if (last.kind === "noun") return words[last.end - 1].part === Part.pronoun;
    if (last.kind !== "verb" || !this.open || words[last.end - 1].part === Part.verb) return false;
    const { acts } = last;
    if (!(acts & (Act.linking | Act.possessing)) && acts & (Act.doing | Act.may | Act.can | Act.will)) return true;
    return last.cue !== undefined && (this.forms.isPast(words[k]) || this.forms.isGerund(words[k]));
  }

  private readVerb(k: number, word: Word): void {
    const { last, words } = this;
    const determined =
      this.lead >= 0 && words[k - 1].sense.traits & (Trait.article | Trait.possessive) && word.part === Part.verb;
    const isNoun =
      word.part === Part.verb &&
      words[k + 1]?.part === Part.of &&
      !this.forms.isPast(word) &&
      !(this.open && last?.kind === "verb");
    // "Smoke" and "abuse" are verbs only after a person or another verb.
    const hasDoer =
      words[k - 1]?.part === Part.to ||
      (this.slot
        ? this.subject !== undefined
        : last?.kind === "verb" ||
          (last?.kind === "noun" &&
            (last.traits & PEOPLE || words[last.end - 1].part === Part.pronoun) &&
            !(this.lead >= 0)));
    if ((determined || isNoun || (this.forms.isBare(word) && !hasDoer)) && word.kind === "known") {
      word.part = Part.noun;
      this.readNoun(k, word);
      return;
    }
    const isRunOn =
      last !== undefined &&
      !this.slot &&
      word.sense.acts & Act.using &&
      this.forms.isPresent(word) &&
      (last.kind === "verb"
        ? words[last.end - 1].part === Part.verb
        : last.parent?.cue !== undefined &&
          !(last.traits & PEOPLE) &&
          words[last.end - 1].part !== Part.pronoun &&
          last.parent.reach !== "clause");
    if (isRunOn) {
      this.slot = ROOT;
      this.entry++;
    }
    const goesOn = this.open && last?.kind === "verb" && !this.slot;
    if (word.part === Part.not && !goesOn && this.deniesNoun(k)) {
      this.readCue(k, cueAt(word, "negated"));
      return;
    }
    if (goesOn) this.extend(k);
    else if (last?.kind === "noun" && !this.slot) {
      const finite =
        this.forms.isFinite(word) &&
        !(
          this.forms.isPast(word) &&
          hasVerb(last) &&
          !last.parent?.cue &&
          headOf(last).link !== "clause" &&
          words[last.end - 1].part !== Part.pronoun &&
          !((headOf(last).parent?.acts ?? 0) & (Act.believing | Act.reporting))
        );
      const subject = finite && words[last.end - 1].part !== Part.pronoun ? subjectBefore(last) : last;
      if (subject !== last || !finite) this.entry++;
      attachVerb(
        this.place("verb", k, finite ? slotOfSubject(subject) : { parent: last, link: "relative", by: undefined }),
        subject,
        finite,
      );
    } else {
      const { subject, slot } = this;
      const verb = this.place("verb", k);
      if (subject) attachVerb(verb, subject, slot?.link !== "relative");
      if (slot?.previous?.kind === "verb" && this.sharesNegation(k, slot)) verb.cue = slot.previous.cue;
    }
    this.subject = undefined;
    if (word.part === Part.not && this.last) this.last.cue = cueAt(word, "negated", word.sense.strength);
  }

  /** "Does not drink, smoke or use drugs". */
  private sharesNegation(k: number, { joint, previous }: Slot): boolean {
    const word = this.words[k];
    if (word.part !== Part.verb || !joint || !previous?.cue) return false;
    const bare = !this.forms.isPast(word) && !this.forms.isPresent(word) && (previous.acts & Act.doing) !== 0;
    return bare || entryAfter(this.words, this.words.lastIndexOf(joint, k), this.forms.isPredicate).closedByOr;
  }

  /** "Pneumonia, not CHF", as against "not seen" or "not on insulin". */
  private deniesNoun(k: number): boolean {
    let n = k + 1;
    while (this.words[n]?.part === Part.modifier) n++;
    const next = this.words[n];
    if (
      next?.part !== Part.noun ||
      (next.kind === "known" && (next.sense.after !== null || next.sense.before !== null))
    )
      return false;
    return next.kind !== "unknown" || !(this.forms.isPast(next) || this.forms.isGerund(next));
  }

  private readCue(k: number, cue: Cue): void {
    const { last, words } = this;
    const word = words[k];
    const { acts, before, reach } = word.sense;
    let slot = this.nextSlot();
    // "No findings on the film suggestive of gout".
    if (slot.link === "apposed" && last && cue.meaning === "uncertain" && (acts !== 0 || word.to - word.from > 1))
      slot = { ...slot, parent: headOf(last) };
    const denial = words[k - 1]?.part === Part.to && acts !== 0 ? this.openDenial() : undefined;
    if (denial) slot = { parent: denial, link: "object", by: undefined };
    if (
      slot.link === "apposed" &&
      cue.meaning !== "historical" &&
      !((last?.traits ?? 0) & Trait.patient) &&
      words[k - 1].part !== Part.pronoun
    )
      this.entry++;
    const phrase = this.place("cue", k, slot);
    phrase.cue = cue;
    phrase.reach = before === null ? "phrase" : word.part === Part.not ? "word" : reach;
    phrase.subject = this.subject;
    this.subject = undefined;
  }

  /** The "nothing" of "nothing in the history or on the films to suggest". */
  private openDenial(): Phrase | undefined {
    const last = this.phrases.findLast(
      ({ kind, cue }) => kind === "verb" || (cue !== undefined && cue.meaning !== "historical"),
    );
    return last?.kind === "cue" && last.cue?.meaning === "negated" ? last : undefined;
  }

  private readPredicate(k: number): boolean {
    if (!predicate(this.words, k, this.last, this.slot)) return false;
    // Whatever comes next follows the subject, not the verb.
    if (this.last?.kind === "verb") this.extend(k);
    this.open = false;
    this.lead = -1;
    if (this.slot?.joint) this.slot = undefined;
    return true;
  }

  private readLink(k: number, word: Word): void {
    const { last, slot, words } = this;
    const { part } = word;
    const next = words[k + 1];
    if (part === Part.contrast) {
      this.subject = last && subjectOf(hostOfVerb(last, true));
      this.slot = ROOT;
      this.open = false;
      this.lead = -1;
      this.entry++;
    } else if (part === Part.subordinate) {
      this.hangFrom(last, "adverbial", word);
      this.entry++;
    } else if (part === Part.who || part === Part.that) this.readRelative(k, word);
    else if (
      part === Part.to &&
      next &&
      (next.part === Part.verb || next.part === Part.auxiliary || (next.sense.before !== null && next.sense.acts !== 0))
    ) {
      if (last?.kind === "noun" && !slot)
        this.hangFrom(
          headOf(last),
          headOf(last).link === "object" && (headOf(last).parent?.acts ?? 0) & (Act.finding | Act.believing)
            ? "clause"
            : "relative",
          word,
        );
    } else if (part === Part.of && (slot || last?.kind !== "noun" || this.lead >= 0)) this.open = false;
    else if (slot?.joint && slot.previous) {
      // "Negative for asthma and for gout" repeats a link; "no pain at rest or with exertion" adds one.
      if (!this.repeatsLink(word, slot))
        this.hangFrom(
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
      this.hangFrom(last, LINKS[part], word);
    else if (!slot || slot === ROOT) {
      if (part === Part.with || part === Part.except) this.entry++;
      this.hangFrom(slot ? undefined : last && this.hostOfLink(last, part), LINKS[part], word);
    }
  }

  /** "Evidence on any film of gout"; "no illnesses in childhood, such as asthma". */
  private hostOfLink(last: Phrase, part: number): Phrase {
    if (part === Part.such_as) return exemplified(last);
    return part === Part.of && last.link === "preposition" && (last.parent?.traits ?? 0) & Trait.evidence
      ? (last.parent ?? last)
      : last;
  }

  private repeatsLink(word: Word, { parent, by }: Slot): boolean {
    const { tokens } = this.page;
    const earlier = by ?? (parent && this.words[parent.end - 1]);
    return earlier !== undefined && tokens.word[earlier.to - 1] === tokens.word[word.from];
  }

  private readRelative(k: number, word: Word): void {
    const { last, words } = this;
    const next = words[k + 1];
    if (
      next?.kind === "unknown" &&
      last?.kind === "noun" &&
      !(last.traits & Trait.evidence) &&
      last.parent?.kind === "cue" &&
      (this.forms.isPresent(next) || this.forms.isPast(next))
    )
      next.part = Part.verb;
    const hasOwnSubject =
      next !== undefined && next.part !== Part.verb && next.part !== Part.auxiliary && next.sense.acts === 0;
    if (word.part === Part.that && (!last || this.slot || !next || next.kind === "mark")) {
      word.part = Part.noun;
      this.readNoun(k, word);
      return;
    }
    const host = last && word.part === Part.that && hasOwnSubject ? hostOfClause(last) : undefined;
    const isPart = words[k - 1]?.part === Part.of;
    const group = isPart ? this.phrases.findLast(({ traits }) => traits & Trait.relative) : undefined;
    const antecedent = group ?? (last && word.sense.traits & Trait.place ? personIn(last) : last);
    this.hangFrom(host ?? antecedent, host ? "clause" : "relative", word);
    if (!host) this.entry++;
    this.subject = host || hasOwnSubject ? undefined : antecedent;
  }

  private readSeparator(k: number, joint: Word): void {
    const { last, words, brackets } = this;
    if (brackets.at(-1)?.comma === k) {
      this.closeBracket();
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
      this.lead >= 0 &&
      words[k - 1].part === Part.modifier &&
      joint.part !== Mark.comma &&
      !(words[k - 1].sense.traits & Trait.status) &&
      !(next.sense.traits & Trait.article) &&
      next.part !== Part.pronoun
    )
      return;
    const close = joint.part === Mark.comma ? this.endOfInsertion(k) : -1;
    if (close > 0) {
      this.openBracket(joint, close);
      return;
    }
    this.entry++;
    this.open = false;
    this.lead = -1;
    if (this.slot && !this.slot.joint && this.slot.link !== "value" && joint.part !== Mark.comma && this.slot.parent)
      return;
    const entry = entryAfter(words, k, this.forms.isPredicate);
    const { head } = entry;
    const isVerb =
      head !== undefined &&
      head.sense.before === null &&
      this.forms.isFinite(head) &&
      !(this.forms.isBare(head) && !(hostOfVerb(last, false).acts & Act.doing)) &&
      !(head.sense.after !== null && endsClause(words, words.indexOf(head, k)));
    const sharesVerb =
      last.kind === "verb" && last.cue !== undefined && last.acts & Act.doing && head?.kind === "unknown";
    if (sharesVerb && head) head.part = Part.verb;
    if (
      (isVerb && !this.isParticiple(head, k, entry)) ||
      sharesVerb ||
      (head && head.sense.before !== null && head.sense.acts !== 0)
    ) {
      const host = hostOfVerb(last, joint.part === Mark.comma);
      this.subject = subjectOf(host);
      this.slot =
        host.kind === "verb"
          ? { parent: host.parent, link: host.link, by: host.by, previous: host, joint }
          : { ...ROOT, previous: host, joint };
    } else if (this.startsClause(entry, joint, last))
      this.slot =
        joint.part !== Mark.comma &&
        hostOfVerb(last, false).link !== "root" &&
        hostOfVerb(last, false).parent?.reach === "clause"
          ? { ...hostOfVerb(last, false), previous: undefined, joint }
          : { ...ROOT, joint };
    else this.slot = slotOfEntry(last, joint, entry);
  }

  /** "No fever, treated hypertension or gout": a participle before a noun, in a list that goes on. */
  private isParticiple(head: Word, k: number, entry: Entry): boolean {
    return (
      this.forms.isPast(head) &&
      head.part === Part.verb &&
      entry.closedByOr &&
      !hasVerb(this.last ?? (head.phrase as Phrase)) &&
      this.words[k + 2]?.part === Part.noun
    );
  }

  private startsClause({ head, isClause, plural, closedByOr }: Entry, joint: Word, last: Phrase): boolean {
    if (head?.part === Part.pronoun) return true;
    if (!isClause || !head) return false;
    if (head.sense.traits & Trait.patient) return true;
    if (joint.part === Part.or || joint.part === Mark.slash || joint.part === Part.versus) return false;
    if (hasVerb(last)) return true;
    return joint.part === Mark.comma && !plural && !closedByOr && subjectBefore(last) === headOf(last);
  }

  /** If the comma at `k` interrupts a cue or a verb that still waits for its object, the comma that ends the interruption. */
  private endOfInsertion(k: number): number {
    const { last, words, slot } = this;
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

  private readMark(k: number, word: Word): void {
    const { last, slot } = this;
    switch (word.part) {
      case Mark.open:
        this.openBracket(word, -1);
        break;
      case Mark.close:
        this.closeBracket();
        break;
      case Mark.colon:
      case Mark.dash:
        if (word.part === Mark.dash) this.entry++;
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
          this.hangFrom(last, "value", word);
        this.open = false;
        break;
      case Mark.box:
        this.slot = { ...ROOT, parent: this.labelOfBoxes(k), link: "value", by: word };
        this.open = false;
        this.lead = -1;
        this.entry++;
    }
  }

  /** The options after "Family history:" all hang from that label. */
  private labelOfBoxes(k: number): Phrase | undefined {
    const first = this.words.findIndex(({ part }) => part === Mark.box);
    return first > 0 && first <= k ? this.words[first - 1].phrase : undefined;
  }

  private openBracket(word: Word, comma: number): void {
    this.brackets.push({ last: this.last, slot: this.slot, open: this.open, comma });
    this.slot = { parent: this.last, link: "bracket", by: word };
    this.open = false;
    this.lead = -1;
    this.entry++;
  }

  private closeBracket(): void {
    const outer = this.brackets.pop();
    if (!outer) return;
    ({ last: this.last, slot: this.slot, open: this.open } = outer);
    this.lead = -1;
    this.entry++;
  }
}

/** An entry with no separator before it inherits only what reaches a whole list. */
const RUN_ON: Entry = {
  head: undefined,
  opens: null,
  isClause: false,
  plural: false,
  described: false,
  closedByOr: false,
  cueRepeats: true,
};

const subjectOf = (host: Phrase): Phrase | undefined =>
  host.kind !== "noun" ? host.subject : host.link === "preposition" ? undefined : host;

/** What a ", with" goes back to: the noun that the clause started with, if it started with one. */
function nounAtRoot(phrase: Phrase): Phrase | undefined {
  let root = phrase;
  while (root.parent && root.link !== "bracket" && root.link !== "value") root = root.parent;
  return root.kind === "noun" ? root : root.subject;
}

/** A verb hangs where its subject did. A subject that seemed to be an object opens a clause. */
function slotOfSubject(subject: Phrase): Slot {
  if (subject.link === "object" && subject.parent?.kind === "verb") subject.link = "clause";
  return { parent: subject.parent, link: subject.link, by: subject.by };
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
