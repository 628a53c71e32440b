import { HYPHEN, QUOTE } from "./characters.js";
import { Edge } from "./edges.js";
import { GLUED, LINE, NUMBER, PUNCTUATION, type Tokens } from "./tokens.js";
import { ANY_NUMBER, ANY_WORDS } from "./vocabulary.js";

/** An automaton over word ids, as plain data. Node 0 is the start; phrases that end alike share their last nodes. */
export interface PhraseTable<T> {
  /** Three numbers for each step: the node that it leaves, its word, and the node that it reaches, whose steps come earlier. */
  steps: number[];
  /** Per node: the index in `values` of the phrase that ends there, or -1. */
  ends: number[];
  values: T[];
}

export interface Phrase<T> {
  value: T;
  /** The token after the phrase. */
  to: number;
}

const MOST_SKIPPED_WORDS = 4;

/** Each node has four numbers, side by side so that one read from memory brings them all. */
const NODE = 4;
const END = 0;
/** One bit for each word that leads on, by `bitOf`; a clear bit saves the look-up. */
const NEXT_WORDS = 1;
const AFTER_NUMBER = 2;
const AFTER_GAP = 3;

const bitOf = (word: number): number => 1 << word;

/** Matches all the phrases of a table at one token. The cost does not depend on how many phrases there are. */
export class Phrases<T> {
  /** The matches of the last `matchAll`, valid up to the count that it returned. */
  readonly foundValue: T[] = [];
  readonly foundEnd: number[] = [];
  private found = 0;
  private limit = 0;
  /** Per word id: the node that a phrase starting with it leads to, or 0. */
  private readonly first: Int32Array;
  private readonly nodes: Int32Array;
  /** The other steps, by open addressing; four numbers a slot: node, word, next node, unused. */
  private readonly slots: Int32Array;
  private readonly mask: number;
  private readonly values: T[];

  constructor(
    { steps, ends, values }: PhraseTable<T>,
    private readonly tokens: Tokens,
    /** Per word id: its `Edge` bits. */
    private readonly edges: Uint8Array,
  ) {
    this.values = values;
    this.first = new Int32Array(edges.length);
    this.nodes = new Int32Array(ends.length * NODE);
    this.mask = 2 ** Math.ceil(Math.log2(steps.length / 2 + 2)) - 1;
    this.slots = new Int32Array((this.mask + 1) * 4);
    const { first, nodes, slots, mask } = this;
    for (let node = 0; node < ends.length; node++) nodes[node * NODE + END] = ends[node];
    for (let n = 0; n < steps.length; n += 3) {
      const node = steps[n];
      const word = steps[n + 1];
      const next = steps[n + 2];
      if (word === ANY_NUMBER) nodes[node * NODE + AFTER_NUMBER] = next;
      else if (word === ANY_WORDS) nodes[node * NODE + AFTER_GAP] = next;
      else if (node === 0) first[word] = next;
      else {
        nodes[node * NODE + NEXT_WORDS] |= bitOf(word);
        let slot = slotOf(node, word) & mask;
        while (slots[slot * 4] !== 0) slot = (slot + 1) & mask;
        slots[slot * 4] = node;
        slots[slot * 4 + 1] = word;
        slots[slot * 4 + 2] = next;
      }
    }
  }

  /** Finds every phrase that starts at token `from` and ends by token `limit`, and returns how many there are. */
  matchAll(from: number, limit: number): number {
    return from >= 0 && from < limit && this.mayStartAt(from) ? this.start(from, limit) : 0;
  }

  /** False where it is plain from the token alone that no phrase starts. */
  mayStartAt(i: number): boolean {
    return this.first[this.tokens.word[i]] !== 0 || this.tokens.kind[i] === NUMBER;
  }

  longest(from: number, limit: number = this.tokens.count): Phrase<T> | undefined {
    const count = this.matchAll(from, limit);
    if (count === 0) return undefined;
    let best = 0;
    for (let i = 1; i < count; i++) if (this.foundEnd[i] > this.foundEnd[best]) best = i;
    return { value: this.foundValue[best], to: this.foundEnd[best] };
  }

