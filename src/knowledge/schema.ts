import * as z from "zod";
import { INTUITIVE_LABELS } from "../core/labels.js";
import { Act, FORWARD_REACHES, OTHER_MEANINGS, Part, Trait } from "../nlp/match/lexicon.js";
import { COLUMN_ROLES } from "../nlp/match/types.js";
import { Edge } from "../nlp/text/edges.js";
import { HABIT_FACTS, HABIT_NAMES, Role, TIME_WORDS } from "../phenotype/habit/words.js";

/** The version of the file format. A file that names none is version 1. */
export const FORMAT_VERSION = 2;

const name = z
  .string()
  .regex(/^[a-z][a-z0-9_]*$/, "a name has lower-case letters, digits and underscores, and starts with a letter");
const phrase = z.string().regex(/\S/, "a phrase cannot be empty");
const list = (about: string) => z.array(phrase).optional().describe(about);
const named = <T extends z.ZodType>(value: T, about: string) => z.record(name, value).optional().describe(about);
const listsFor = <K extends string>(keys: readonly K[]) =>
  z.strictObject(
    Object.fromEntries(keys.map((key) => [key, z.array(phrase).optional()])) as Record<
      K,
      z.ZodOptional<z.ZodArray<typeof phrase>>
    >,
  );
const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T & string)[];
const CONTEXT_KINDS = ["negated", "uncertain", "hypothetical", "historical", "other_person"] as const;

const words = {
  terms: list("Plain text, matched as whole words in any letter case and spacing."),
  patterns: list(
    "Like terms, with <this|that> for choices, <@name> for a list, <#> for a number and ... for up to four words.",
  ),
  abbreviations: list("Like patterns, but a note that spells one out as something else is believed."),
  exclusions: list("Longer phrases in which the words mean something else."),
};

const rule = z.strictObject({
  ...words,
  classes: z.array(name).optional().describe("Drug classes whose members are the words."),
  label: z.enum(INTUITIVE_LABELS).optional().describe("What the words say. The default is present."),
  disease: name.optional().describe("With several: which one the words name. The default is one for each wording."),
  only_denied: z.boolean().optional().describe("The words count only when they are negated."),
  doubtful: z
    .boolean()
    .optional()
    .describe("The words have other senses, so they count only where what is around them shows a diagnosis."),
  support: list("For doubtful words: one of these nearby settles the sense."),
  within: z
    .int()
    .min(1)
    .max(60)
    .optional()
    .describe("How many words near and not_near look each way. The default is 30."),
  near: list("One of these must be in the same sentence."),
  not_near: list("None of these may be in the same sentence."),
  lower_case_near: list("Unless the words are in capitals in a note of mixed case, one of these must be nearby."),
  not_after: list("None of these may stand just before."),
  only_after: list("One of these must stand just before."),
  not_followed_by: list("None of these may stand just after."),
  only_followed_by: list("If a word follows in the same sentence, it must be one of these."),
  not_in_note: list("None of these may be anywhere in the note."),
  unless: list("Not if the note says that the patient has one of these."),
  needs: list("Only if the note says that the patient has one of these."),
  sections: z.array(name).optional().describe("Only in these sections."),
  not_sections: z.array(name).optional().describe("Not in these sections."),
});

const threshold = z.strictObject({
  measure: name.optional().describe("The measure. The default is the rule's own name."),
  at_least: z.number().optional(),
  at_most: z.number().optional(),
  label: z.enum(["present", "questionable"]).optional(),
  without: name.optional().describe("Only if this other measure is unknown."),
  unless: list("Not if the note says that the patient has one of these."),
});

const example = z.strictObject({
  text: z.string(),
  label: z.string().optional().describe("The label that the text should get."),
  intuitive: z.enum(INTUITIVE_LABELS).optional().describe("The intuitive label that the text should get."),
});

const sharedWords = listsFor([...keysOf(Role), ...TIME_WORDS]);

