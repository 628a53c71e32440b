import { builtInKnowledge } from "#built-in";
import { packFiles } from "#packs";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import type { Result, Unread } from "../../core/result.js";
import type { Withdrawn } from "../../core/withdrawal.js";
import { extendKnowledge } from "../../knowledge/extend.js";
import { createLabeller, stampOf } from "../../phenotype/labeller.js";
import { choosePacks, needsAges } from "../../phenotype/packs.js";
import type { NoAnswer, Summary } from "../../phenotype/patient/types.js";
import { type NoteInput, namesOf, toNote } from "./note.js";
import { COMBINE_OPTIONS, type CombineOptions, combineResults } from "./roll-up.js";

export interface ClassifierOptions {
  /** The tasks to run; all by default. */
  tasks?: readonly string[];
  /** Packs whose tasks to add, such as `lung_screening`. */
  packs?: readonly string[];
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
  /** One answer per patient or encounter, from this classifier's results in any order. */
  combine(results: Iterable<Result | Unread | Withdrawn>, options?: CombineOptions): (Summary | NoAnswer)[];
}

const OPTIONS: readonly (keyof ClassifierOptions)[] = ["tasks", "packs", "phenotypes", "evidence"];

function checkNames(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new UsageError(`unknown option "${unknown}"; the options are ${known.join(", ")}`);
}

export function createClassifier(options: ClassifierOptions = {}): Classifier {
  checkNames(options, OPTIONS);
  const { tasks, phenotypes = [], evidence } = options;
  for (const name of ["tasks", "packs"] as const)
    if (options[name] !== undefined && !Array.isArray(options[name]))
      throw new UsageError(`"${name}" is an array of names`);
  const packs = choosePacks(options.packs ?? [], Object.keys(packFiles));
  const files = [phenotypes].flat().map((text, n, all) => {
    if (typeof text !== "string" || /^[^\n{#]*\.ya?ml$/i.test(text))
      throw new UsageError('"phenotypes" is the text of a YAML file (not its path), or an array of such texts');
    return { name: all.length > 1 ? `phenotypes[${n}]` : "phenotypes", text };
  });
  const packed = extendKnowledge(
    builtInKnowledge,
    packs.flatMap((pack) => packFiles[pack] ?? []),
  );
  const knowledge = extendKnowledge(packed, files);
  const engine = createLabeller(knowledge, { tasks, packs, evidence });
  const classify = (note: NoteInput): Result => engine.classify(toNote(note, needsAges(packs)));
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
    combine(results, chosen = {}) {
      checkNames(chosen, COMBINE_OPTIONS);
      return combineResults(results, chosen, engine.catalog, stampOf(knowledge));
    },
  };
}

let last: { options: string; classifier: Classifier } | undefined;

function classifierFor(options: ClassifierOptions): Classifier {
  const key = JSON.stringify(options);
  if (last?.options !== key) last = { options: key, classifier: createClassifier(options) };
  return last.classifier;
}

/** Labels one note. The classifier is kept for as long as the options stay the same. */
export function classify(note: NoteInput, options: ClassifierOptions = {}): Result {
  // `notes.map(classify)` passes an index here, which is no option.
  return classifierFor(typeof options === "object" ? options : {}).classify(note);
}

/** One answer per patient or encounter. Give the `tasks`, `packs` and `phenotypes` that the results were made with. */
export function combine(
  results: Iterable<Result | Unread | Withdrawn>,
  options: CombineOptions & ClassifierOptions = {},
): (Summary | NoAnswer)[] {
  checkNames(options, [...COMBINE_OPTIONS, ...OPTIONS]);
  const { tasks, packs, phenotypes, evidence, ...rest } = options;
  return classifierFor({ tasks, packs, phenotypes, evidence }).combine(results, rest);
}
