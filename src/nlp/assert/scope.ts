/** Which cues reach a phrase: those above it in its sentence's tree, unless something on the way stops them. */
import { Act, type Cue, cueAt, Part, Trait } from "../match/lexicon.js";
import { isPolar, Mark, type Phrase, type Sentence, type Slot } from "../syntax/phrase.js";
import { type Assertion, Doubt } from "./assertion.js";
import { ALL, bitOf, CONDITION, DENIAL, HEDGE, RISK, TALK, TIME } from "./reach.js";
import { headAfter, isUnderCue, onlyLinks, saidOf } from "./shapes.js";

/** With no verb, this many words are a list. */
const RUN_ON_LIST = 12;

/** One walk from a mention to the root of its sentence. */
export class Scope {
  private open = ALL;
  /** No word but a modifier has stood between the mention and here. */
  private adjacent = true;
  private far = false;
  private historical = false;
  /** A cue has settled the polarity, and only a condition above can undo that. */
  private settled = false;

  constructor(
    private readonly assertion: Assertion,
    private sentence: Sentence,
  ) {}

  /** `first` and `last` are the mention's words. A mention that is a statement ("his cholesterol was high") owns nothing. */
  fromWords(first: number, last: number, isStatement: boolean): void {
    const { words } = this.sentence;
    const phrase = words[last].phrase;
    if (!phrase) return;
    if (phrase.kind === "noun" && !isStatement) this.readNoun(phrase, first, last);
    if (phrase.kind === "verb") this.readVerb(phrase, undefined);
    if (phrase.kind === "verb" && phrase.predicate?.meaning === "negated") this.assertion.add(phrase.predicate);
    this.climb(phrase, phrase.kind === "noun" && !isStatement);
  }

  /** Goes on in the words that introduce the mention's list. */
  fromLeadIn(sentence: Sentence): void {
    this.sentence = sentence;
    this.adjacent = false;
    this.far = true;
    const { parent, link, by } = sentence.opening;
    const slot: Slot = { parent, link: link === "apposed" ? "value" : link, by };
    // With no owner, "Risk factors for stroke include:" is a leaflet's list.
    const risks = parent?.subject ?? parent?.parent;
    if (
      risks &&
      risks.traits & Trait.own_risks &&
      !(risks.traits & (Trait.possessive | Trait.patient)) &&
      (sentence.words[risks.end]?.sense.traits ?? 0) & Trait.purpose &&
      !this.assertion.section
    )
      this.take(cueAt(sentence.words[risks.end - 1], "hypothetical"), ALL);
    if (parent && this.cross(slot, undefined)) this.climb(parent, false);
  }

  /** The words of the mention's own noun phrase: "her gout", "gout flare", "gout screening". */
  private readNoun(phrase: Phrase, first: number, last: number): void {
    const { words } = this.sentence;
    const { assertion } = this;
    for (let k = phrase.first; k < first; k++) {
      const { sense, kind } = words[k];
      if (words[k].part === Part.noun && kind !== "number" && !(sense.traits & Trait.evidence)) this.adjacent = false;
      // The "her" of "found her depressed" owns nothing.
      const isOwned =
        sense.traits & Trait.possessive &&
        !(words[last + 1]?.part !== Part.noun && words[last].sense.traits & Trait.describing);
      if (isOwned || (sense.traits & Trait.lasting && !isUnderCue(phrase))) this.grant();
    }
    if (
      first === phrase.first &&
      phrase.joint?.part === Part.and &&
      (phrase.previous?.traits ?? 0) & Trait.lasting &&
      !isUnderCue(phrase)
    )
      this.grant();
    // In a coded list that has lost its separators, a "without" ends with its own few words.
    const isCoded =
      phrase.parent?.link === "apposed" &&
      phrase.parent.reach === "phrase" &&
      this.sentence.phrases.every(({ kind }) => kind !== "verb") &&
      this.sentence.words.length > RUN_ON_LIST;
    if (isCoded && words.slice(phrase.first, first).filter(({ part }) => part === Part.noun).length > 1)
      this.open &= ~DENIAL;
    const head = headAfter(words, last, phrase);
    if (head?.sense.compound) assertion.add(cueAt(head, head.sense.compound));
    else if (head && head.phrase === phrase && head.sense.traits & Trait.presupposing) this.grant(DENIAL | RISK);
    assertion.oblique = last + 1 < phrase.end && words[last + 1].part === Part.noun;
  }

