import type { Page } from "../layout/page.js";
import { Act, type Cue, cueAt, Part, Trait } from "../match/lexicon.js";
import type { Phrase, Sentence, Slot } from "../syntax/phrase.js";
import { Mark, type Word } from "../syntax/phrase.js";
import type { Syntax } from "../syntax/syntax.js";
import { LINE, WIDE } from "../text/tokens.js";

/** The words that name someone else; or the patient, where the sentence says so; undefined where it names no one. */
export type Owner = Cue | "patient" | undefined;

const SEX = Trait.male | Trait.female;
const PEOPLE = Trait.patient | Trait.relative;
/** The patient's sex is taken from this many tokens at the top of the note. */
const OPENING = 60;
const MOST_SENTENCES_BACK = 3;

/** Works out whom a mention belongs to, from the subjects and possessors above it and the people named just after it. */
export class Owners {
  private sex = -1;

  constructor(
    private readonly page: Page,
    private readonly syntax: Syntax,
  ) {}

  reset(): void {
    this.sex = -1;
  }

  /** `first` and `last` are the mention's words. */
  of(sentence: Sentence, first: number, last: number): Owner {
    const phrase = sentence.words[last].phrase;
    if (!phrase) return undefined;
    return (
      this.inPhrase(sentence, phrase, first, last) ??
      this.after(sentence, phrase, last) ??
      this.above(sentence, phrase, 0) ??
      this.inNextCell(sentence, last)
    );
  }

  /** The owner of a list that these words introduce. */
  ofLeadIn(sentence: Sentence): Owner {
    return (
      this.fromSlot(sentence, sentence.opening, undefined, 0) ??
      (sentence.opening.parent && this.above(sentence, sentence.opening.parent, 0))
    );
  }

  /** "Mother DM", "her husband's gout", "diabetic mother", "her own asthma". */
  private inPhrase(sentence: Sentence, phrase: Phrase, first: number, last: number): Owner {
    const { words } = sentence;
    if (phrase.kind !== "noun") return undefined;
    for (let k = first - 1; k >= phrase.first; k--) {
      if (words[k].sense.traits & Trait.relative)
        return this.isCompany(phrase) && k + 1 < first && words[k + 1].kind !== "mark" ? undefined : someone(words[k]);
      if (words[k].sense.traits & Trait.patient) return "patient";
    }
    for (let k = last + 1; k < phrase.end && k < last + 5; k++) {
      if (words[k].kind === "term" || words[k].kind === "unknown") break;
      if (words[k].sense.traits & Trait.relative && !this.informs(phrase.verb)) return someone(words[k]);
      if (words[k].sense.traits & Trait.patient && words[k].sense.compound === null && words[k].part === Part.noun)
        return "patient";
    }
    return undefined;
  }

  /** "Gout in her father", "gout (father)", "gout - father", "gout runs in the family". */
  private after(sentence: Sentence, start: Phrase, last: number): Owner {
    const { words, phrases } = sentence;
    let next = phrases.indexOf(start) + 1;
    for (let phrase = start; next < phrases.length && phrases[next].first < last + 30; next++) {
      if (phrase.predicate?.meaning === "other_person") return phrase.predicate;
      const other = phrases[next];
      const { link, by, parent } = other;
      if (other.kind === "noun" && other.traits & PEOPLE) {
        const places = link === "preposition" && by !== undefined && (by.sense.traits & Trait.place) !== 0;
        const glosses =
          (link === "bracket" || link === "value") &&
          parent === start &&
          !other.verb &&
          !words.slice(other.first, other.end).some(({ kind }) => kind === "term") &&
          !phrases[next + 1]?.subject &&
          phrases[next + 1]?.parent !== other;
        if (!places && !glosses) return undefined;
        if (other.traits & Trait.relative)
          return this.withPatient(words, other) ? "patient" : someone(personOf(words, other));
        return other.traits & Trait.severity || places ? undefined : "patient";
      }
      const sharesPlace =
        other.previous === phrase &&
        other.kind === "noun" &&
        (other.joint?.part !== Mark.comma || this.endsWithAnd(other));
      if (sharesPlace) phrase = other;
      else if (
        other.kind === "verb"
          ? other.subject !== phrase && other.subject !== phrase.parent
          : other.kind === "cue" || other.joint !== undefined
      )
        break;
    }
    return start.predicate?.meaning === "other_person"
      ? start.predicate
      : start.parent?.predicate?.meaning === "other_person"
        ? start.parent.predicate
        : undefined;
  }

  private endsWithAnd(entry: Phrase): boolean {
    let last = entry;
    while (last.next && last.joint?.part === Mark.comma) last = last.next;
    return last.joint?.part !== Mark.comma;
  }