  /** The value of the phrase that is just these tokens. */
  exactly(from: number, to: number): T | undefined {
    for (let n = this.matchAll(from, to) - 1; n >= 0; n--) if (this.foundEnd[n] === to) return this.foundValue[n];
    return undefined;
  }

  private start(from: number, limit: number): number {
    const node = this.first[this.tokens.word[from]];
    const afterNumber = this.tokens.kind[from] === NUMBER ? this.nodes[AFTER_NUMBER] : 0;
    this.found = 0;
    this.limit = limit;
    if (node !== 0) this.arrive(node, from + 1);
    if (afterNumber !== 0) this.arrive(afterNumber, from + 1);
    return this.found;
  }

  private arrive(node: number, next: number): void {
    const end = this.nodes[node * NODE + END];
    if (end >= 0) {
      this.foundValue[this.found] = this.values[end];
      this.foundEnd[this.found++] = next;
    }
    // Most matches end here, and this saves them a call.
    const { nodes } = this;
    const word = this.tokens.word[next];
    const ways = (nodes[node * NODE + NEXT_WORDS] & bitOf(word)) | nodes[node * NODE + AFTER_GAP];
    if (ways !== 0 || word === HYPHEN || this.tokens.kind[next] === NUMBER) this.leave(node, next);
  }

  private leave(node: number, i: number): void {
    const { tokens, nodes } = this;
    const nextWords = nodes[node * NODE + NEXT_WORDS];
    const afterNumber = nodes[node * NODE + AFTER_NUMBER];
    const afterGap = nodes[node * NODE + AFTER_GAP];
    if ((nextWords | afterNumber | afterGap) === 0 || i >= this.limit) return;
    if (tokens.gap[i] >= LINE && !this.mayCrossLine(i)) return;
    const word = tokens.word[i];
    const next = nextWords & bitOf(word) ? this.step(node, word) : 0;
    if (next !== 0) this.arrive(next, i + 1);
    if (afterNumber !== 0 && tokens.kind[i] === NUMBER) this.arrive(afterNumber, i + 1);
    // A hyphen between two words of a phrase reads as a space.
    if (word === HYPHEN && tokens.gap[i] < LINE && tokens.kind[i - 1] !== PUNCTUATION) this.leave(node, i + 1);
    else if (afterGap !== 0) this.skipWords(afterGap, i);
  }

  private skipWords(node: number, from: number): void {
    const { tokens } = this;
    for (let i = from; i <= from + MOST_SKIPPED_WORDS; i++) {
      this.leave(node, i);
      if (this.edges[tokens.word[i]] & Edge.contrasts) break;
      const joins = tokens.word[i] === QUOTE || (tokens.word[i] === HYPHEN && tokens.gap[i] === GLUED);
      if (!(tokens.isWord(i) || joins) || (tokens.gap[i] >= LINE && !this.mayCrossLine(i))) break;
    }
  }

  /** A capital letter after a line break starts something new, unless the words before it are in title case too. */
  private mayCrossLine(i: number): boolean {
    const { tokens } = this;
    if (tokens.gap[i] > LINE + 1) return false;
    return !tokens.isCapitalised(i) || (tokens.isCapitalised(i - 1) && tokens.gap[i - 1] < LINE);
  }

  private step(node: number, word: number): number {
    const { slots, mask } = this;
    for (let slot = slotOf(node, word) & mask; slots[slot * 4] !== 0; slot = (slot + 1) & mask) {
      if (slots[slot * 4] === node && slots[slot * 4 + 1] === word) return slots[slot * 4 + 2];
    }
    return 0;
  }
}

const slotOf = (node: number, word: number): number =>
  (Math.imul(node, 0x9e3779b1) ^ Math.imul(word, 0x85ebca6b)) >>> 8;
