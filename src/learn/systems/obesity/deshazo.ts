import { diseaseTask } from "../../../core/tasks.js";
import type { Chart } from "../../chart/chart.js";
import { Lexicon } from "../../chart/lexicon.js";
import { Classifier, type Trained, teach } from "../../classifier.js";
import { type Bag, bagOf, NEGATED } from "../../features/bag.js";
import { svm } from "../../learners/svm.js";
import { sealed } from "../../seal.js";
import { diseaseOf, isIntuitive } from "../../tasks.js";
import { examplesFor, type Recipe, silence } from "../recipe.js";
import { learnRules, PHRASES, type PhraseRule, phrasesOf } from "./evidence-rules.js";

/** Each rule that fired, and the labels that they stand for. */
const ruleFeatures = (fired: PhraseRule[]): Bag =>
  new Map(fired.flatMap(({ name, label }) => [[`rule:${name}`, 1] as const, [`rules:${label}`, 1] as const]));

export const deshazo: Recipe<{ rules: PhraseRule[]; classifier?: Trained }> = {
  name: "obesity/deshazo",
  summary: "rules learned from marked evidence; an SVM on those rules for intuitive labels",
  covers: ["diseases", "any"],
  wholeNotes: true,
  fit({ task, silent, notes, examples, random }) {
    const own = learnRules(task, silent, examples);
    if (!isIntuitive(task)) return { rules: own };
    const stated = diseaseTask(diseaseOf(task));
    const rules = [...learnRules(stated.name, stated.silent, examplesFor(stated.name, notes)), ...own];
    const cases = examples.map(({ chart, label }) => ({
      bag: ruleFeatures(rules.filter(({ name }) => chart.view(phrasesOf).has(name))),
      label,
    }));
    return { rules, classifier: teach(cases, svm(), random, { otherwise: silent }) };
  },
  load({ rules, classifier: trained }, { silent }) {
    const classifier = trained && new Classifier(trained);
    const finders = rules.map((rule) => ({ rule, words: Lexicon.of([rule.name.replaceAll(NEGATED, "")]) }));

    /** Where a rule's words stand, negated or not as the rule has them. */
    const placesOf = (chart: Chart, { rule, words }: (typeof finders)[number]) =>
      words
        .find(chart.words)
        .filter((hit) => [...bagOf(chart, [hit], PHRASES).keys()].map(sealed).includes(sealed(rule.name)));
    return (chart) => {
      const fired = finders.filter((finder) => placesOf(chart, finder).length > 0);
      if (fired.length === 0) return silence(silent);
      const { label, precision } = fired[0].rule;
      const guess = classifier?.guess(ruleFeatures(fired.map(({ rule }) => rule))) ?? { label, confidence: precision };
      const grounds = placesOf(chart, fired[0]).map((hit) => ({ ...hit, context: chart.cuesAround(hit) }));
      return { ...guess, grounds };
    };
  },
};