/** The keys that only a habit has. */
export const habitSchema = z.strictObject({
  diagnoses: list("Names that say by themselves that the patient has the habit: tobacco abuse."),
  verbs: list("Verbs that name the habit and have no tense: smoke, smoking."),
  uses: list("Such verbs in the present: smokes."),
  used: list("Such verbs in the past: smoked."),
  users: list("Names for someone who has the habit."),
  former_users: list("Names for someone who had it."),
  non_users: list("Names for someone who does not have it."),
  never_users: list("Names for someone who never had it."),
  stopped: list("Words that name the habit and say that it was given up: sober."),
  traces: list("Words that show the habit at some time, and not whether it goes on: alcoholic cirrhosis."),
  fields: list("Names of a form's field, which say nothing without a value."),
  exposure: list("Words for being exposed to the habit of others."),
  other_products: list("Things of the same family that do not count."),
  other_objects: list("Other things that the habit's verbs can take."),
  unsure: list("Words of the lists above that have other senses, and count only with a number or a sure word."),
  units: named(
    z.strictObject({
      words: z.array(phrase).optional(),
      size: z.number().positive().optional().describe("How many of the standard unit it is. The default is 1."),
      per: z.enum(["day", "week"]).optional().describe("For words that hold their own rate: ppd."),
      weak: z.boolean().optional().describe("It counts only near another word of the habit: a glass."),
      plain: z.boolean().optional().describe('The unit of a number that has none, as in "ten a day".'),
    }),
    "What the habit is counted in.",
  ),
  words: sharedWords.optional().describe("More words for the lists under `habits`, for this habit alone."),
  totals: list("Units of amount times years: pack-years."),
  amount_per: z
    .enum(["day", "week"])
    .optional()
    .describe("The period for which the amount is reported. The default is day."),
  most: z.number().optional().describe("The largest plausible amount."),
  facts: z.partialRecord(z.enum(HABIT_FACTS), name).optional().describe("The facts to report, and the name of each."),
  names: z
    .partialRecord(z.enum(HABIT_NAMES), name)
    .optional()
    .describe("The habit's own names for a label or a basis."),
});

/** The keys that only a disease has. */
export const INFERENCE_KEYS = ["drugs", "procedures", "findings", "measurements", "purposes"] as const;
export const DISEASE_KEYS = ["intuitive", "several", "includes", "wordings", "classes", ...INFERENCE_KEYS] as const;

export const phenotypeSchema = z.strictObject({
  kind: z.enum(["disease", "habit"]).optional().describe("What kind of task it is. The default is disease."),
  title: z.string().optional().describe("The name shown to people."),
  replace: z.boolean().optional().describe("Replace a phenotype of the same name, instead of adding to it."),
  codes: z.record(name, z.string()).optional().describe("Codes by system, such as snomed, for FHIR and OMOP output."),
  label_codes: z
    .record(name, z.string())
    .optional()
    .describe("SNOMED CT codes for a habit's labels and bases, or for classes. A basis beats a label."),
  ...words,
  misspellings: list("Long words of the terms that are also recognised with a slip of the keyboard."),
  intuitive: z.boolean().optional().describe("False leaves out the intuitive task."),
  several: z
    .boolean()
    .optional()
    .describe("A patient may have several, as of strokes or cancers, so ruling one out does not withdraw another."),
  includes: z
    .array(name)
    .optional()
    .describe("Phenotypes that are forms of this one. To affirm or suspect one of them is to do so of this."),
  wordings: named(rule, "Ways of naming it that hold only under conditions."),
  classes: named(
    rule.omit({ classes: true, label: true, only_denied: true }),
    "Stages or grades, mildest first. They become the task's labels.",
  ),
  drugs: named(rule, "Drugs that imply it."),
  procedures: named(rule, "Procedures and devices that imply it."),
  findings: named(rule, "Findings that imply it."),
  measurements: named(threshold, "Values that imply it."),
  purposes: list("Reasons for a drug, beside the terms, that mean this phenotype."),
  ...habitSchema.shape,
  examples: z.array(example).optional().describe("Texts with their labels, which `chartsift phenotypes check` runs."),
});

const unit = z.strictObject({
  words: z.array(phrase).optional().describe("How the unit is written."),
  times: z.number().optional().describe("The factor to the standard unit."),
  plus: z.number().optional(),
  unwritten: z
    .strictObject({ min: z.number(), max: z.number(), whole: z.boolean().optional() })
    .optional()
    .describe("The numbers read in this unit when none is written."),
  followed_by: name.optional().describe("The unit of a second number that adds to the first."),
});

const measure = z.strictObject({
  title: z.string().optional().describe("The name shown to people."),
  report: z.boolean().optional().describe("False keeps its value out of a result's facts."),
  names: list("How the measure is named."),
  unnamed: list("Patterns that start with a number and give the measure with no name."),
  min: z.number().optional().describe("The lowest plausible value."),
  max: z.number().optional().describe("The highest plausible value."),
  units: named(unit, "With none, any plausible number is read as it stands."),
  not_near: list("Words just before that make it another measure."),
  not_in_sentence: list("Words in the sentence that make it another measure."),
  unnamed_not_near: list("Words beside an unnamed number that make it another measure."),
});

