import { builtInKnowledge } from "#built-in";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import type { Result, Unread } from "../../core/result.js";
import { extendKnowledge } from "../../knowledge/extend.js";
import { createEngine } from "../../phenotype/engine.js";
import { type NoteInput, namesOf, toNote } from "./note.js";

export interface ClassifierOptions {
  /** The tasks to run; all by default. */
  tasks?: readonly string[];
  /** The YAML text of one or more phenotype files. */
  phenotypes?: string | readonly string[];
  /** False leaves `evidence` empty, so that a result holds no note text. */
  evidence?: boolean;
}

export interface Classifier {
  /** The tasks that each result holds, in order. */
  readonly tasks: readonly string[];
  /** Throws a `ChartsiftError` for a note that cannot be read. */
  classify(note: NoteInput): Result;
  /** One result for each note, in order. A note that cannot be read gives an `error`, and the stream goes on. */
  stream(notes: Iterable<NoteInput> | AsyncIterable<NoteInput>): AsyncGenerator<Result | Unread>;
}

const OPTIONS: readonly (keyof ClassifierOptions)[] = ["tasks", "phenotypes", "evidence"];

export function createClassifier(options: ClassifierOptions = {}): Classifier {
  const unknown = Object.keys(options).find((key) => !OPTIONS.some((option) => option === key));
  if (unknown !== undefined) throw new UsageError(`unknown option "${unknown}"; the options are ${OPTIONS.join(", ")}`);
  const { tasks, phenotypes = [], evidence } = options;
  if (tasks !== undefined && !Array.isArray(tasks)) throw new UsageError('"tasks" is an array of names');
  const files = [phenotypes].flat().map((text, n, all) => {
    if (typeof text !== "string" || /^[^\n{#]*\.ya?ml$/i.test(text))
      throw new UsageError('"phenotypes" is the text of a YAML file (not its path), or an array of such texts');
    return { name: all.length > 1 ? `phenotypes[${n}]` : "phenotypes", text };
  });
  const engine = createEngine(extendKnowledge(builtInKnowledge, files), { tasks, evidence });
  const classify = (note: NoteInput): Result => engine.classify(toNote(note));
  const attempt = (note: NoteInput): Result | Unread => {
    try {
      return classify(note);
    } catch (error) {
      if (!(error instanceof ChartsiftError)) throw error;
      return { ...namesOf(note), error: error.message };
    }
  };
  return {
    tasks: Object.freeze([...engine.tasks]),
    classify,
    async *stream(notes) {
      if (typeof notes === "string") throw new UsageError("stream takes many notes; use classify for one");
      for await (const note of notes) yield attempt(note);
    },
  };
}

let last: { options: string; classifier: Classifier } | undefined;

/** Labels one note. The classifier is kept for as long as the options stay the same. */
export function classify(note: NoteInput, options: ClassifierOptions = {}): Result {
  // `notes.map(classify)` passes an index here, which is no option.
  const given = typeof options === "object" ? options : {};
  const key = JSON.stringify(given);
  if (last?.options !== key) last = { options: key, classifier: createClassifier(given) };
  return last.classifier.classify(note);
}
