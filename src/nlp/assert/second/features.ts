import type { Page } from "../../layout/page.js";
import { Part, Trait } from "../../match/lexicon.js";
import { Mark, type Sentence, type Word, wordAt, wordOf } from "../../syntax/phrase.js";
import type { Syntax } from "../../syntax/syntax.js";
import type { Range } from "../../text/range.js";
import { LINE, NUMBER } from "../../text/tokens.js";
import { HASH_PRIME, HASH_SEED } from "../../text/vocabulary.js";

const NEAR = 3;
const LEFT_REACH = 22;
const RIGHT_REACH = 12;
const NEXT_SENTENCE = 6;
const MOST_STATEMENTS = 12;
const [TERM, NUMERAL, YEAR, EDGE] = [1, 2, 3, 4];

export const mix = (a: number, b: number): number => Math.imul(a ^ (a >>> 15) ^ Math.imul(b, 0x85ebca6b), 0x9e3779b1);

export function hashOfText(text: string, start = 0, end = text.length): number {
  let hash = HASH_SEED;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ (text.charCodeAt(i) | 32), HASH_PRIME);
  return hash;
}

const KINDS: Record<string, number> = {
  negated: 1,
  uncertain: 2,
  hypothetical: 3,
  historical: 4,
  other_person: 5,
  affirmed: 6,
  blank: 7,
  passing: 8,
  not_taken: 9,
};

/** The lexicon's class of a word, so that a cue which training never saw counts like those that it did. */
function classOf({ sense, part, kind }: Word): number {
  if (kind === "term") return 64;
  if (part === Part.not) return 65;
  if (sense.traits & Trait.relative) return 66;
  const meaning = sense.before ?? sense.after ?? sense.compound ?? sense.answer;
  if (meaning !== null) return 70 + KINDS[meaning] + (sense.before === null ? 16 : 0);
  if (sense.traits & (Trait.possessive | Trait.presupposing)) return 67;
  return kind === "number" ? 68 : part;
}

/** A list that keeps its room when it is cleared, as an array does not. */
class Hashes {
  private hashes = new Int32Array(256);
  private count = 0;

  clear(): void {
    this.count = 0;
  }

  add(hash: number): void {
    if (this.count === this.hashes.length) this.grow();
    this.hashes[this.count++] = hash;
  }

  all(): Int32Array {
    return this.hashes.subarray(0, this.count);
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.count);
    larger.set(this.hashes);
    this.hashes = larger;
  }
}

/**
 * What the second reader sees of a mention: hashes of the words around it, their classes in the lexicon, and its place in
 * the layout. It sees neither the sentence's tree nor what the rules made of it, so that the two can disagree.
 */
export class Features {
  /** Reused from call to call. */
  private readonly found = new Hashes();

  constructor(
    private readonly page: Page,
    private readonly syntax: Syntax,
  ) {}

  ofMention(mention: Range): Int32Array {
    const { found, page } = this;
    const { tokens, sentences, sections, tables, lists } = page;
    const sentence = this.syntax.at(mention.to - 1);
    const first = wordAt(sentence, mention.from);
    const last = wordAt(sentence, mention.to - 1);
    const section = hashOfText(sections.at(mention.from)?.type.name ?? "");
    const left = this.wordHash(sentence, first - 1);
    const right = this.wordHash(sentence, last + 1);
    found.clear();
    found.add(1);
    found.add(mix(2, section));
    found.add(mix(mix(3, left), right));
    found.add(mix(mix(4, section), left === EDGE ? 0 : 1));
    const leftCue = this.side(sentence, first, -1, LEFT_REACH);
    const rightCue = this.side(sentence, last, 1, RIGHT_REACH);
    found.add(mix(mix(5, leftCue), rightCue));
    found.add(mix(mix(6, section), leftCue));
    for (let k = first; k <= last; k++) {
      const own = hashOfText(tokens.text, tokens.start[sentence.words[k].from], tokens.end[sentence.words[k].to - 1]);
      found.add(mix(mix(7, own), left));
      found.add(mix(mix(8, own), right));
    }
    const ending = this.tokenHash(sentence.to - 1);
    found.add(
      mix(
        9,
        Number(tables.at(mention.from) !== undefined) +
          2 * Number(lists.isMarked(sentence)) +
          4 * Math.min(sentence.words.length >> 2, 6),
      ),
    );
    // A form's answer, a row's next cell and a retraction all stand just after the sentence.
    const nearEnd = sentence.words.length - last <= NEAR ? 1 : 0;
    for (let i = sentence.to; i < Math.min(tokens.count, sentence.to + NEXT_SENTENCE); i++) {
      found.add(mix(10, this.tokenHash(i)));
      if (i === sentence.to)
        found.add(
          mix(
            mix(11 + nearEnd, Math.min(tokens.gap[i], LINE) + (tokens.isWord(i - 1) ? 0 : ending)),
            this.tokenHash(i),
          ),
        );
    }
    const before =
      lists.leadInOf(sentence) ?? (sentence.from > 0 && first < NEAR ? sentences.at(sentence.from - 1) : undefined);
    for (let i = Math.max(before?.from ?? 0, (before?.to ?? 0) - NEXT_SENTENCE); before && i < before.to; i++)
      found.add(mix(13, this.tokenHash(i)));
    return found.all();
  }

