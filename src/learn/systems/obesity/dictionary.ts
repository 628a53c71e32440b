/** What the obesity systems look up: a disease's names, and the drugs, procedures, values and symptoms that hint at it. */

import type { Cue, Span } from "../../../core/result.js";
import type { Concept, ConceptType } from "../../../phenotype/types.js";
import type { Chart } from "../../chart/chart.js";
import { Lexicon } from "../../chart/lexicon.js";
import { has } from "../../chart/negex.js";
import { diseaseOf, isIntuitive } from "../../tasks.js";
import type { Wording } from "../../wording/schema.js";
import { learnKeywords } from "../passages.js";
import { type Judge, type Lesson, type Setting, silence, type Verdict } from "../recipe.js";
import type { Vote } from "../weigh.js";

export interface Mention extends Span {
  section: string | null;
  /** By NegEx. */
  context: Cue[];
  /** Left out for a term that was not the engine's. */
  concept?: Concept;
}

/** The names that a dictionary lacks: none for a phenotype; otherwise the task's own name, and what the labels teach. */
export const extraTerms = (lesson: Lesson): string[] =>
  lesson.known.includes(lesson.task) ? [] : [diseaseOf(lesson.task), ...learnKeywords(lesson, 4)];

export class Dictionary {
  readonly disease: string;
  readonly #wording: Wording;
  readonly #terms: Lexicon<string>;
  readonly #symptoms: Lexicon<number>;

  constructor(terms: readonly string[], { task, wording }: Setting) {
    this.disease = diseaseOf(task);
    this.#wording = wording;
    this.#terms = Lexicon.of(terms);
    const { symptoms } = wording.obesity;
    this.#symptoms = new Lexicon(Object.hasOwn(symptoms, this.disease) ? Object.entries(symptoms[this.disease]) : []);
  }

  /** Where the disease is named. A misspelling counts only for a system that asks for approximate matches. */
  names(chart: Chart, { approximate = false } = {}): Mention[] {
    const named = this.#conceptMentions(
      chart,
      ({ type, match }) => type === "disease" && (approximate || match !== "misspelling"),
    );
    const hits = this.#terms.find(chart.words);
    if (hits.length === 0) return named;
    const starts = new Set(named.map((mention) => mention.start));
    const extra = hits.filter((hit) => !starts.has(hit.start));
    return [...named, ...this.#mentions(chart, extra)].sort((a, b) => a.start - b.start);
  }

  concepts(chart: Chart, ...types: ConceptType[]): Mention[] {
    return this.#conceptMentions(chart, ({ type }) => types.includes(type));
  }

  /** The measurements whose value indicates the disease. */
  abnormalValues(chart: Chart): Mention[] {
    return this.#conceptMentions(chart, ({ name, value }) =>
      this.#wording.obesity.measurements.some(
        (limit) =>
          limit.disease === this.disease &&
          limit.name === name &&
          value !== undefined &&
          value >= (limit.at_least ?? value) &&
          value <= (limit.at_most ?? value),
      ),
    );
  }

  symptoms(chart: Chart): (Mention & { weight: number })[] {
    return this.#symptoms
      .find(chart.words)
      .flatMap((hit) => this.#mentions(chart, [hit]).map((mention) => ({ ...mention, weight: hit.value })));
  }

  #conceptMentions(chart: Chart, wanted: (concept: Concept) => boolean): Mention[] {
    const own = chart.view(conceptsByDisease).get(this.disease);
    if (!own) return [];
    return own
      .filter(wanted)
      .flatMap((concept) => this.#mentions(chart, [concept]).map((mention) => ({ ...mention, concept })));
  }

  /** Every team left out the sections that are not about the patient. */
  #mentions(chart: Chart, spans: readonly Span[]): Mention[] {
    return spans.flatMap(({ start, end }) => {
      const { section } = chart.sentenceAt(start);
      if (this.#wording.sections.ignored.includes(section ?? "")) return [];
      return [{ start, end, section, context: chart.cuesAround({ start, end }) }];
    });
  }
}

function conceptsByDisease(chart: Chart): Map<string, Concept[]> {
  const byDisease = new Map<string, Concept[]>();
  for (const concept of chart.analysis.concepts)
    for (const disease of concept.phenotypes)
      byDisease.get(disease)?.push(concept) ?? byDisease.set(disease, [concept]);
  return byDisease;
}

function diseasesByPlace(chart: Chart): Map<number, Set<string>> {
  const places = new Map<number, Set<string>>();
  for (const { start, phenotypes } of chart.analysis.concepts)
    places.set(start, new Set([...(places.get(start) ?? []), ...phenotypes]));
  return places;
}

/** 1 for a drug or procedure that points to one disease alone, ½ if to two, and so on. */
export const specificity = (chart: Chart, { start }: Mention): number =>
  1 / (chart.view(diseasesByPlace).get(start)?.size || 1);

/** The class that a mention's cues give it. */
export function assertion(cues: readonly Pick<Cue, "kind">[]): "present" | "absent" | "questionable" | "unmentioned" {
  if (has(cues, "other_person", "hypothetical")) return "unmentioned";
  if (has(cues, "negated")) return "absent";
  return has(cues, "uncertain") ? "questionable" : "present";
}

export const isAffirmed = (mention: Mention): boolean => assertion(mention.context) === "present";

/** One vote for each mention that speaks of the patient. */
export const votesOf = (mentions: readonly Mention[], weigh: (mention: Mention) => number = () => 1): Vote[] =>
  mentions
    .map((ground) => ({ label: assertion(ground.context), weight: weigh(ground), ground }))
    .filter(({ label }) => label !== "unmentioned");

export const presentIf = (grounds: Mention[]): Verdict | undefined =>
  grounds.length > 0 ? { label: "present", confidence: grounds.length / (grounds.length + 1), grounds } : undefined;

type Opinion = (chart: Chart) => Verdict | undefined;

/** The teams' default mapping: the intuitive label follows the textual one, and inference only fills a silence. */
export const statedThenInferred =
  ({ task, silent }: Setting, stated: Opinion, inferred?: Opinion): Judge =>
  (chart) =>
    stated(chart) ?? (isIntuitive(task) ? inferred?.(chart) : undefined) ?? silence(silent);

/** Any plain statement wins; a doubt beats a denial. */
export const USUAL_ORDER = ["present", "questionable", "absent"];
