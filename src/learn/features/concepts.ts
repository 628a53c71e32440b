/** Features from what the engine found, rather than from words. */
import type { Span } from "../../core/result.js";
import type { Concept } from "../../phenotype/types.js";
import type { Chart } from "../chart/chart.js";
import type { Lexicon } from "../chart/lexicon.js";
import { has } from "../chart/negex.js";
import { firstWhere } from "../chart/words.js";
import { add, type Feature, NEGATED } from "./bag.js";

function conceptsIn(chart: Chart, { start, end }: Span): Concept[] {
  const all = chart.analysis.concepts;
  const firstFrom = (offset: number) => firstWhere(all.length, (i) => all[i].start >= offset);
  return all.slice(firstFrom(start), firstFrom(end));
}

/** Each concept, its type, and the type with each phenotype that it points to; all marked when NegEx negates it. */
export const concepts: Feature = (chart, span, bag) => {
  for (const concept of conceptsIn(chart, span)) {
    const mark = has(chart.cuesAround(concept), "negated") ? NEGATED : "";
    add(bag, `${mark}concept:${concept.name}`);
    add(bag, `${mark}type:${concept.type}`);
    for (const phenotype of concept.phenotypes) add(bag, `${mark}type:${concept.type}:${phenotype}`);
  }
};

export const sectionName: Feature = (chart, span, bag) => add(bag, `section:${chart.sentenceAt(span.start).section}`);

/** The kinds of NegEx cue that govern each keyword. */
export const keywordContext =
  (keywords: Lexicon<unknown>): Feature =>
  (chart, span, bag) => {
    for (const hit of keywords.find(chart.words, ...chart.words.within(span))) {
      const cues = chart.cuesAround(hit);
      if (cues.length === 0) add(bag, "keyword:plain");
      for (const cue of cues) add(bag, `keyword:${cue.kind}`);
    }
  };

/** The name of each word list that has a word in the span. */
export const wordClasses =
  (classes: Lexicon<string>): Feature =>
  (chart, span, bag) => {
    for (const hit of classes.find(chart.words, ...chart.words.within(span))) add(bag, `class:${hit.value}`);
  };