  /** "Both she and her husband", "in the patient and her mother". */
  private withPatient(words: readonly Word[], person: Phrase): boolean {
    return [person.previous, person.next].some(
      (other) =>
        other?.kind === "noun" &&
        (other.joint ?? person.joint)?.part !== Mark.comma &&
        !(other.traits & Trait.relative) &&
        other.end - other.first <= 2 &&
        ((other.traits & Trait.patient) !== 0 ||
          (words[other.end - 1].part === Part.pronoun && other === person.previous)),
    );
  }

  private above(sentence: Sentence, start: Phrase, depth: number): Owner {
    for (let phrase: Phrase | undefined = start; phrase; phrase = phrase.parent) {
      if (phrase.cue?.meaning === "other_person" && phrase !== start) return phrase.cue;
      if (phrase.kind === "cue" && phrase.traits & Trait.patient) return "patient";
      // Whoever thinks so need not be the one who is ill.
      if (phrase.kind === "cue" && phrase.acts & Act.believing && phrase.link === "apposed") continue;
      if (phrase.kind === "noun" && phrase.link === "cause" && phrase.traits & Trait.possessive && phrase === start)
        return this.ofPossessive(sentence, phrase);
      if (phrase.subject && phrase !== start && this.informs(phrase) && phrase.link === "relative") continue;
      // "Wife reports two packs a day, stopped in May": the second verb is part of the report.
      if (
        phrase.kind === "verb" &&
        phrase.joint?.part === Mark.comma &&
        phrase.previous?.object &&
        this.informs(phrase.previous)
      )
        return undefined;
      if (phrase.subject && !(this.informs(phrase) && phrase.subject.traits & Trait.relative && phrase !== start)) {
        const owner =
          this.person(sentence, phrase.subject, depth) ??
          (phrase.subject.parent?.cue?.meaning === "other_person" ? phrase.subject.parent.cue : undefined);
        if (owner) return owner;
      } else if (phrase.subject) return undefined;
      const owner = this.inEarlierEntry(sentence, phrase) ?? this.fromSlot(sentence, phrase, phrase, depth);
      if (owner) return owner;
    }
    return undefined;
  }

  /** "Mother with gout", "Mother: gout", "Mother no gout". */
  private fromSlot(sentence: Sentence, { parent, link }: Slot, phrase: Phrase | undefined, depth: number): Owner {
    if (parent?.kind !== "noun" || link === "cause" || link === "adverbial" || link === "clause")
      return parent?.cue?.meaning === "other_person" ? parent.cue : undefined;
    const { words } = sentence;
    if (link === "value" || link === "bracket") {
      for (let k = parent.end - 1; k >= parent.first; k--)
        if (words[k].sense.label === "other_person") return someone(words[k]);
    }
    if (link === "relative" && phrase?.subject && phrase.subject !== parent) return undefined;
    if (
      parent.traits & Trait.relative &&
      (this.isCompany(parent) ||
        (parent.link === "preposition" && link !== "with" && link !== "relative" && !parent.verb) ||
        this.informs(phrase))
    )
      return undefined;
    if (
      link === "preposition" &&
      !(parent.traits & Trait.relative && phrase?.by && phrase.by.sense.traits & Trait.status)
    )
      return undefined;
    return this.person(sentence, parent, depth);
  }

  /** "Mother DM, HTN": a relative who opens an entry keeps the bare entries that follow. */
  private inEarlierEntry({ words }: Sentence, phrase: Phrase): Owner {
    if (phrase.kind === "verb" || (phrase.link !== "root" && phrase.link !== "value" && phrase.link !== "bracket"))
      return undefined;
    let steps = 0;
    for (let entry = phrase.previous; entry && steps++ < 12; entry = entry.previous) {
      const person = entry.kind === "noun" ? entry : entry.subject;
      if (!person || !(person.traits & PEOPLE)) continue;
      if (!(person.traits & Trait.relative)) return undefined;
      const says =
        words[person.end - 1].kind === "term" ||
        words[person.end - 1].kind === "unknown" ||
        (words[person.end - 1].sense.traits & Trait.condition) !== 0 ||
        (!entry.previous && words[person.first].kind !== "number");
      return says && entry.kind === "noun" && namesRelativeFirst(words, person)
        ? someone(personOf(words, person))
        : undefined;
    }
    return undefined;
  }

  /** "Her husband sleeps badly because of his reflux". */
  private ofPossessive(sentence: Sentence, noun: Phrase): Owner {
    const sex = sentence.words[noun.first].sense.traits & SEX;
    return sex ? this.antecedent(sentence, noun, sex, MOST_SENTENCES_BACK) : undefined;
  }

  /** A relative who reports is not the one who is ill. */
  private informs(verb: Phrase | undefined): boolean {
    return (
      verb !== undefined &&
      ((verb.acts & Act.reporting) !== 0 || ((verb.acts & Act.believing) !== 0 && verb.object?.link === "clause")) &&
      !(verb.acts & (Act.possessing | Act.linking) && verb.acts & Act.finding)
    );
  }

  /** "Brought in by her daughter with CHF". */
  private isCompany({ by }: Phrase): boolean {
    return by !== undefined && (by.sense.traits & Trait.escort) !== 0;
  }

