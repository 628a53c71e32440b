import { fold, HYPHEN } from "../nlp/text/characters.js";
import type { PhraseTable } from "../nlp/text/phrases.js";
import { PUNCTUATION, Tokens } from "../nlp/text/tokens.js";
import { ANY_NUMBER, ANY_WORDS, FIRST_WORD, Vocabulary } from "../nlp/text/vocabulary.js";
import { NUMBER_SLOT, WORDS_SLOT } from "./patterns.js";

const PLAIN_WORD = /^[a-z]+$/;
const SLOTS = new RegExp(`([${NUMBER_SLOT}${WORDS_SLOT}])`);

/** Gives each word of the knowledge its id. Phrases are cut by the tokenizer that cuts notes, so the two always agree. */
export class WordList {
  readonly words: string[];
  private readonly ids: Map<string, number>;
  private readonly chunks = new Map<string, number[]>();
  private readonly tokens = new Tokens(new Vocabulary([]));

  /** The `known` words keep their ids, so that tables which were built with them still hold. */
  constructor(known: readonly string[] = []) {
    this.words = [...known];
    this.ids = new Map(known.map((word, n) => [word, FIRST_WORD + n]));
  }

  idsOf(phrase: string): number[] {
    const ids: number[] = [];
    const chunks = phrase.split(" ");
    // This runs once, before V8 has compiled it, where a counted loop is several times faster than an iterator.
    for (let c = 0; c < chunks.length; c++) {
      const own = this.chunks.get(chunks[c]) ?? this.cut(chunks[c]);
      for (let n = 0; n < own.length; n++) ids.push(own[n]);
    }
    // The matcher reads a hyphen between two words as a space.
    const isWord = (id: number | undefined): boolean => id !== undefined && (id >= FIRST_WORD || id <= ANY_WORDS);
    return ids.includes(HYPHEN)
      ? ids.filter((id, i) => id !== HYPHEN || !isWord(ids[i - 1]) || !isWord(ids[i + 1]))
      : ids;
  }

  private cut(chunk: string): number[] {
    const { tokens } = this;
    const known = this.ids.get(chunk);
    const ids =
      known !== undefined && PLAIN_WORD.test(chunk)
        ? [known]
        : chunk.split(SLOTS).flatMap((part) => {
            if (part === NUMBER_SLOT || part === WORDS_SLOT) return part === NUMBER_SLOT ? ANY_NUMBER : ANY_WORDS;
            tokens.read(part);
            return Array.from({ length: tokens.count }, (_, i) =>
              tokens.kind[i] === PUNCTUATION && tokens.word[i] !== 0
                ? tokens.word[i]
                : this.idOf(fold(part, tokens.start[i], tokens.end[i])),
            );
          });
    this.chunks.set(chunk, ids);
    return ids;
  }

  private idOf(word: string): number {
    const id = this.ids.get(word) ?? FIRST_WORD + this.words.push(word) - 1;
    this.ids.set(word, id);
    return id;
  }
}

interface Node<T> {
  /** Its number in the table, once that is built. */
  id: number;
  /** It is a node of the base table that has not been opened, and has nothing but its number. */
  shared: boolean;
  value: T | undefined;
  children: Map<number, Node<T>> | undefined;
}

const nodeOf = <T>(id: number, shared: boolean): Node<T> => ({ id, shared, value: undefined, children: undefined });

/** Builds a phrase table, or adds to a copy of `base`. A phrase that is added twice has its values merged. */
export class TableBuilder<T> {
  private readonly root: Node<T> = nodeOf(0, true);
  /** Per node of the base: where its steps start. They stand together, and those of the root come last. */
  private readonly firstSteps: Int32Array;

  constructor(
    private readonly wordList: WordList,
    private readonly base: PhraseTable<T> = { steps: [], ends: [-1], values: [] },
  ) {
    this.firstSteps = new Int32Array(base.ends.length).fill(base.steps.length);
    for (let n = base.steps.length - 3; n >= 0; n -= 3) this.firstSteps[base.steps[n]] = n;
    this.open(this.root);
  }

  add(phrases: readonly string[], merge: (known: T | undefined, phrase: string) => T): void {
    for (const phrase of phrases) {
      const node = this.wordList.idsOf(phrase).reduce(this.childOf, this.root);
      if (node !== this.root) node.value = merge(node.value, phrase);
    }
  }

  /** Equal values are stored once, and so are nodes from which the same phrases lead to the same values. */
  build(): PhraseTable<T> {
    const { steps, ends, values } = this.base;
    const table: PhraseTable<T> = { steps: steps.slice(0, this.firstSteps[0]), ends: [...ends], values: [...values] };
    const valueIds = new Map<string, number>();
    const nodeIds = new Map<string, number>();
    const valueId = (value: T): number => {
      const key = JSON.stringify(value);
      const id = valueIds.get(key) ?? table.values.push(value) - 1;
      valueIds.set(key, id);
      return id;
    };
    const addSteps = ({ id, children }: Node<T>): void =>
      children?.forEach((child, word) => {
        table.steps.push(id, word, child.id);
      });

    // A term may be of any length, so the tree is walked without recursion: parents first, then backwards.
    const nodes = [this.root];
    const enqueue = (child: Node<T>): void => {
      if (!child.shared) nodes.push(child);
    };
    for (let n = 0; n < nodes.length; n++) nodes[n].children?.forEach(enqueue);
    for (let n = nodes.length - 1; n > 0; n--) {
      const node = nodes[n];
      const end = node.value === undefined ? -1 : valueId(node.value);
      let key = `${end}`;
      node.children?.forEach((child, word) => {
        key += ` ${word} ${child.id}`;
      });
      const known = nodeIds.get(key);
      node.id = known ?? table.ends.push(end) - 1;
      if (known !== undefined) continue;
      nodeIds.set(key, node.id);
      addSteps(node);
    }
    addSteps(this.root);
    return table;
  }

  private readonly childOf = (parent: Node<T>, word: number): Node<T> => {
    parent.children ??= new Map();
    const child = parent.children.get(word) ?? nodeOf(0, false);
    parent.children.set(word, child);
    if (child.shared) this.open(child);
    return child;
  };

  /** Other phrases may pass through a node of the base, so it is copied before it is changed. */
  private open(node: Node<T>): void {
    const { steps, ends, values } = this.base;
    node.shared = false;
    node.value = values[ends[node.id]];
    node.children = new Map();
    for (let n = this.firstSteps[node.id]; steps[n] === node.id; n += 3)
      node.children.set(steps[n + 1], nodeOf(steps[n + 2], true));
  }
}
