import type { ContextReader } from "../../nlp/assert/context.js";
import { Role } from "../../nlp/assert/senses.js";
import { CLOSE, COLON, COMMA, OPEN, QUESTION, SLASH } from "../../nlp/text/characters.js";
import type { Page } from "../../nlp/text/page.js";
import type { Phrase, Phrases, PhraseTable } from "../../nlp/text/phrases.js";
import type { Range } from "../../nlp/text/sentences.js";
import { LINE, NUMBER, PUNCTUATION, type Tokens } from "../../nlp/text/tokens.js";
import { ABOUT_TOBACCO, Smoke, type SmokingSense, type TimeWord } from "./words.js";

export interface Word extends Range {
  roles: number;
  time: TimeWord | null;
  /** False for a word that has nothing to do with smoking, time or amounts. */
  known: boolean;
}

/** The words of a sentence between two commas or conjunctions. */
export interface Clause extends Range {
  words: Word[];
  /** All its words' roles together. */
  roles: number;
  /** How many of its words are not known. */
  strangers: number;
  opensSentence: boolean;
  /** The value of a form field or the answer to a question: what stood before it ended in a colon or question mark. */
  answers: boolean;
}

const OTHER = Smoke.other_product | Smoke.other_smoked | Smoke.other_topic;
const PREDICATE =
  Smoke.quit | Smoke.relapse | Smoke.smokes | Smoke.smoked | Smoke.urged | Smoke.now | Smoke.never | Smoke.none;

export const find = (clause: Clause, roles: number): Word | undefined =>
  clause.words.find((word) => word.roles & roles);

export function strangersBetween({ words }: Clause, a: Word, b: Word | undefined): number {
  if (!b) return 0;
  return words.filter(({ known, from }) => !known && from > Math.min(a.from, b.from) && from < Math.max(a.from, b.from))
    .length;
}

/** A word of these roles that is close enough to the subject to speak of it: not "a former ship's cook with a cigar". */
export const near = (clause: Clause, subject: Word | undefined, roles: number): Word | undefined =>
  clause.words.find(
    (word) =>
      word.roles & roles && strangersBetween(clause, word, subject) <= (subject && word.from < subject.from ? 2 : 3),
  );

/** Cuts sentences into clauses of smoking words, leaving out the options of a form that are not ticked. */
export class ClauseReader {
  private readonly phrases: Phrases<SmokingSense>;

  constructor(
    private readonly page: Page,
    private readonly context: ContextReader,
    table: PhraseTable<SmokingSense>,
  ) {
    this.phrases = page.phrases(table);
  }

  read(sentence: Range): Clause[] {
    const { tokens } = this.page;
    const words = this.wordsOf(sentence);
    const clauses: Clause[] = [];
    const lead = tokens.word[sentence.from - 1];
    let clause = emptyClause(sentence.from, true, lead === COLON || lead === QUESTION);
    for (let n = 0; n < words.length; n++) {
      const word = words[n];
      if (clause.words.length > 0 && this.startsClause(clause, words, n)) {
        clauses.push(clause);
        clause = emptyClause(word.from, false, false);
      }
      clause.words.push(word);
      clause.roles |= word.roles;
      clause.to = word.to;
      if (!word.known) clause.strangers++;
    }
    if (clause.words.length > 0) clauses.push(clause);
    return clauses;
  }

  private startsClause(clause: Clause, words: readonly Word[], n: number): boolean {
    const { tokens } = this.page;
    const word = words[n];
    const previous = words[n - 1];
    // The comma of "Jan 12, 2020" divides nothing.
    if (tokens.word[previous.from] === COMMA) {
      // Nor does the one in the label "Tobacco, current:".
      const inLabel = clause.opensSentence && clause.words.length === 2 && endsLabel(tokens, words.slice(n, n + 5));
      return !inLabel && !(tokens.kind[word.from] === NUMBER && tokens.lengthOf(word.from) === 4);
    }
    if (tokens.word[word.from] === OPEN)
      return (
        (clause.roles & (ABOUT_TOBACCO | Smoke.urged)) !== 0 &&
        ((words[n + 1]?.roles ?? 0) & (OTHER | Smoke.quit | Smoke.never | Smoke.denied)) !== 0
      );
    if (tokens.word[previous.from] === CLOSE && tokens.word[clause.from] === OPEN && clause.words.length > 3)
      return true;
    if (word.roles & Smoke.divider) {
      if (!(word.roles & Smoke.neutral)) return true;
      // "and" divides two predicates, not two objects of one.
      return words.slice(n + 1, n + 4).some((next) => next.roles & PREDICATE) || this.isVerbAt(word.to);
    }
    const hasTopic = (clause.roles & (ABOUT_TOBACCO | OTHER | Smoke.second_hand)) !== 0;
    const listed = tokens.word[previous.from] === SLASH || (previous.roles & Smoke.divider) !== 0;
    const label = word.roles !== 0 && tokens.word[word.to] === COLON;
    return (
      hasTopic &&
      label &&
      !listed &&
      (word.roles & (OTHER | ABOUT_TOBACCO | Smoke.second_hand)) !== 0 &&
      this.hasColon(clause)
    );
  }