  private grant(bits: number = DENIAL | HEDGE | RISK | CONDITION | TALK): void {
    this.assertion.granted = true;
    this.open &= ~bits;
  }

  private climb(start: Phrase, hasPredicate: boolean): void {
    let speaksOfIt = hasPredicate;
    for (let phrase = start; ; ) {
      if (speaksOfIt) this.readPredicate(phrase);
      if (phrase.joint?.part === Part.versus || phrase.next?.joint?.part === Part.versus) this.readVersus(phrase);
      if (phrase.joint?.part === Mark.comma) this.far = true;
      const { parent, link } = phrase;
      if (
        phrase.kind === "noun" &&
        phrase.verb &&
        parent?.kind === "cue" &&
        phrase.verb.object &&
        parent.reach !== "clause" &&
        parent.reach !== "series"
      )
        this.far = true;
      if (!parent || !this.cross(phrase, phrase)) return;
      speaksOfIt &&=
        parent.kind === "cue" ||
        (parent.kind === "noun" &&
          (link === "of" || link === "example" || link === "bracket" || (parent.traits & Trait.evidence) !== 0) &&
          !(parent.traits & Trait.presupposing));
      phrase = parent;
    }
  }

  private readVersus(phrase: Phrase): void {
    const joint = phrase.joint?.part === Part.versus ? phrase.joint : phrase.next?.joint;
    if (joint && this.open & HEDGE) this.take(cueAt(joint, "uncertain"), HEDGE);
  }

  private readPredicate(phrase: Phrase): void {
    const { by } = phrase;
    const { assertion } = this;
    let cue = saidOf(phrase, this.sentence.words);
    if (!cue || cue.meaning === "other_person") return;
    // "Until gout is excluded".
    if (cue.strength === "firm" && by && by.sense.traits & Trait.awaiting) cue = cueAt(cue, "uncertain");
    const bit = cue.meaning === "uncertain" ? HEDGE : cue.meaning === "hypothetical" ? RISK : DENIAL;
    if (!(this.open & bit) && !(cue.strength === "firm" && this.open & TIME && !assertion.oblique)) return;
    // "Possible gout was ruled out" is settled; "no gout is suspected" is still a denial.
    assertion.add(cue);
    if (bit === DENIAL) this.open &= ~HEDGE;
    if (cue.meaning === "affirmed" && cue.strength === "firm") this.settled = true;
  }

