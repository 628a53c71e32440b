import type { Note } from "../../core/note.js";
import type { Cue, Result, Span } from "../../core/result.js";
import type { Task } from "../../core/tasks.js";
import type { Analysis, Engine, Sentence } from "../../phenotype/types.js";
import type { NegEx } from "./negex.js";
import { firstWhere, Words } from "./words.js";

const NO_CUES: Cue[] = [];

/** A note, and all that systems may ask about it. Each view is worked out once, and only if someone asks. */
export class Chart {
  readonly text: string;
  readonly #note: Note;
  readonly #engine: Engine;
  readonly #negex: NegEx;
  #words?: Words;
  #analysis?: Analysis;
  #rules?: Result;
  #scopes?: Map<number, Cue[]>;
  #views?: Map<unknown, unknown>;

  constructor(note: Note, engine: Engine, negex: NegEx) {
    this.text = note.text;
    this.#note = note;
    this.#engine = engine;
    this.#negex = negex;
  }

  /** The tasks that the rules have. */
  get tasks(): readonly Task[] {
    return this.#engine.catalog.tasks;
  }

  get words(): Words {
    this.#words ??= new Words(this.text);
    return this.#words;
  }

  /** The engine's sentences, sections and concepts, which stand in for the teams' tools and for UMLS. */
  get analysis(): Analysis {
    this.#analysis ??= this.#engine.analyze(this.#note);
    return this.#analysis;
  }

  /** What our own rules say. Of the systems, only the ensemble looks. */
  get rules(): Result {
    this.#rules ??= this.#engine.classify(this.#note);
    return this.#rules;
  }

  /** The NegEx cues that govern a word. */
  cuesOn(word: number): Cue[] {
    this.#scopes ??= this.#negex.scopes(this.text, this.words);
    return this.#scopes.get(word) ?? NO_CUES;
  }

  /** The cues that govern a phrase: those before its first word, and those after its last. */
  cuesAround(span: Span): Cue[] {
    const [from, to] = this.words.within(span);
    return [
      ...this.cuesOn(from).filter((cue) => cue.end <= span.start),
      ...this.cuesOn(to - 1).filter((cue) => cue.start >= span.end),
    ];
  }

  sentenceAt(offset: number): Sentence {
    const { sentences } = this.analysis;
    const sentence = sentences[firstWhere(sentences.length, (i) => sentences[i].end > offset)];
    return sentence && sentence.start <= offset ? sentence : { start: offset, end: offset, section: null };
  }

  /** A span's words in their plain forms, with one space between them: what patterns are matched against. */
  plain(span: Span): string {
    return this.words.forms(...this.words.within(span)).join(" ");
  }

  /** Keeps what `compute` gives, so that a note's 32 tasks and every fold share the work. */
  view<T>(compute: (chart: Chart) => T): T {
    this.#views ??= new Map();
    if (!this.#views.has(compute)) this.#views.set(compute, compute(this));
    return this.#views.get(compute) as T;
  }

  forgetViews(): void {
    this.#views = undefined;
  }

  withText(text: string): Chart {
    return new Chart({ ...this.#note, text }, this.#engine, this.#negex);
  }
}
