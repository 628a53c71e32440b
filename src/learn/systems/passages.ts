/** The commonest shape of a learned system: select passages, take their features, and classify. */

import { SMOKING } from "../../core/labels.js";
import { Lexicon } from "../chart/lexicon.js";
import { Classifier, type Teaching, type Trained, teach } from "../classifier.js";
import { bagOf, type Feature } from "../features/bag.js";
import { hotWords, wordsOf } from "../features/hot-words.js";
import type { Selector } from "../features/selectors.js";
import type { Learner } from "../learners/fitted.js";
import { diseaseOf } from "../tasks.js";
import { type Judge, type Lesson, silence } from "./recipe.js";

export interface Reading {
  select: Selector;
  features: Feature[];
}

/** Notes with no passage are left out: they take the silent label, and need no learner. */
export function teachPassages(
  { examples, silent, random }: Lesson,
  { select, features }: Reading,
  learner: Learner,
  teaching: Omit<Teaching, "otherwise"> = {},
): Trained {
  const cases = examples.flatMap(({ chart, label }) => {
    const passages = select(chart);
    return passages.length > 0 ? [{ bag: bagOf(chart, passages, features), label }] : [];
  });
  return teach(cases, learner, random, { ...teaching, otherwise: silent });
}

export function judgePassages(trained: Trained, silent: string, { select, features }: Reading): Judge {
  const classifier = new Classifier(trained);
  return (chart) => {
    const grounds = select(chart);
    if (grounds.length === 0) return silence(silent);
    return { ...classifier.guess(bagOf(chart, grounds, features, classifier.sieve)), grounds };
  };
}

/** For a system that reads everything: its grounds are the best-ranked of its phrases that the note has. */
export function judgeWholeNote(trained: Trained, silent: string, reading: Reading): Judge {
  const judge = judgePassages(trained, silent, reading);
  const phrases = new Lexicon(trained.features.slice(0, 50).map((name, rank) => [name, rank]));
  return (chart) => {
    const { label, confidence, grounds } = judge(chart);
    const read = label === silent ? [] : grounds;
    const hits = read.flatMap((span) => phrases.find(chart.words, ...chart.words.within(span)));
    return { label, confidence, grounds: hits.sort((a, b) => a.value - b.value).slice(0, 1) };
  };
}

/** The words that best tell the notes that say something about the task from those that do not. */
export function learnKeywords({ examples, silent }: Lesson, most = 8): string[] {
  const notes = examples.map(({ chart, label }) => ({ bag: chart.view(wordsOf), marked: label !== silent }));
  return hotWords(notes, most);
}

/** A smoking system brings its keywords. Turned to another task, it learns them. */
export const keywordsFor = (lesson: Lesson): string[] =>
  diseaseOf(lesson.task) === SMOKING ? lesson.wording.smoking.keywords : learnKeywords(lesson);

/** What a system stores that reads around keywords with one classifier. */
export interface KeywordModel {
  keywords: string[];
  classifier: Trained;
}
