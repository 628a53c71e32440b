import { Act, Part } from "../match/lexicon.js";
import type { Tokens } from "../text/tokens.js";
import { sharers } from "./clauses.js";
import type { Phrase, Word } from "./phrase.js";

/** The forms of English verbs, from the ending of the first word. */
export class Forms {
  constructor(private readonly tokens: Tokens) {}

  isGerund(word: Word): boolean {
    return this.endsIn(word, "ing");
  }

  isPast(word: Word): boolean {
    return this.endsIn(word, "ed");
  }

  isPresent(word: Word): boolean {
    return this.endsIn(word, "s");
  }

  /** "Smoke" and "abuse" are nouns too. */
  isBare(word: Word): boolean {
    return (
      (word.sense.acts & (Act.using | Act.handling)) === Act.using &&
      !this.isPast(word) &&
      !this.isPresent(word) &&
      !this.isGerund(word)
    );
  }

  /** Whether a word after a noun is surely its verb. */
  readonly isPredicate = (word: Word): boolean => this.isFinite(word) && !this.isBare(word);

  /** Whether a word can be the verb of a clause. */
  isFinite(word: Word): boolean {
    return (
      word.part === Part.not || ((word.part === Part.auxiliary || word.part === Part.verb) && !this.isGerund(word))
    );
  }

  private endsIn({ from }: Word, ending: string): boolean {
    const { text, end } = this.tokens;
    if (this.tokens.lengthOf(from) <= ending.length + 1) return false;
    for (let n = 0; n < ending.length; n++)
      if ((text.charCodeAt(end[from] - ending.length + n) | 32) !== ending.charCodeAt(n)) return false;
    return true;
  }
}

/** Gives a verb its subject. Only a main verb says something of it: that of "gout, which is not seen" does too. */
export function attachVerb(verb: Phrase, subject: Phrase, isMain: boolean): void {
  verb.subject = subject;
  if (isMain) for (const entry of sharers(subject, (verb.acts & Act.plural) !== 0)) entry.verb = verb;
}