  /** For a habit: the words, pairs and triples of all its statements' sentences, and those beside each key word. */
  ofStatements(keys: readonly Range[]): Int32Array {
    const { found, page } = this;
    found.clear();
    found.add(1);
    let done = -1;
    for (const key of keys.slice(0, MOST_STATEMENTS)) {
      const sentence = this.syntax.at(key.from);
      const k = wordAt(sentence, key.from);
      const own = this.tokenHash(key.from);
      found.add(mix(mix(2, own), hashOfText(page.sections.at(key.from)?.type.name ?? "")));
      found.add(mix(mix(3, own), this.side(sentence, k, -1, 8)));
      this.side(sentence, k, 1, 6);
      const last = Math.min(sentence.to + NEXT_SENTENCE, key.to + RIGHT_REACH, page.tokens.count);
      for (let i = Math.max(done, sentence.from, key.from - NEXT_SENTENCE); i < last; i++) {
        const pair = mix(this.tokenHash(i), this.tokenHash(i + 1));
        found.add(mix(4, this.tokenHash(i)));
        found.add(mix(5, pair));
        found.add(mix(mix(6, pair), this.tokenHash(i + 2)));
      }
      done = Math.max(done, last);
    }
    return found.all();
  }

  /** The hashes of the words next to a mention, to ask whether training ever met them. */
  neighbours(mention: Range): number[] {
    const sentence = this.syntax.at(mention.to - 1);
    const first = wordAt(sentence, mention.from);
    const last = wordAt(sentence, mention.to - 1);
    const hashes: number[] = [];
    for (const k of [first - 2, first - 1, last + 1, last + 2])
      if (wordOf(sentence.words, k)?.kind === "unknown") hashes.push(this.wordHash(sentence, k));
    return hashes;
  }

  /** Adds the words on one side, each with what lies between it and the mention. Returns a hash of the nearest cue and that path. */
  private side(sentence: Sentence, start: number, step: 1 | -1, reach: number): number {
    const { found } = this;
    const tag = step === 1 ? 100 : 200;
    let between = 0;
    let nearest = 0;
    let words = tag;
    let classes = tag + 1;
    for (let n = 1; n <= reach; n++) {
      const word = wordOf(sentence.words, start + step * n);
      const hash = this.wordHash(sentence, start + step * n);
      const type = word ? classOf(word) : -1;
      if (n <= NEAR) {
        words = mix(words, hash);
        found.add(words);
      }
      if (n <= NEAR + 1) {
        classes = mix(classes, type);
        found.add(classes);
      }
      if (!word) break;
      if (word.kind !== "mark") {
        found.add(mix(mix(tag + 2, hash), between & ~1));
        found.add(mix(tag + (n <= 6 ? 3 : 4), hash));
      }
      if (type > 64 && type !== 68) {
        const cue = mix(mix(tag + 5, type), between);
        found.add(cue);
        if (nearest === 0 && type !== 67) nearest = cue;
      }
      const { part } = word;
      if (part === Mark.comma || part === Part.and) between |= 1;
      else if (part === Part.verb || part === Part.auxiliary) between |= 2;
      else if (part === Part.preposition || part === Part.with || part === Part.cause) between |= 4;
      else if ((part >= Part.except && part <= Part.who) || part === Mark.colon || part === Mark.dash) between |= 8;
    }
    return nearest;
  }

  private wordHash({ words }: Sentence, k: number): number {
    const word = wordOf(words, k);
    if (!word) return EDGE;
    if (word.kind === "term") return TERM;
    const { text, start, end } = this.page.tokens;
    return word.to - word.from === 1
      ? this.tokenHash(word.from)
      : hashOfText(text, start[word.from], Math.min(end[word.to - 1], start[word.from] + 40));
  }

  private tokenHash(i: number): number {
    const { tokens } = this.page;
    if (tokens.kind[i] === NUMBER) return tokens.lengthOf(i) === 4 ? YEAR : NUMERAL;
    return hashOfText(tokens.text, tokens.start[i], Math.min(tokens.end[i], tokens.start[i] + 40));
  }
}