  private hasColon(clause: Clause): boolean {
    return clause.words.some((word) => this.page.tokens.word[word.from] === COLON);
  }

  private isVerbAt(i: number): boolean {
    return (
      (this.context.phrasing.itemAt(i, this.page.tokens.count).roles &
        (Role.verb | Role.reporting_verb | Role.pronoun | Role.relative | Role.established)) !==
      0
    );
  }

  private wordsOf({ from, to }: Range): Word[] {
    const { tokens } = this.page;
    let words: Word[] = [];
    /** The index in `words` where the current option of a form starts, and whether its box, if it came first, is empty. */
    let option = 0;
    let unticked = false;
    let boxesFollow: boolean | undefined;
    for (let i = from; i < to; ) {
      const box =
        tokens.kind[i] === PUNCTUATION ? this.context.phrasing.itemAt(i, Math.min(tokens.count, i + 3)) : undefined;
      if (box && box.roles & (Role.ticked | Role.unticked)) {
        boxesFollow ??= words.length > option && this.endsWithBox(i);
        if (boxesFollow && box.roles & Role.unticked) words = words.slice(0, option);
        unticked = !boxesFollow && (box.roles & Role.unticked) !== 0;
        option = words.length;
        i = box.to;
        continue;
      }
      const phrase = this.phraseAt(i, to);
      const known = phrase !== undefined || !tokens.isWord(i) || this.page.numbers.words.matchAll(i, to) > 0;
      const word = {
        from: i,
        to: phrase?.to ?? i + 1,
        roles: phrase ? this.rolesOf(phrase.value.roles, i, phrase.to) : 0,
        time: phrase?.value.time ?? null,
        known,
      };
      if (!unticked) words.push(word);
      if (tokens.word[i] === COLON) option = words.length;
      i = word.to;
    }
    return words;
  }

  /** "A 12 pack" is beer, but not in "a 12 pack-year history". */
  private phraseAt(i: number, limit: number): Phrase<SmokingSense> | undefined {
    const phrase = this.phrases.longest(i, limit);
    if (!phrase || !(phrase.value.roles & Smoke.look_alike)) return phrase;
    const rival = this.phrases.longest(phrase.to - 1, limit);
    return rival && rival.to > phrase.to && rival.value.roles & Smoke.pack_years ? undefined : phrase;
  }

  /** A phrase such as "smoke-free" or "stop smoking" names tobacco too, unless it is there to say something else. */
  private rolesOf(roles: number, from: number, to: number): number {
    if (to - from === 1 || roles & (OTHER | Smoke.second_hand | Smoke.look_alike)) return roles;
    for (let i = from; i < to; i++) {
      const inner = this.phrases.longest(i, i + 1)?.value.roles ?? 0;
      if (inner & Smoke.tobacco) return roles | Smoke.tobacco;
      if (inner & ABOUT_TOBACCO && !(inner & Smoke.unsure) && !(roles & ABOUT_TOBACCO)) return roles | Smoke.smoking;
    }
    return roles;
  }

  /** Whether the line that holds token `i` ends with a box, which shows that boxes follow their options. */
  private endsWithBox(i: number): boolean {
    const { tokens } = this.page;
    let end = i + 1;
    while (tokens.gap[end] < LINE && end < i + 40) end++;
    return [1, 2, 3].some((length) => {
      const item = end - length >= i ? this.context.phrasing.itemAt(end - length, end) : undefined;
      return item?.to === end && (item.roles & (Role.ticked | Role.unticked)) !== 0;
    });
  }
}

/** Whether these words reach a colon without leaving the subject. */
function endsLabel(tokens: Tokens, words: readonly Word[]): boolean {
  const colon = words.findIndex(({ from }) => tokens.word[from] === COLON);
  return colon > 0 && words.slice(0, colon).every(({ known, roles }) => known && !(roles & OTHER));
}

function emptyClause(from: number, opensSentence: boolean, answers: boolean): Clause {
  return { from, to: from, words: [], roles: 0, strangers: 0, opensSentence, answers };
}
