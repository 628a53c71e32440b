/** What a phenotype may hold, given its kind: a disease, a habit, or a task with classes. */
import { FACTS, SMOKING, TEXTUAL_LABELS } from "../core/labels.js";
import type { Path } from "./parse.js";
import { isReserved } from "./reserved.js";
import { DISEASE_KEYS, habitSchema, INFERENCE_KEYS } from "./schema.js";
import { entriesOf, type LocatedPhenotype, type Source } from "./source.js";

type Report = (path: Path, message: string) => void;

const HABIT_BASES = ["uses", "recent_quit", "quit", "history", "never_used", "denies", "second_hand", "other_product"];

export function labelsOf({ kind, names, classes = {} }: LocatedPhenotype): string[] {
  if (kind === "habit") return ["current", "past", names?.ever ?? "ever", "never", "unknown"];
  return [...Object.keys(classes), ...TEXTUAL_LABELS];
}

/** `own` is what one file says of the phenotype. */
export function checkKind(name: string, own: LocatedPhenotype, whole: Source, report: Report): void {
  const phenotype = whole.phenotypes[name];
  const isHabit = phenotype.kind === "habit";
  for (const key of isHabit ? DISEASE_KEYS : Object.keys(habitSchema.shape)) {
    if (key in own)
      report([name, key], isHabit ? `a habit has no "${key}"` : `"${key}" is for a habit; add "kind: habit"`);
  }
  if (own.kind === "habit" && DISEASE_KEYS.some((key) => key in phenotype && !(key in own)))
    report([name, "kind"], `"${name}" is a disease already; give the habit another name, or add "replace: true"`);
  if (own.kind === "disease" && Object.keys(habitSchema.shape).some((key) => key in phenotype && !(key in own)))
    report([name, "kind"], `"${name}" is a habit already; give the disease another name, or add "replace: true"`);
  if (isHabit) checkHabit(name, own, whole, report);
  else if (phenotype.classes) checkClasses(name, own, phenotype, report);

  const bases = HABIT_BASES.map((basis) => phenotype.names?.[basis as "uses" | "never_used"] ?? basis);
  const coded = isHabit ? [...labelsOf(phenotype), ...bases] : Object.keys(phenotype.classes ?? {});
  for (const label of Object.keys(own.label_codes ?? {})) {
    if (coded.includes(label)) continue;
    const expected = coded.length > 0 ? `expected one of ${coded.join(", ")}` : 'a disease has "codes" instead';
    report([name, "label_codes", label], `label_codes: ${expected}`);
  }
}

function checkHabit(name: string, own: LocatedPhenotype, { phenotypes }: Source, report: Report): void {
  const { units = {}, totals } = phenotypes[name];
  const reported = Object.values(phenotypes).flatMap(({ facts = {} }) => Object.values(facts));
  for (const [role, fact] of entriesOf(own.facts)) {
    const path = [name, "facts", role];
    const isTaken =
      isReserved(fact) ||
      Object.hasOwn(phenotypes, fact) ||
      reported.indexOf(fact) !== reported.lastIndexOf(fact) ||
      (name !== SMOKING && FACTS.some((known) => known === fact));
    if (isTaken) report(path, `"${fact}" is the name of another output column`);
    if (Object.keys(units).length === 0 && (role === "amount" || (role === "total" && !totals)))
      report(path, `"${role}" needs "units"`);
  }
  for (const unit of Object.keys(own.units ?? {}))
    if (!units[unit].words?.length) report([name, "units", unit], `the unit "${unit}" needs "words"`);
  const labels = labelsOf(phenotypes[name]);
  if (own.names?.ever && new Set(labels).size < labels.length)
    report([name, "names", "ever"], `"${own.names.ever}" is another of the habit's labels`);
}

function checkClasses(name: string, own: LocatedPhenotype, phenotype: LocatedPhenotype, report: Report): void {
  for (const key of INFERENCE_KEYS)
    if (key in own) report([name, key], `a task with classes has no intuitive label, so no "${key}"`);
  if (!own.classes) return;
  if (INFERENCE_KEYS.some((key) => key in phenotype && !(key in own)))
    report([name, "classes"], `"${name}" has an intuitive label already; give the task with classes another name`);
  if (Object.keys(own.classes).length === 0) report([name, "classes"], "classes: expected at least one");
  for (const label of Object.keys(own.classes)) {
    const path = [name, "classes", label];
    const { terms, patterns, abbreviations } = phenotype.classes?.[label] ?? {};
    if (TEXTUAL_LABELS.some((plain) => plain === label))
      report(path, `"${label}" is the label of a note that names no class; give the class another name`);
    if (![terms, patterns, abbreviations].some((list) => list?.length))
      report(path, `the class "${label}" has no words to look for`);
  }
}
