/** A phenotype file that is being edited: its errors, and what is valid in it but unlikely to be meant. */
import { KnowledgeError } from "../../knowledge/error.js";
import { runExamples } from "../../knowledge/examples.js";
import { parseFile } from "../../knowledge/parse.js";
import type { Knowledge } from "../../phenotype/knowledge.js";
import { createLabeller, type Labeller } from "../../phenotype/labeller.js";
import { own } from "../../phenotype/patient/entry.js";
import { remarkOnTerm } from "../explain/phenotype-remarks.js";
import type { Project } from "./project/project.js";
import { builtInSettings } from "./sources.js";
import type { PhenotypeFile, Problem } from "./types.js";

export interface Compiled {
  /** Absent while there are `problems`. */
  engine?: Labeller;
  problems: Problem[];
  warnings: Problem[];
}

export function compileDraft(project: Project, draft: PhenotypeFile | undefined): Compiled {
  try {
    const knowledge = project.knowledgeWith(draft && [draft]);
    const engine = createLabeller(knowledge, { packs: project.settings.packs, combinable: false });
    const warnings = draft ? [...failedExamples(draft, knowledge, engine), ...idleWords(draft)] : [];
    return { engine, problems: [], warnings: warnings.sort((a, b) => a.line - b.line) };
  } catch (error) {
    if (!(error instanceof KnowledgeError)) throw error;
    return { problems: [...error.problems], warnings: [] };
  }
}

function failedExamples({ name }: PhenotypeFile, knowledge: Knowledge, engine: Labeller): Problem[] {
  return runExamples(knowledge, (text) => engine.classify({ text }), name).flatMap(({ example, wrong }) =>
    wrong.map(({ task, expected, got }) => ({
      file: name,
      line: example.line,
      column: 1,
      message: `this example fails: ${task} should be ${expected}, but is ${got}`,
    })),
  );
}

/** Terms that will match nothing, and deletions that will change nothing. */
function idleWords(draft: PhenotypeFile): Problem[] {
  const { source, problemAt } = parseFile(draft);
  const terms = Object.entries(source.phenotypes).flatMap(([name, { terms = [] }]) =>
    terms.flatMap((term, at) => {
      const remark = remarkOnTerm(term);
      return remark ? [problemAt([name, "terms", at], remark)] : [];
    }),
  );
  const replaced = Object.keys(source.phenotypes).filter((name) => source.phenotypes[name].replace);
  const lost = replaced
    .flatMap((name) => lostWords(builtInSettings(name), source.settings))
    .map(({ path, word }) => {
      const remedy = path[0] === "lists" ? "; give it a new name, here and where it is used" : "";
      return problemAt(path, `"${word}" still counts, as this list adds to the built-in one${remedy}`);
    });
  return [...terms, ...lost];
}

/** The first word that is missing from each list that both have. */
function lostWords(original: unknown, copy: unknown, path: string[] = []): { path: string[]; word: string }[] {
  if (Array.isArray(original) && Array.isArray(copy)) {
    const word = original.find((word) => !copy.includes(word));
    return word === undefined ? [] : [{ path, word }];
  }
  if (!original || !copy || typeof original !== "object") return [];
  return Object.entries(original).flatMap(([key, inner]) =>
    lostWords(inner, own(copy as Record<string, unknown>, key), [...path, key]),
  );
}
