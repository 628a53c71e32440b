import type { Knowledge, KnowledgeFile } from "../phenotype/knowledge.js";
import { checkFile } from "./check.js";
import { compile } from "./compile.js";
import { KnowledgeError } from "./error.js";
import { parseFile } from "./parse.js";
import { mergeSources, type Source } from "./source.js";

/** Adds YAML files to compiled knowledge, or compiles them alone. Throws a `KnowledgeError` if any cannot be used. */
export function extendKnowledge(base: Knowledge | undefined, files: readonly KnowledgeFile[]): Knowledge {
  if (base && files.length === 0) return base;
  const parsed = files.map(parseFile);
  const start: Source = base ? JSON.parse(base.source) : { settings: {}, phenotypes: {} };
  const whole = parsed.reduce((merged, { source }) => mergeSources(merged, source), start);
  const problems = parsed.flatMap((file) => checkFile(file, whole));
  if (problems.length > 0) throw new KnowledgeError(problems);
  // Cues and smoking words take the longest to compile, and few files touch them.
  const keepsGrammar = parsed.every(({ source: { settings } }) => {
    const { cues, grammar, smoking, disable, lists = {} } = settings;
    const extendsList = Object.keys(lists).some((name) => Object.hasOwn(start.settings.lists ?? {}, name));
    return !(cues || grammar || smoking || extendsList || disable?.some((name) => name.startsWith("cues.")));
  });
  return compile(whole, keepsGrammar ? base : undefined);
}
