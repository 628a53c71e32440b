/** Finding notes by their words or ids, and the same words in one note. */
import type { Database } from "better-sqlite3";
import { stemmer } from "stemmer";
import type { Span } from "../../../core/result.js";

/** A short word in capitals is an abbreviation. It is matched as it is typed, so that AIDS is not "band-aids". */
const ABBREVIATION = /\b[A-Z]{2,5}\b/g;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

export function abbreviationsIn(text: string): string[] {
  return [...new Set(text.match(ABBREVIATION))];
}

/** The words and "quoted phrases" of a search. */
function phrasesOf(query: string): string[] {
  const plain = query.replaceAll("\0", " ").replace(/[“”]/g, '"');
  return Array.from(plain.matchAll(/"([^"]+)"|([^\s"]+)/g), ([, phrase, word]) => phrase ?? word);
}

/** Nothing that the user types is taken for query syntax. */
const allOf = (phrases: string[]) => phrases.map((phrase) => `"${phrase}"`).join(" ");

export class Search {
  constructor(private readonly db: Database) {}

  /** The notes with this id or of this patient, in any letter case, and then those that hold every word or phrase. */
  find(query: string): number[] {
    return [...new Set([...this.byName(query.trim()), ...this.byWords(query)])];
  }

  private byName(name: string): number[] {
    const named = this.db
      .prepare<{ name: string }, number>(
        `SELECT key FROM notes WHERE id = @name COLLATE NOCASE
         UNION SELECT key FROM notes WHERE patient = @name COLLATE NOCASE
         UNION SELECT key FROM notes WHERE person = @name`,
      )
      .pluck();
    // SQLite folds the case of ASCII letters only.
    return [name, name.toUpperCase(), name.toLowerCase()].flatMap((name) => named.all({ name }));
  }

  private byWords(query: string): number[] {
    const matching = (table: string, phrases: string[]) =>
      this.db
        .prepare<[string], number>(`SELECT rowid FROM ${table} WHERE ${table} MATCH ?`)
        .pluck()
        .all(allOf(phrases));
    const [phrases, abbreviations] = [phrasesOf(query), abbreviationsIn(query)];
    if (phrases.length === 0) return [];
    const found = matching("search", phrases);
    if (abbreviations.length === 0) return found;
    const inCapitals = new Set(matching("abbreviations", abbreviations));
    return found.filter((key) => inCapitals.has(key));
  }
}

const folded = (word: string) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Where a search's words are in a text, in order. It compares as the index does: by stem, and without accents. */
export function searchSpans(text: string, query: string, most: number): Span[] {
  const abbreviations = abbreviationsIn(query);
  const stems = new Map<string, string>();
  const stemOf = (word: string) => stems.get(word) ?? stems.set(word, stemmer(folded(word))).get(word);
  const isSame = (typed: string, word = "") =>
    abbreviations.includes(typed) ? word === typed : stemOf(word) === stemOf(typed);
  const phrases = phrasesOf(query).flatMap((phrase) => (phrase.match(WORD) ? [phrase.match(WORD) as string[]] : []));
  const words = [...text.matchAll(WORD)];
  const spans: Span[] = [];
  for (let at = 0; at < words.length && spans.length < most; at++) {
    const phrase = phrases.find((phrase) => phrase.every((typed, step) => isSame(typed, words[at + step]?.[0])));
    if (!phrase) continue;
    const start = words[at].index;
    at += phrase.length - 1;
    spans.push({ start, end: words[at].index + words[at][0].length });
  }
  return spans;
}
