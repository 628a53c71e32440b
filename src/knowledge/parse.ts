import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type * as z from "zod";
import { expectation } from "../core/expectation.js";
import { withinSlips } from "../nlp/text/spelling.js";
import type { KnowledgeFile } from "../phenotype/knowledge.js";
import { KnowledgeError, type KnowledgeProblem } from "./error.js";
import { migrate } from "./migrate.js";
import { phenotypeSchema, RULE_KINDS, settingsSchema } from "./schema.js";
import type { LocatedPhenotype, Source } from "./source.js";
import { slipOf, strayStar } from "./syntax.js";

export type Path = readonly PropertyKey[];

export interface ParsedFile {
  source: Source;
  /** A problem at the place in the file that a path of keys leads to. */
  problemAt(path: Path, message: string): KnowledgeProblem;
}

const LARGEST_FILE = 10_000_000;
const TEXT_KEYS = new Set<unknown>(["codes", "label_codes", "text", "title"]);

/** Reads one YAML file and checks its shape. */
export function parseFile({ name, text }: KnowledgeFile): ParsedFile {
  const lineCounter = new LineCounter();
  const at = (offset: number, message: string): KnowledgeProblem => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: name, line: Math.max(line, 1), column: Math.max(col, 1), message };
  };
  if (text.length > LARGEST_FILE)
    throw new KnowledgeError([at(0, `a file may have ${LARGEST_FILE} characters at most`)]);
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const slip = document.errors[0] ? slipOf(document.errors[0], document, text) : strayStar(document);
  if (slip) throw new KnowledgeError([at(slip.offset, slip.message)]);
  const problemAt = (path: Path, message: string): KnowledgeProblem => at(offsetOf(document, path), message);
  if (!isMap(document.contents))
    throw new KnowledgeError([at(0, "expected a phenotype's name and its terms, as in `copd: {terms: [COPD]}`")]);

  keepTextAsWritten(document);
  const problems: KnowledgeProblem[] = [];
  const check = <T>(schema: z.ZodType<T>, value: unknown, base: Path): T | undefined => {
    const parsed = schema.safeParse(value, { error: expectation });
    for (const issue of parsed.error?.issues ?? [])
      problems.push(...describe(issue, schema).map(({ path, message }) => problemAt([...base, ...path], message)));
    return parsed.data;
  };
  const entries = Object.entries(migrate(toPlain(document, (message) => at(0, message))));
  const isSetting = ([key]: [string, unknown]): boolean => Object.hasOwn(settingsSchema.shape, key);
  const source: Source = {
    settings: check(settingsSchema, Object.fromEntries(entries.filter(isSetting)), []) ?? {},
    phenotypes: {},
  };
  for (const [key, value] of entries.filter((entry) => !isSetting(entry))) {
    const phenotype = check(phenotypeSchema, withoutShorthands(value), [key]);
    if (!phenotype) {
      const meant = closest(key, Object.keys(settingsSchema.shape));
      if (meant) problems.unshift(problemAt([key], `"${key}" was read as a phenotype; did you mean "${meant}"?`));
      continue;
    }
    const examples = phenotype.examples?.map((example, n) => ({
      ...example,
      file: name,
      line: problemAt([key, "examples", n], "").line,
    }));
    const task = taskName(key);
    if (!/^[a-z][a-z0-9_]*$/.test(task))
      problems.push(
        problemAt([key], "a phenotype's name has letters, digits and underscores, and starts with a letter"),
      );
    else if (Object.hasOwn(source.phenotypes, task)) problems.push(problemAt([key], `"${task}" is defined twice`));
    else source.phenotypes[task] = { ...phenotype, ...(examples && { examples }) } as LocatedPhenotype;
  }
  if (problems.length > 0) throw new KnowledgeError(problems);
  return { source, problemAt };
}

/** "Atrial Fibrillation" gives the task `atrial_fibrillation`. */
const taskName = (key: string): string =>
  key
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

function toPlain(document: Document, problem: (message: string) => KnowledgeProblem): Record<string, unknown> {
  try {
    return document.toJS();
  } catch (error) {
    throw new KnowledgeError([problem(error instanceof Error ? error.message : String(error))]);
  }
}

/** YAML would read the code 250.00 as the number 250, and the term "null" as nothing. */
function keepTextAsWritten(document: Document): void {
  visit(document, {
    Scalar(key, node, ancestors) {
      const underTextKey = ancestors
        .slice(-3)
        .some((parent) => "key" in parent && isScalar(parent.key) && TEXT_KEYS.has(parent.key.value));
      if (typeof node.value !== "string" && node.source && (isSeq(ancestors.at(-1)) || key === "key" || underTextKey))
        node.value = node.source;
    },
  });
}

/** `drugs: [a, b]` is one rule named "drug", and `statins: [a, b]` is a rule of terms alone. */
function withoutShorthands(phenotype: unknown): unknown {
  if (typeof phenotype !== "object" || phenotype === null || Array.isArray(phenotype)) return phenotype;
  const entries = Object.entries(phenotype).map(([key, value]) => {
    const holdsRules = Object.hasOwn(RULE_KINDS, key) || (key === "classes" && !Array.isArray(value));
    if (!holdsRules || typeof value !== "object" || value === null) return [key, value];
    const rules = Array.isArray(value) ? [[key.slice(0, -1), value]] : Object.entries(value);
    return [key, Object.fromEntries(rules.map(([name, rule]) => [name, Array.isArray(rule) ? { terms: rule } : rule]))];
  });
  return Object.fromEntries(entries);
}

function describe(issue: z.core.$ZodIssue, schema: z.ZodType): { path: Path; message: string }[] {
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(schema, issue.path);
    return issue.keys.map((key) => {
      const meant = closest(key, known);
      return {
        path: [...issue.path, key],
        message: `unknown key "${key}"; ${meant ? `did you mean "${meant}"?` : `the keys here are ${known.join(", ")}`}`,
      };
    });
  }
  const place = issue.path.findLast((key) => typeof key === "string");
  const { message } = issue.code === "invalid_key" ? issue.issues[0] : issue;
  return [
    {
      path: issue.path,
      message: place === undefined ? `${message}; a phenotype holds keys such as "terms"` : `${place}: ${message}`,
    },
  ];
}

/** The keys that the schema allows at a path. */
function keysAt(schema: z.ZodType, path: Path): string[] {
  const def = schema.def as {
    innerType?: z.ZodType;
    shape?: Record<PropertyKey, z.ZodType>;
    valueType?: z.ZodType;
    element?: z.ZodType;
  };
  if (def.innerType) return keysAt(def.innerType, path);
  if (path.length === 0) return Object.keys(def.shape ?? {});
  const next = def.shape?.[path[0]] ?? def.valueType ?? def.element;
  return next ? keysAt(next, path.slice(1)) : [];
}

export function closest(typed: string, known: readonly string[]): string | undefined {
  return (
    known.find((key) => withinSlips(typed.toLowerCase(), key, 1)) ??
    known.find((key) => key.length > 4 && withinSlips(typed.toLowerCase(), key, 2))
  );
}

/** Where the last key of a path is written, or the nearest ancestor that is. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && taskName(String(item.key.value)) === taskName(String(key)))
      : undefined;
    const next: unknown = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const written = pair?.key ?? next;
    if (!isNode(written)) continue;
    offset = written.range?.[0] ?? offset;
    node = next;
  }
  return offset;
}
