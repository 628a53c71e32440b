import type { Knowledge, KnowledgeFile } from "../phenotype/knowledge.js";
import { checkFile } from "./check.js";
import { compile, type Learned } from "./compile.js";
import { KnowledgeError } from "./error.js";
import { parseFile } from "./parse.js";
import { mergeSources, type Source } from "./source.js";

/** The settings, and the keys of a known phenotype, that can take no phrase out of the tables and move no rule. */
const ADDING_SETTINGS = ["version", "lists", "drug_classes", "measures", "sections"];
const ADDING_KEYS = ["title", "codes", "examples", "terms", "patterns", "abbreviations", "exclusions", "misspellings"];

const keysAreAmong = (object: object, keys: readonly string[]): boolean =>
  Object.entries(object).every(([key, value]) => value === undefined || keys.includes(key));

/** Adds YAML files to compiled knowledge, or compiles them beside the learned parts alone. Throws a `KnowledgeError` if any cannot be used. */
export function extendKnowledge(base: Knowledge | Learned, files: readonly KnowledgeFile[]): Knowledge {
  const known = "source" in base ? base : undefined;
  if (known && files.length === 0) return known;
  const parsed = files.map(parseFile);
  const start: Source = known ? JSON.parse(known.source) : { settings: {}, phenotypes: {} };
  const whole = parsed.reduce((merged, { source }) => mergeSources(merged, source), start);
  const problems = parsed.flatMap((file) => checkFile(file, whole));
  if (problems.length > 0) throw new KnowledgeError(problems);
  // The grammar and the habits take the longest to compile, and few files touch them.
  const keepsGrammar = parsed.every(({ source: { settings, phenotypes } }) => {
    const { cues, grammar, habits, disable, lists = {} } = settings;
    const extendsList = Object.keys(lists).some((name) => Object.hasOwn(start.settings.lists ?? {}, name));
    const touchesHabit = Object.keys(phenotypes).some(
      (name) => whole.phenotypes[name].kind === "habit" || start.phenotypes[name]?.kind === "habit",
    );
    return !(
      cues ||
      grammar ||
      habits ||
      touchesHabit ||
      extendsList ||
      disable?.some((name) => /^(cues|grammar)\./.test(name))
    );
  });
  const onlyAdds = parsed.every(
    ({ source: { settings, phenotypes } }) =>
      keysAreAmong(settings, ADDING_SETTINGS) &&
      Object.entries(phenotypes).every(
        ([name, own]) => !Object.hasOwn(start.phenotypes, name) || keysAreAmong(own, ADDING_KEYS),
      ),
  );
  return compile(whole, base, keepsGrammar ? known : undefined, onlyAdds);
}
