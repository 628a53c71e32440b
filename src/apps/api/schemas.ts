/** The API's bodies. They check each request, and the OpenAPI document is made from them. */

import { z } from "zod";
import type { Result, Unread } from "../../core/result.js";
import { WITHDRAWAL_REASONS, type Withdrawn } from "../../core/withdrawal.js";

/** Names the schemas that OpenAPI lists as components. */
export const components = z.registry<{ id: string }>();

function named<Schema extends z.ZodType>(id: string, description: string, schema: Schema): Schema {
  const described = schema.describe(description);
  components.add(described, { id });
  return described;
}

const Id = z.union([z.string(), z.number()]).nullish();

export const Note = named(
  "Note",
  "A clinical note. A field may have any name that its column may have in a file, such as note_id. Other fields are ignored.",
  z.looseObject({
    text: z.string().nullish().describe("Null gives this note an error."),
    id: Id.describe("Comes back as a string. Without one, the note's place in the request, from 1."),
    patient: Id,
    patient_authority: Id.describe("Who gave out the patient's id."),
    encounter: Id,
    date: Id.describe("Such as 2024-03-01. Quit dates are compared with it."),
    type: Id,
  }),
);

export const FhirResource = named(
  "FhirResource",
  "A FHIR R4 DocumentReference or DiagnosticReport with its attachment inline, or a Bundle of them.",
  z.looseObject({ resourceType: z.enum(["DocumentReference", "DiagnosticReport", "Bundle"]) }),
);

export const NoteList = named(
  "NoteList",
  "The notes to classify.",
  z.object({ notes: z.array(z.union([FhirResource, Note])) }),
);

const fields = {
  id: z.string(),
  id_generated: z.literal(true).optional().describe("Set when the id is only the note's place in the request."),
  patient: z.string().optional(),
  patient_authority: z.string().optional().describe("One id under two authorities is two people."),
  encounter: z.string().optional(),
  date: z.iso.date().optional(),
  type: z.string().optional(),
  markup: z.enum(["html", "rtf"]).optional().describe("The text was markup, and offsets index the text that it shows."),
  document: z.string().optional().describe("What a withdrawal calls this document, where that is not its id."),
  aliases: z.array(z.string()).optional().describe("Other names by which a withdrawal may call it."),
  revision: z.string().optional().describe("Of one document's versions, the greatest counts."),
};
const span = {
  start: z.int().min(0).describe("In Unicode code points, from 0."),
  end: z.int().min(0),
  text: z.string(),
};

const Evidence = named(
  "Evidence",
  "A mention in the note, and the cues that modify it.",
  z.object({
    task: z.string().describe("A task, or the name of a fact."),
    ...span,
    section: z.string().nullable(),
    rule: z.string(),
    used: z.boolean().describe("False for a mention that was set aside."),
    reason: z.string().optional().describe("Why it was set aside."),
    frequency: z
      .enum(["daily", "some_days"])
      .optional()
      .describe("How often, where a statement about a habit says so."),
    context: z.array(
      z.object({ kind: z.enum(["negated", "uncertain", "hypothetical", "historical", "other_person"]), ...span }),
    ),
  }),
);

const Labelled = named(
  "Result",
  "The labels of one note, by task.",
  z.object({
    ...fields,
    labels: z.record(z.string(), z.string()),
    basis: z.record(z.string(), z.string()),
    confidence: z.record(z.string(), z.number().min(0).max(1)),
    facts: z.record(z.string(), z.number()),
    evidence: z.array(Evidence),
    doubts: z
      .record(z.string(), z.array(z.string()))
      .optional()
      .describe("For each label of low confidence, the names of the reasons, the weightiest first."),
    support: z
      .record(
        z.string(),
        z.object({
          print: z.string().describe("A hash of the words that gave the label: the same for text copied forward."),
          section: z.string().nullable(),
          retracts: z.literal(true).optional().describe("The note withdraws an earlier diagnosis or statement."),
          quit: z.string().optional().describe("When a habit stopped: a year, a month or a day."),
        }),
      )
      .optional()
      .describe("What a roll-up for patients needs, for each task that says something."),
    bounds: z
      .record(z.string(), z.object({ min: z.number().optional(), max: z.number().optional() }))
      .optional()
      .describe("For a fact that is given only as at least `min`, or less than `max`."),
    missing: z
      .record(z.string(), z.array(z.string()))
      .optional()
      .describe("For a screening task, the values that could decide."),
    knowledge: z.string().optional().describe("Names the wording that made this result."),
    fingerprint: z.string().optional().describe("A hash of the note's whole text."),
  }),
) satisfies z.ZodType<Result>;

const NotRead = named(
  "Unread",
  "Stands in for a note that could not be read. It has no labels.",
  z.object({ ...fields, error: z.string() }),
) satisfies z.ZodType<Unread>;

const NotCounted = named(
  "Withdrawn",
  "A document that does not count for its patient. It has no labels.",
  z.object({ ...fields, withdrawn: z.enum(WITHDRAWAL_REASONS) }),
) satisfies z.ZodType<Withdrawn>;

export const ResultList = named(
  "ResultList",
  "One result for each note, in order, and then one for each replaced document that is not in the request.",
  z.object({ results: z.array(z.union([Labelled, NotRead, NotCounted])) }),
);

export const Health = named(
  "Health",
  "What this server runs.",
  z.object({
    status: z.literal("ok"),
    version: z.string(),
    knowledge: z.string().describe("The hash of the phenotypes and other wording in use."),
    tasks: z.array(z.string()),
  }),
);

export const Refusal = named("Refusal", "Why a request was refused.", z.object({ error: z.string() }));
