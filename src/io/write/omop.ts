/** OMOP CDM 5.4 NOTE_NLP: a CSV row for each mention, in the table's column order, for a database's bulk loader. */
import { ChartsiftError, UsageError } from "../../core/errors.js";
import { INTUITIVE_SUFFIX, SMOKING } from "../../core/labels.js";
import type { ContextKind, Evidence, Result } from "../../core/result.js";
import { VERSION } from "../version.js";
import { answerFor } from "./evidence.js";
import { labelCode } from "./label-codes.js";
import { type Concept, findConcepts } from "./omop-concepts.js";
import { PACK_YEARS, SMOKING_CODES, smokingCode } from "./smoking-codes.js";
import { oneLine, snippetOf } from "./snippet.js";
import type { Cell, Coded, FileWriter, Outcome, WriteContext } from "./types.js";
import { codePointOffsets } from "./wire.js";

const COLUMNS = [
  "note_nlp_id",
  "note_id",
  "section_concept_id",
  "snippet",
  "offset",
  "lexical_variant",
  "note_nlp_concept_id",
  "note_nlp_source_concept_id",
  "nlp_system",
  "nlp_date",
  "nlp_datetime",
  "term_exists",
  "term_temporal",
  "term_modifiers",
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], Cell>>;

const TEXT_LENGTH = 250;
const MODIFIERS_LENGTH = 2000;

/** No byte-order mark and no formula escape, which a database would store. An unquoted empty cell is NULL. */
function line(row: Row): string {
  const cell = (value: Cell) => (typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : (value ?? ""));
  return `${COLUMNS.map((name) => cell(row[name])).join(",")}\n`;
}

const clipped = (text: string, length: number) => oneLine(oneLine(text).slice(0, length));

function modifiers(values: Record<string, Cell | null>): string {
  const pairs = Object.entries(values).filter(([, value]) => value !== undefined && value !== null);
  return clipped(
    pairs.map(([name, value]) => `${name}=${String(value).replace(/[,=]/g, " ")}`).join(","),
    MODIFIERS_LENGTH,
  );
}

const has = (item: Evidence, kind: ContextKind) => item.context.some((cue) => cue.kind === kind);

/** Whether the patient has or had the concept. Nothing is claimed for what a drug or a measurement only suggests. */
function exists(item: Evidence, result: Result, isStatus: boolean): "Y" | "N" | undefined {
  // A mention of a habit that counts carries the note's status, in which "never" is a concept of its own.
  if (isStatus) return item.used ? "Y" : "N";
  if (!item.used || item.context.some((cue) => cue.kind !== "historical")) return "N";
  if (!item.task.endsWith(INTUITIVE_SUFFIX)) return "Y";
  // When only the intuitive task is run, it lists the stated mentions too.
  return result.basis[item.task] === "stated" && !Object.hasOwn(result.labels, diseaseOf(item)) ? "Y" : undefined;
}

const diseaseOf = ({ task }: Evidence) =>
  task.endsWith(INTUITIVE_SUFFIX) ? task.slice(0, -INTUITIVE_SUFFIX.length) : task;

interface Codes {
  /** By task or fact. */
  snomed: Map<string, string>;
  habits: readonly Coded[];
  phenotypes: readonly Coded[];
}

function codeOf(item: Evidence, result: Result, { snomed, habits, phenotypes }: Codes): string | undefined {
  if (item.task === SMOKING) return item.used ? smokingCode(result).code : undefined;
  const habit = habits.find(({ name }) => name === item.task);
  if (habit) return item.used ? labelCode(habit, result) : undefined;
  // The rule that found a class has the class's name.
  const { labelCodes = {} } = phenotypes.find(({ name }) => name === item.task) ?? {};
  return Object.hasOwn(labelCodes, item.rule) ? labelCodes[item.rule] : snomed.get(diseaseOf(item));
}

function rowsOf({ result, text }: Outcome, codes: Codes, concepts: Map<string, Concept>): Row[] {
  if ("error" in result) return [{ lexical_variant: "", term_modifiers: modifiers({ error: result.error }) }];
  if ("withdrawn" in result)
    return [{ lexical_variant: "", term_modifiers: modifiers({ withdrawn: result.withdrawn }) }];
  const offset = codePointOffsets(text) ?? ((index: number) => index);
  return result.evidence.map((item) => {
    const code = codeOf(item, result, codes);
    // Without the code of its status, a denial of a habit is not an instance of anything.
    const isStatus = code !== undefined && codes.habits.some(({ name }) => name === item.task);
    const concept = concepts.get(code ?? "");
    const answer = Object.hasOwn(result.labels, item.task) ? "label" : "value";
    return {
      // A spreadsheet would take a leading sign for a formula.
      snippet: snippetOf(text, item, TEXT_LENGTH).replace(/^[=+\-@ ]+/, ""),
      offset: String(offset(item.start)),
      lexical_variant: clipped(item.text, TEXT_LENGTH),
      note_nlp_concept_id: concept?.standard ? concept.id : 0,
      note_nlp_source_concept_id: concept?.id ?? 0,
      term_exists: exists(item, result, isStatus),
      term_temporal: has(item, "historical") ? "past" : undefined,
      term_modifiers: modifiers({
        task: item.task,
        [answer]: answerFor(item, result),
        snomed: code,
        negated: has(item, "negated") ? "yes" : "no",
        uncertain: has(item, "uncertain") ? "yes" : "no",
        hypothetical: has(item, "hypothetical") ? "yes" : "no",
        subject: has(item, "other_person") ? "other" : "patient",
        used: item.used ? "yes" : "no",
        rule: item.rule,
        end: offset(item.end),
        section: item.section,
      }),
    };
  });
}

export async function createWriter({ phenotypes, habits, options }: WriteContext): Promise<FileWriter> {
  if (options.evidence === false) throw new UsageError("NOTE_NLP quotes notes, so it cannot go with --no-evidence");
  if (options.includeText) throw new UsageError("NOTE_NLP has no column for --include-text; use jsonl or csv");
  const snomed = new Map([["pack_years", PACK_YEARS.code]]);
  for (const { name, codes } of phenotypes) if (codes.snomed && name !== SMOKING) snomed.set(name, codes.snomed);
  const ofLabels = [...habits, ...phenotypes].flatMap(({ labelCodes }) => Object.values(labelCodes));
  const codes = [...snomed.values(), ...ofLabels, ...Object.values(SMOKING_CODES).map(({ code }) => code)];
  const concepts = options.omopConcepts ? await findConcepts(options.omopConcepts, codes) : new Map<string, Concept>();
  const common: Row = {
    section_concept_id: 0,
    note_nlp_concept_id: 0,
    note_nlp_source_concept_id: 0,
    nlp_system: `chartsift ${VERSION}`,
    nlp_date: new Date().toISOString().slice(0, 10),
  };
  return {
    async *file(outcomes) {
      yield `${COLUMNS.join(",")}\n`;
      let next = options.omopFirstId ?? 1;
      let position = 0;
      for await (const outcome of outcomes) {
        position++;
        const { id = "" } = outcome.result;
        if (/^-?\d{1,19}$/.test(id)) {
          const rows = rowsOf(outcome, { snomed, habits, phenotypes }, concepts);
          yield rows.map((row) => line({ ...common, ...row, note_nlp_id: next++, note_id: id })).join("");
        } else if ("labels" in outcome.result) {
          throw new ChartsiftError(
            `NOTE_NLP needs each note's whole-number note_id, which record ${position} lacks; name it with --id-column`,
          );
        }
      }
    },
  };
}
