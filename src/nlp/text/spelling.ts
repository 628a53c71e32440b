import { fold } from "./characters.js";
import { FIRST_WORD, UNKNOWN_WORD } from "./vocabulary.js";

/** A shorter word is one slip away from too many real words. */
export const SHORTEST_MISSPELLING = 6;
const TWO_SLIPS_FROM = 13;
const SLIP_IN_SOUND_FROM = 9;
const LONGEST_MISSPELLING = 32;

/** Whether at most `slips` insertions, deletions, substitutions or swaps of neighbours turn `a` into `b`. */
export function withinSlips(a: string, b: string, slips: number, i = 0, j = 0): boolean {
  while (i < a.length && j < b.length && a[i] === b[j]) {
    i++;
    j++;
  }
  if (i === a.length || j === b.length) return a.length - i + b.length - j <= slips;
  if (slips === 0) return false;
  return (
    withinSlips(a, b, slips - 1, i + 1, j + 1) ||
    withinSlips(a, b, slips - 1, i + 1, j) ||
    withinSlips(a, b, slips - 1, i, j + 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && withinSlips(a, b, slips - 1, i + 2, j + 2))
  );
}

/** Spells alike what sounds alike, so that "periferal" and "lipidaemia" cost no slip. */
const bySound = (word: string): string =>
  word.replaceAll("ph", "f").replace(/[ao]e/g, "e").replaceAll("y", "i").replace(/(.)\1/g, "$1");

/** One bit for each letter that a word has. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let i = 0; i < word.length; i++) letters |= 1 << word.charCodeAt(i);
  return letters;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

interface Candidate {
  word: string;
  id: number;
  letters: number;
  sound: string | undefined;
}

/** Reads an unknown word as one of the words that may be misspelt, if it starts alike and is close enough. */
export class Speller {
  private readonly byInitial = new Map<string, Candidate[]>();

  constructor(words: readonly string[], misspellable: readonly number[]) {
    for (const id of misspellable) {
      const word = words[id - FIRST_WORD];
      const known = this.byInitial.get(word[0]) ?? [];
      known.push({ word, id, letters: lettersOf(word), sound: undefined });
      this.byInitial.set(word[0], known);
    }
  }

  /** The id of the word that is meant, or `UNKNOWN_WORD`. */
  correct(text: string, start: number, end: number): number {
    if (end - start < SHORTEST_MISSPELLING || end - start > LONGEST_MISSPELLING) return UNKNOWN_WORD;
    const typed = fold(text, start, end);
    const letters = lettersOf(typed);
    // Words that are two slips apart differ in four letters at most.
    const close = (this.byInitial.get(typed[0]) ?? []).filter(
      (other) => Math.abs(other.word.length - typed.length) <= 2 && countBits(other.letters ^ letters) <= 4,
    );
    if (close.length === 0) return UNKNOWN_WORD;
    const sound = bySound(typed);
    const found =
      close.find(({ word }) => withinSlips(typed, word, 1)) ??
      close.find(({ word }) => word.length >= TWO_SLIPS_FROM && withinSlips(typed, word, 2)) ??
      close.find((other) => {
        other.sound ??= bySound(other.word);
        return withinSlips(sound, other.sound, other.word.length < SLIP_IN_SOUND_FROM ? 0 : 1);
      });
    return found?.id ?? UNKNOWN_WORD;
  }
}