  /** Steps from a phrase to the one above it. False when nothing more can reach the mention. */
  private cross({ parent, link, by }: Slot, phrase: Phrase | undefined): boolean {
    if (!parent) return false;
    const { assertion } = this;
    const isCopula = onlyLinks(parent);
    switch (link) {
      case "cause":
        // "Likely due to gout" doubts it; "possible edema due to gout" does not.
        this.open &= isCopula ? DENIAL | HEDGE | CONDITION : parent.kind === "cue" ? HEDGE | CONDITION : CONDITION;
        assertion.oblique = true;
        break;
      case "preposition":
      case "with":
        if (
          parent.kind === "noun" &&
          link === "preposition" &&
          ((parent.traits & Trait.own_risks && by && by.sense.traits & Trait.purpose) ||
            (parent.traits & Trait.institution &&
              (parent.link === "object" || (parent.first === 0 && parent.end === 1)) &&
              by &&
              by.sense.traits & Trait.purpose &&
              !parent.parent?.cue &&
              !(parent.traits & Trait.article)))
        )
          this.take(cueAt(this.sentence.words[parent.end - 1], "hypothetical"), RISK);
        if (
          !(parent.kind === "verb"
            ? parent.acts & Act.finding || (isCopula && by && by.sense.traits & Trait.place)
            : parent.kind === "cue" || (parent.traits & Trait.evidence && !(by && by.sense.traits & Trait.place)))
        )
          this.open &= CONDITION;
        if (link === "preposition" && !isCopula && !(parent.acts & Act.handling)) assertion.oblique = true;
        break;
      case "of":
        if (parent.traits & Trait.institution)
          this.take(cueAt(this.sentence.words[parent.end - 1], "hypothetical"), RISK);
        else if (!(parent.traits & Trait.evidence)) this.far = true;
        break;
      case "apposed":
      case "relative": {
        // "No findings suggestive of gout", "nothing that shows gout".
        const qualifies =
          phrase !== undefined &&
          (phrase.kind === "cue"
            ? phrase.cue?.meaning === "uncertain" &&
              (phrase.acts !== 0 || this.sentence.words[phrase.end - 1].to - phrase.cue.from > 1)
            : phrase.kind === "verb" && (phrase.acts & Act.finding) !== 0 && !(by && by.part === Part.who));
        if (!qualifies)
          this.open &=
            link === "apposed" && phrase && !isPolar(phrase) && phrase.kind !== "verb"
              ? ALL
              : CONDITION | (phrase?.acts && phrase.acts & Act.causing ? RISK : 0);
        break;
      }
      case "adverbial":
        this.open &= CONDITION;
        break;
      case "except":
        return false;
      case "bracket":
      case "value":
        if (this.readLabel(parent, link === "value")) return true;
        if (
          !(link === "bracket"
            ? phrase?.kind === "noun" && !phrase.verb
            : (parent.kind !== "noun" && !(parent.kind === "verb" && (by?.part === Mark.dash || parent.guessed))) ||
              parent.traits & (Trait.evidence | Trait.referring))
        )
          this.open &= CONDITION | TIME | (by?.part === Mark.dash || (link === "value" && parent.joint) ? 0 : RISK);
        break;
    }
    if (parent.kind === "cue" && parent.cue) this.readCue(parent, parent.cue, phrase);
    else if (parent.kind === "verb") this.readVerb(parent, link === "clause" ? phrase : undefined);
    else if (link !== "bracket" && (link !== "value" || (!phrase && parent.traits & Trait.anyone)))
      this.readGovernor(parent, link);
    if (parent.kind !== "cue" || parent.cue?.meaning !== "historical") this.adjacent = false;
    return this.open !== 0;
  }

  /** The words before a colon or a bracket may say what the list is of: "Possible causes:", "Handouts given:". */
  private readLabel(parent: Phrase, isValue: boolean): boolean {
    const { words } = this.sentence;
    const { entry } = words[parent.end - 1];
    for (
      let k = parent.end - 1;
      k >= 0 && words[k].part !== Mark.colon && (words[k].entry === entry || (isValue && words[k].part !== Mark.comma));
      k--
    ) {
      const { label, strength } = words[k].sense;
      if (words[k].kind === "term" || (k > 0 && words[k - 1].sense.traits & Trait.condition && words[k].sense.compound))
        return false;
      if (words[k].sense.before === "historical" && isValue) this.take(cueAt(words[k], "historical"), TIME);
      if (label === null || label === "other_person" || this.assertion.granted || this.settled) continue;
      this.take(cueAt(words[k], label, strength), ALL);
      this.open &= CONDITION;
      return true;
    }
    return false;
  }

  private readSubject({ first, end }: Phrase): void {
    const word = this.sentence.words.slice(first, end).find(({ sense }) => sense.label === "uncertain");
    if (word) this.take(cueAt(word, "uncertain"), HEDGE);
  }

  private readGovernor(noun: Phrase, link: Slot["link"]): void {
    if (noun.traits & Trait.anyone) this.take(cueAt(this.sentence.words[noun.end - 1], "hypothetical"), ALL);
    if (link === "example") return;
    // "Never had an attack of gout" denies it all.
    if (
      noun.traits & Trait.presupposing &&
      !(noun.traits & Trait.evidence) &&
      !(noun.traits & Trait.article && (noun.traits | (noun.parent?.traits ?? 0)) & Trait.ever) &&
      !(noun.traits & Trait.article && (noun.parent?.acts ?? 0) & (Act.may | Act.linking))
    )
      this.grant(DENIAL | HEDGE | RISK);
    else if (noun.traits & Trait.possessive && !(noun.traits & (Trait.evidence | Trait.test))) this.open &= ~DENIAL;
  }

