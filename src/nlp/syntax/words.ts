import type { Page } from "../layout/page.js";
import { Part, plainSense, type Sense, Trait } from "../match/lexicon.js";
import {
  BAR,
  CLOSE,
  CLOSE_SQUARE,
  COLON,
  COMMA,
  EQUALS,
  HYPHEN,
  OPEN,
  OPEN_SQUARE,
  PLUS,
  QUESTION,
  SLASH,
} from "../text/characters.js";
import { firstFrom, type Range } from "../text/range.js";
import { GLUED, LINE, NUMBER, PUNCTUATION } from "../text/tokens.js";
import { Mark, Word } from "./phrase.js";

const PLAIN = plainSense();
/** A spread would give these another shape in V8 than the lexicon's senses have, and slow every look at one. */
const senseWith = (uses: Partial<Sense>): Sense => Object.assign(plainSense(), uses);
const MODIFIER = senseWith({ part: Part.modifier });
const sign = (before: Sense["before"], reach: Sense["reach"]): Sense =>
  senseWith({ before, reach, strength: "reported" });
const [PLUS_SIGN, MINUS_SIGN] = [sign("affirmed", "phrase"), sign("negated", "phrase")];
const QUERY = senseWith({ before: "uncertain", reach: "phrase" });
const MARKS: Record<number, number> = {
  [COMMA]: Mark.comma,
  [OPEN]: Mark.open,
  [OPEN_SQUARE]: Mark.open,
  [CLOSE]: Mark.close,
  [CLOSE_SQUARE]: Mark.close,
  [COLON]: Mark.colon,
};

/** Cuts a sentence into words. A term is one word whatever it holds, so the "non" of "non-insulin-dependent diabetes" denies nothing. */
export function wordsOf(page: Page, { from, to }: Range, terms: readonly Range[]): Word[] {
  const { tokens, lexicon } = page;
  const words: Word[] = [];
  let term = firstFrom(terms, from);
  for (let i = from; i < to; ) {
    while (term < terms.length && terms[term].from < i) term++;
    const limit = term < terms.length && terms[term].from < to ? terms[term].from : to;
    let word: Word;
    if (i === limit)
      word = new Word(i, Math.min(terms[term].to, to), lexicon.exactly(i, terms[term].to) ?? PLAIN, "term", Part.noun);
    else {
      const box = page.boxes.at(i);
      const found = box ? undefined : parsedAt(lexicon, i, limit);
      if (box) word = new Word(i, Math.min(box.to, to), PLAIN, "mark", Mark.box);
      else if (found)
        word = new Word(
          i,
          found.to,
          isHyphenated(page, found.value, found.to, limit) ? MODIFIER : found.value,
          "known",
        );
      else if (tokens.kind[i] === PUNCTUATION) word = markAt(page, i, from);
      else if (tokens.kind[i] === NUMBER) word = new Word(i, i + 1, PLAIN, "number");
      else word = tokens.isAdverb(i) ? new Word(i, i + 1, MODIFIER, "known") : new Word(i, i + 1, PLAIN, "unknown");
    }
    words.push(word);
    i = word.to;
  }
  return words;
}

function parsedAt(lexicon: Page["lexicon"], i: number, limit: number): { value: Sense; to: number } | undefined {
  let best = -1;
  for (let n = lexicon.matchAll(i, limit) - 1; n >= 0; n--) {
    const to = lexicon.foundEnd[n];
    if ((lexicon.foundValue[n].parsed || to === i + 1) && (best < 0 || to > lexicon.foundEnd[best])) best = n;
  }
  if (best < 0) return undefined;
  const found = { value: lexicon.foundValue[best], to: lexicon.foundEnd[best] };
  // "A question of" is the cue "question of", though "a question" starts first.
  const yields = found.value.after !== null && found.value.before === null && found.to > i + 1;
  for (let inner = i + 1; yields && inner < found.to; inner++) {
    const next = parsedAt(lexicon, inner, limit);
    if (next && next.to > found.to && next.value.before !== null) return parsedAt(lexicon, i, inner);
  }
  return found;
}

/** In "never-treated apnea", the negation belongs to the word that the hyphen ties it to. */
function isHyphenated({ tokens, lexicon }: Page, sense: Sense, to: number, limit: number): boolean {
  const { word, gap } = tokens;
  // Nor does the "no" of "no/2" deny the next of several values.
  if (sense.answer === "negated" && word[to] === SLASH && gap[to] === GLUED && tokens.kind[to + 1] === NUMBER)
    return true;
  const negates = sense.part === Part.not || (sense.before === "negated" && sense.reach === "word");
  if (!negates || word[to] !== HYPHEN || gap[to] !== GLUED || gap[to + 1] !== GLUED || to + 1 >= limit) return false;
  return !((lexicon.longest(to + 1)?.value.traits ?? 0) & Trait.describing);
}

function markAt(page: Page, i: number, first: number): Word {
  const { tokens, breaks, sentences } = page;
  const { word, gap, kind } = tokens;
  const mark = (part: number): Word => new Word(i, i + 1, PLAIN, "mark", part);
  const cue = (sense: Sense): Word => new Word(i, i + 1, sense, "known");
  const leads = gap[i] !== GLUED || i === first || kind[i - 1] === PUNCTUATION;
  switch (word[i]) {
    case QUESTION:
      return sentences.queriesNext(i) ? cue(QUERY) : mark(Mark.other);
    case SLASH:
      return mark(kind[i - 1] !== NUMBER && tokens.isWord(i + 1) ? Mark.slash : Mark.other);
    case PLUS:
      return leads && tokens.isWord(i + 1) ? cue(PLUS_SIGN) : mark(Mark.other);
    case HYPHEN:
      if (leads && tokens.isWord(i + 1) && isMinus(page, i, first)) return cue(MINUS_SIGN);
      return mark(i > first && breaks.isDash(i) ? Mark.dash : Mark.other);
    default:
      return mark(MARKS[word[i]] ?? (word[i] === BAR || word[i] === EQUALS ? Mark.dash : Mark.other));
  }
}

/** A hyphen before a word is a minus sign only among other signs; alone it is a bullet or a dash. */
function isMinus({ tokens, sentences }: Page, i: number, first: number): boolean {
  const { word, gap, kind } = tokens;
  if (word[i - 1] === HYPHEN && gap[i] === GLUED) return false;
  const { to } = sentences.at(i);
  let signs = 0;
  for (let k = Math.max(first, i - 12); k < Math.min(to, i + 12); k++) {
    const leads =
      tokens.isWord(k + 1) &&
      (k === first ||
        (kind[k - 1] === PUNCTUATION && word[k - 1] !== CLOSE) ||
        (gap[k] !== GLUED && gap[k + 1] === GLUED));
    if (leads && word[k] === PLUS) return true;
    if (leads && word[k] === HYPHEN && gap[k + 1] === GLUED && (word[k - 1] === COMMA || word[k - 1] === SLASH))
      signs++;
  }
  return signs > 0 && gap[i + 1] === GLUED && (gap[i] < LINE || word[i - 1] !== COMMA);
}
