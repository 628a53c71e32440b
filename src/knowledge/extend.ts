import type { Knowledge, KnowledgeFile } from "../phenotype/knowledge.js";
import { checkFile } from "./check.js";
import { compile, type Learned } from "./compile.js";
import { KnowledgeError } from "./error.js";
import { parseFile } from "./parse.js";
import { mergeSources, type Source } from "./source.js";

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
  return compile(whole, base, keepsGrammar ? known : undefined);
}
