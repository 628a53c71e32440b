import { FACTS } from "../core/labels.js";
import { checkKind, labelsOf } from "./check-kinds.js";
import type { KnowledgeProblem } from "./error.js";
import { closest, type ParsedFile, type Path } from "./parse.js";
import { PatternError, Patterns } from "./patterns.js";
import { isReserved } from "./reserved.js";
import { RULE_KINDS } from "./schema.js";
import { type LocatedPhenotype, listsOf, type Source } from "./source.js";

/** The keys whose lists are not patterns. */
const PLAIN_KEYS = new Set<PropertyKey>(["terms", "examples", "codes", "label_codes", "title", "disable"]);

const rulesOf = (phenotype: LocatedPhenotype) =>
  (Object.keys(RULE_KINDS) as (keyof typeof RULE_KINDS)[]).flatMap((kind) =>
    Object.entries(phenotype[kind] ?? {}).map(([name, rule]) => ({ kind, name, rule })),
  );

/** The names that `disable` accepts. */
export function switchNames({ settings, phenotypes }: Source): string[] {
  const ofPhenotype = ([name, phenotype]: [string, LocatedPhenotype]): string[] =>
    [
      "abbreviation",
      "misspelling",
      ...rulesOf(phenotype).map((rule) => rule.name),
      ...Object.keys(phenotype.measurements ?? {}),
    ].map((rule) => `${name}.${rule}`);
  return [
    ...Object.entries(phenotypes).flatMap(ofPhenotype),
    ...Object.keys(settings.cues ?? {}).map((name) => `cues.${name}`),
    ...Object.keys(settings.sections ?? {}).map((name) => `sections.${name}`),
    ...["not", "ticked", "unticked"].map((name) => `grammar.${name}`),
  ];
}

/** Checks what one file refers to against all the knowledge, so that no misspelt name fails silently. */
export function checkFile({ source, problemAt }: ParsedFile, whole: Source): KnowledgeProblem[] {
  const problems: KnowledgeProblem[] = [];
  const report = (path: Path, message: string): void => void problems.push(problemAt(path, message));
  const refer = (path: Path, what: string, name: string | undefined, known: readonly string[]): void => {
    if (name === undefined || known.includes(name)) return;
    const meant = closest(name, known);
    report(path, `there is no ${what} named "${name}"${meant ? `; did you mean "${meant}"?` : ""}`);
  };
  const referAll = (path: Path, what: string, names: readonly string[] | undefined, known: readonly string[]): void => {
    for (const [n, name] of (names ?? []).entries()) refer([...path, n], what, name, known);
  };
  const { settings } = whole;
  const sections = Object.keys(settings.sections ?? {});
  const measures = Object.keys(settings.measures ?? {});

  checkPatterns(
    { ...source.settings, ...source.phenotypes },
    [],
    new Patterns({ ...listsOf(whole), it: ["it"], doing: ["doing"], did: ["did"] }),
    report,
  );
  referAll(["disable"], "rule", source.settings.disable, switchNames(whole));
  for (const name of Object.keys(source.settings.cues ?? {}))
    if (!settings.cues?.[name].means) report(["cues", name], `the cue "${name}" needs "means"`);
  for (const [name, { within }] of Object.entries(source.settings.sections ?? {}))
    referAll(["sections", name, "within"], "section", within, sections);
  for (const name of Object.keys(source.settings.measures ?? {})) {
    const { names, units = {} } = settings.measures?.[name] ?? {};
    if (!names?.length) report(["measures", name], `the measure "${name}" needs "names"`);
    for (const [unit, { followed_by }] of Object.entries(units))
      refer(["measures", name, "units", unit], "unit", followed_by, Object.keys(units));
  }

  for (const [name, own] of Object.entries(source.phenotypes)) {
    const phenotype = whole.phenotypes[name];
    if (isReserved(name) || FACTS.some((fact) => fact === name))
      report([name], `"${name}" is the name of another output column`);
    checkKind(name, own, whole, report);
    const labels = labelsOf(phenotype);
    const hasWords = [
      phenotype.terms,
      phenotype.patterns,
      phenotype.abbreviations,
      phenotype.verbs,
      rulesOf(phenotype),
      Object.keys(phenotype.classes ?? {}),
      Object.keys(phenotype.measurements ?? {}),
    ].some((list) => list?.length);
    if (!hasWords) report([name], `"${name}" has nothing to look for; give it "terms"`);
    const others = Object.keys(whole.phenotypes).filter(
      (other) => other !== name && whole.phenotypes[other].kind !== "habit",
    );
    referAll([name, "includes"], "other disease", own.includes, others);
    for (const { kind, name: ruleName, rule } of rulesOf(own)) {
      const path = [name, kind, ruleName];
      referAll([...path, "classes"], "drug class", rule.classes, Object.keys(settings.drug_classes ?? {}));
      referAll([...path, "sections"], "section", rule.sections, sections);
      referAll([...path, "not_sections"], "section", rule.not_sections, sections);
      const { terms, patterns, abbreviations, classes, label } = phenotype[kind]?.[ruleName] ?? {};
      if (![terms, patterns, abbreviations, classes].some((list) => list?.length))
        report(path, `the rule "${ruleName}" has no words to look for`);
      if (label === "absent" && kind !== "wordings")
        report([...path, "label"], "only a wording can say that a disease is absent");
    }
    for (const [label, rule] of Object.entries(own.classes ?? {})) {
      referAll([name, "classes", label, "sections"], "section", rule.sections, sections);
      referAll([name, "classes", label, "not_sections"], "section", rule.not_sections, sections);
    }
    for (const ruleName of Object.keys(own.measurements ?? {})) {
      const { measure = ruleName, without, at_least, at_most } = phenotype.measurements?.[ruleName] ?? {};
      const path = [name, "measurements", ruleName];
      refer([...path, "measure"], "measure", measure, measures);
      refer([...path, "without"], "measure", without, measures);
      if (at_least === undefined && at_most === undefined) report(path, `"${ruleName}" needs "at_least" or "at_most"`);
    }
    for (const [n, { label, intuitive }] of (own.examples ?? []).entries()) {
      if (label !== undefined && !labels.includes(label))
        report([name, "examples", n, "label"], `label: expected one of ${labels.join(", ")}`);
      if (intuitive && (phenotype.kind === "habit" || phenotype.classes))
        report([name, "examples", n, "intuitive"], `"${name}" has no intuitive label`);
      if (!label && !intuitive) report([name, "examples", n], 'an example needs "label" or "intuitive"');
    }
  }
  return problems;
}

function checkPatterns(
  value: unknown,
  path: Path,
  patterns: Patterns,
  report: (path: Path, message: string) => void,
): void {
  if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value))
      if (!PLAIN_KEYS.has(key)) checkPatterns(inner, [...path, key], patterns, report);
  } else if (typeof value === "string" && value.includes("<")) {
    try {
      patterns.expand(value);
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      report(path, error.message);
    }
  }
}