const section = z.strictObject({
  headings: list("Headings, recognised by a colon or by standing alone."),
  bare_headings: list("Headings that are unmistakable at the start of any line."),
  anywhere: list("Words that make their sentence the start of the section, wherever in it they stand."),
  means: z.enum(CONTEXT_KINDS).optional().describe("What holds for every mention in the section."),
  brief: z.boolean().optional().describe("The section also ends at a blank line or an unknown label."),
  provisional: z.boolean().optional().describe("A later finding overturns a disease that is named only here."),
  conditions: z
    .boolean()
    .optional()
    .describe("It lists the patient's conditions, so a word of doubtful sense in it is one."),
  dated: z.boolean().optional().describe("It lists the past, so a bare habit in it is not known to go on."),
  within: z.array(name).optional().describe("The sections in which these are sub-headings."),
});

const cue = z.strictObject({
  means: z.enum([...CONTEXT_KINDS, ...OTHER_MEANINGS]).optional(),
  reach: z
    .enum([...FORWARD_REACHES, "after", "compound", "answer", "echo", "label"])
    .optional()
    .describe("Where the cue stands and how far it reaches. The default is list."),
  strength: z.enum(["reported", "plain", "firm"]).optional(),
  phrases: list("The cue's wordings."),
});

const values = z.record(z.string(), z.number()).optional();

/** The top-level keys that are not phenotypes. */
export const settingsSchema = z.object({
  version: z.literal([1, FORMAT_VERSION], `this release reads versions 1 and ${FORMAT_VERSION}`).optional(),
  disable: z.array(z.string()).optional().describe("Rules to switch off: PHENOTYPE.RULE, cues.NAME or sections.NAME."),
  lists: named(z.array(phrase), "Named lists, for <@name> in patterns."),
  drug_classes: named(z.array(phrase), "Drugs by class: generic and brand names."),
  measures: named(measure, "Things that notes give numbers for."),
  sections: named(section, "Section headings."),
  cues: named(cue, "Words that negate, hedge or otherwise modify a mention."),
  grammar: listsFor([...keysOf(Part), ...keysOf(Trait), ...keysOf(Act), "false_cue"])
    .optional()
    .describe("The words that shape clauses and lists."),
  layout: listsFor([
    ...keysOf(Edge),
    "page_number",
    "page_labels",
    "real_words",
    "misspellings",
    "note_date",
    "other_date",
  ]).optional(),
  capitals: listsFor(["ordinary_words", "before_term", "after_term", "in_list", "after_word"])
    .optional()
    .describe("What tells a term in capitals from the ordinary word with the same letters."),
  columns: listsFor(COLUMN_ROLES).optional().describe("The headers of tables' columns, by what each holds."),
  readings: listsFor([
    "links",
    "goals",
    "earlier",
    "latest",
    "from",
    "to",
    "below",
    "above",
    "foreign_units",
  ]).optional(),
  numbers: z
    .strictObject({
      number: values,
      vague: values,
      article: values,
      and_fraction: values,
      hundred: values,
      point: values,
      range: values,
      padding: values,
      unit: values,
      month: values,
    })
    .optional(),
  habits: sharedWords.optional().describe("The words of quitting, time and amount that all habits share."),
});

export type Settings = z.infer<typeof settingsSchema>;
export type PhenotypeSource = z.infer<typeof phenotypeSchema>;
export type RuleSource = z.infer<typeof rule>;
export type MeasureSource = z.infer<typeof measure>;

export const RULE_KINDS = { wordings: "stated", drugs: "drug", procedures: "procedure", findings: "finding" } as const;

/** The JSON Schema of a file, for editors. A list may stand for a rule, or for a whole map of rules. */
export function jsonSchema(): object {
  const rules = z.union([z.array(phrase), z.record(name, z.union([z.array(phrase), rule]))]).optional();
  const { classes } = phenotypeSchema.shape;
  const shorthands = {
    ...Object.fromEntries(
      keysOf(RULE_KINDS).map((key) => [key, rules.describe(phenotypeSchema.shape[key].description ?? "")]),
    ),
    classes: named(z.union([z.array(phrase), classes.unwrap().valueType]), classes.description ?? ""),
  };
  return {
    title: "chartsift phenotype file",
    ...z.toJSONSchema(settingsSchema.catchall(phenotypeSchema.extend(shorthands)), {
      target: "draft-7",
      reused: "ref",
    }),
  };
}