  private person(sentence: Sentence, noun: Phrase, depth: number): Owner {
    const { words } = sentence;
    if (noun.kind !== "noun") return undefined;
    // "A 60-year-old grandmother" opens a note about herself.
    if (
      noun.traits & Trait.relative &&
      noun.traits & Trait.article &&
      sentence.from === 0 &&
      words[noun.first + 1]?.kind === "number"
    )
      return "patient";
    if (noun.traits & Trait.relative) return this.withPatient(words, noun) ? "patient" : someone(personOf(words, noun));
    if (noun.traits & Trait.patient) return "patient";
    const word = words[noun.end - 1];
    if (word.part === Part.pronoun)
      return word.sense.traits & SEX ? this.antecedent(sentence, noun, word.sense.traits & SEX, depth) : undefined;
    // "One of her sisters", "children, all well except one who".
    const part = sentence.phrases.find(
      ({ parent, link, traits }) =>
        parent === noun && (link === "of" || link === "preposition") && traits & Trait.relative,
    );
    if (part && (part.link === "of" || noun.traits & (Trait.referring | Trait.anyone)))
      return someone(personOf(words, part));
    if (!(noun.traits & Trait.referring) || !(word.sense.traits & Trait.place)) return undefined;
    const group = words.findLast(({ from, sense }) => from < word.from && sense.traits & Trait.relative);
    return group && someone(group);
  }

  /** "He" is a relative who was the last subject, unless it could as well be the patient. */
  private antecedent(sentence: Sentence, pronoun: Phrase, sex: number, depth: number): Owner {
    const { breaks } = this.page;
    const isPatients = this.sexOfPatient();
    let current = sentence;
    let before = pronoun.first;
    for (let back = depth; back <= MOST_SENTENCES_BACK; back++) {
      const { words, phrases } = current;
      const subject = phrases.findLast(
        ({ kind, end, traits, verb, link }) =>
          kind === "noun" &&
          end <= before &&
          (traits & PEOPLE || words[end - 1].part === Part.pronoun) &&
          (verb !== undefined || link === "root" || (traits & sex && isPatients !== 0 && isPatients !== sex)),
      );
      if (subject && subject.traits & Trait.relative) {
        const person = personOf(words, subject);
        if (!(person.sense.traits & sex) || (this.informs(subject.verb) && (isPatients === 0 || isPatients === sex)))
          return "patient";

        const section = this.page.sections.at(sentence.from)?.type.means === "other_person";
        return isPatients !== sex || section ? someone(person) : "patient";
      }
      if (subject && (subject.traits & Trait.patient || !(words[subject.end - 1].sense.traits & sex))) return "patient";
      if (current.from === 0 || breaks.startsParagraph(current.from)) break;
      current = this.syntax.at(current.from - 1);
      before = current.words.length;
    }
    return "patient";
  }

  private sexOfPatient(): number {
    if (this.sex >= 0) return this.sex;
    const { tokens, lexicon } = this.page;
    this.sex = 0;
    for (let i = 0; i < Math.min(OPENING, tokens.count) && this.sex === 0; i++) {
      const found = lexicon.longest(i);
      if (!found) continue;
      if (found.value.traits & Trait.relative && found.value.traits & SEX) break;
      this.sex = found.value.traits & SEX;
      i = found.to - 1;
    }
    return this.sex;
  }

  /** A row's next cell may name whose it is: "Gout    Father". */
  private inNextCell(sentence: Sentence, last: number): Owner {
    const { tokens, lexicon, tables, sentences } = this.page;
    const { to } = sentence;
    if (
      (tokens.gap[to] !== WIDE && !(tokens.gap[to] >= LINE && tables.at(to))) ||
      sentence.words.length - last > 6 ||
      sentences.endsSentence(to - 1)
    )
      return undefined;
    const next = lexicon.longest(to);
    if (
      !next ||
      !(next.value.traits & PEOPLE) ||
      (this.page.breaks.flat && !tables.at(to)) ||
      sentences.at(to).to - next.to > 4 ||
      tokens.initial(next.to) === ":"
    )
      return undefined;
    return next.value.traits & Trait.relative ? cueAt({ from: to, to: next.to }, "other_person") : "patient";
  }
}

/** "Mother DM" opens an entry about her; "DM mother" closes one. */
function namesRelativeFirst(words: readonly Word[], { first, end }: Phrase): boolean {
  const named = words
    .slice(first, end)
    .find(({ kind, sense }) => kind === "term" || sense.traits & (Trait.condition | Trait.relative));
  return named !== undefined && (named.sense.traits & Trait.relative) !== 0;
}

const someone = (word: Word): Cue => cueAt(word, "other_person");

function personOf(words: readonly Word[], noun: Phrase): Word {
  for (let k = noun.end - 1; k > noun.first; k--) if (words[k].sense.traits & Trait.relative) return words[k];
  return words[noun.first];
}
