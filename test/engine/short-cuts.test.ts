// The quick paths of the tokenizer and the matcher must give what the plain ones would.
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInKnowledge } from "#built-in";
import { fold } from "../../src/nlp/text/characters.js";
import { Text } from "../../src/nlp/text/text.js";
import { MISSPELT, WORD } from "../../src/nlp/text/tokens.js";
import { FIRST_WORD, UNKNOWN_WORD } from "../../src/nlp/text/vocabulary.js";

const { text: tables, find } = builtInKnowledge.tables;
const ids = new Map(tables.words.map((word, index) => [word, FIRST_WORD + index]));
const RUNS = { seed: 11, numRuns: 300 };

const piece = fc.oneof(
  fc.constantFrom(...tables.words),
  fc.constantFrom(...tables.words).map((word) => word.toUpperCase()),
  fc.stringMatching(/^[a-zA-Z]{1,14}$/),
  fc.constantFrom("é", "e\u0301", "\u00ad", "😀", "\0", "\x7f", "@", "[", "`", "{", "-", ".", "12", "0.5"),
  fc.constantFrom("heart failure", "type-2 diabetes", "58 year old", "cholesterol was very high", "hyper-lipidemia"),
);
const note = fc
  .array(fc.tuple(piece, fc.constantFrom("", " ", " ", " ", "  ", "\t", "\n", "\r\n")), { maxLength: 30 })
  .map((pairs) => pairs.flat().join(""));

const page = new Text(tables);
const { tokens } = page;

function read(text) {
  tokens.read(text);
  return Array.from({ length: tokens.count }, (_, i) => ({
    word: tokens.word[i],
    kind: tokens.kind[i],
    gap: tokens.gap[i],
    start: tokens.start[i],
    end: tokens.end[i],
  }));
}

test("a note reads the same when its words have just been met", () => {
  fc.assert(
    fc.property(note, (text) => {
      const first = read(text);
      expect(read(text)).toEqual(first);
    }),
    RUNS,
  );
});

test("each word is whole, and has the id of its spelling", () => {
  fc.assert(
    fc.property(note, (text) => {
      const words = read(text).filter(({ kind }) => kind <= MISSPELT);
      expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(
        text.match(/\p{L}[\p{L}\p{M}\u00ad]*/gu) ?? [],
      );
      for (const { word, kind, start, end } of words) {
        if (kind === WORD) expect(word).toBe(ids.get(fold(text, start, end)) ?? UNKNOWN_WORD);
      }
    }),
    RUNS,
  );
});

test("no token at which a phrase starts is skipped", () => {
  const phrases = page.phrases(find.anchors);
  const starts = page.phraseStarts(find.anchors);
  fc.assert(
    fc.property(note, (text) => {
      const matching = [...read(text).keys()].filter((i) => phrases.matchAll(i, tokens.count) > 0);
      expect(matching.map((i) => starts.next(i))).toEqual(matching);
    }),
    RUNS,
  );
});