  private readCue(phrase: Phrase, cue: Cue, from: Phrase | undefined): void {
    const bit = bitOf(cue, phrase);
    if (cue.meaning === "historical") {
      this.historical = true;
      if (phrase.traits & Trait.possessive) this.grant();
    }
    // The subject's "no" reaches the object only through a verb of finding: "no study showed gout".
    const overSubject =
      from?.kind === "verb" && from.subject?.parent === phrase && phrase.reach !== "clause" && phrase.acts === 0;
    if (
      overSubject &&
      !(from.acts & (bit === DENIAL ? Act.finding | Act.believing : Act.linking | Act.explaining | Act.possessing)) &&
      bit !== CONDITION
    )
      return;
    if (phrase.reach === "word" && (bit === DENIAL || (bit === HEDGE && from?.link !== "object")) && !this.adjacent)
      return;
    this.take(cue, bit);
  }

  private readVerb(verb: Phrase, clause: Phrase | undefined): void {
    const { acts, cue, subject } = verb;
    const first = this.sentence.words[verb.first];
    const isEver = verb.traits & Trait.ever && acts & Act.finding;
    if ((acts & Act.handling && !isEver) || (acts & Act.causing && cue && !(acts & Act.possessing))) {
      // "Not taking metformin" denies the drug; "does not treat the gout" leaves the gout.
      if (cue && acts & Act.using && this.open & DENIAL) this.assertion.add({ ...cue, meaning: "not_taken" });
      this.open &= CONDITION | (acts & Act.using ? DENIAL | HEDGE | RISK : RISK);
      if (!(acts & Act.using)) return;
    }
    this.open &= ~TIME;
    if (verb.guessed) this.far = true;
    if (clause && !(acts & (Act.believing | Act.finding | Act.reporting | Act.linking | Act.possessing)))
      this.open &= CONDITION;
    // "Do not use tobacco" is an order.
    if (cue && verb.first === 0 && !subject && acts & Act.doing && acts & Act.plural && !(acts & Act.believing))
      this.take(cueAt(cue, "hypothetical"), ALL);
    if (cue && !verb.predicate) {
      const outright = acts & Act.doing && acts & Act.possessing && !(acts & Act.linking) && !this.historical;
      const reported = acts & (Act.reporting | Act.believing) || cue.strength === "reported";
      this.take(
        {
          ...cue,
          to: this.sentence.words[verb.end - 1].to,
          strength: outright ? "firm" : reported ? "reported" : "plain",
        },
        DENIAL,
      );
    } else if (
      (acts & (Act.may | Act.can | Act.will) && acts & Act.causing && !(acts & Act.linking)) ||
      (acts & Act.can && acts & Act.possessing)
    )
      this.take(cueAt(first, "hypothetical"), RISK);
    else if (
      acts & Act.may &&
      (acts & (Act.linking | Act.possessing | Act.using | Act.explaining) ||
        (acts & Act.finding && subject && this.sentence.words[subject.first].part !== Part.pronoun) ||
        verb.guessed)
    )
      this.take(cueAt(first, acts & Act.using ? "hypothetical" : "uncertain"), acts & Act.using ? RISK : HEDGE);
    if (subject && subject.traits & Trait.anyone && !this.assertion.granted && !(acts & Act.reporting && clause))
      this.take(cueAt(this.sentence.words[subject.end - 1], "hypothetical"), ALL);
    // "Our worry is gout", "the differential includes gout".
    if (
      subject?.kind === "noun" &&
      !cue &&
      !(acts & ~(Act.linking | Act.plural | Act.will | Act.may)) &&
      this.open & HEDGE
    )
      this.readSubject(subject);
  }

  private take(cue: Cue, bit: number): void {
    const { assertion } = this;
    if (!(this.open & bit) || (this.settled && bit & (DENIAL | HEDGE) && bit !== ALL)) return;
    if (cue.meaning === "negated" || cue.meaning === "affirmed") {
      this.settled = true;
      this.open &= ~RISK;
    }
    // "Not sure that it is gout" stays a doubt, and "no history of possible gout" a denial.
    assertion.add(
      cue.meaning === "negated" && this.historical && cue.strength === "plain" ? { ...cue, strength: "reported" } : cue,
    );
    if (this.far && bit & (DENIAL | HEDGE | RISK | CONDITION)) assertion.doubts |= Doubt.far_cue;
  }
}
