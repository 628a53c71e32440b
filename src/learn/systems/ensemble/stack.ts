/** Learners on the rules' outputs and the words around them, and a logistic regression that weighs them all. */
import type { Chart } from "../../chart/chart.js";
import { Lexicon } from "../../chart/lexicon.js";
import { Classifier, type Guess, type Trained, teach } from "../../classifier.js";
import { add, type Bag, bagOf } from "../../features/bag.js";
import { hotWords, wordsOf } from "../../features/hot-words.js";
import { ngrams } from "../../features/ngrams.js";
import { ruleEvidence, ruleLabel, ruleOutputs } from "../../features/rule-outputs.js";
import { windowsAround } from "../../features/selectors.js";
import { outOfFold } from "../../folds.js";
import { c45 } from "../../learners/c45.js";
import { logistic } from "../../learners/logistic.js";
import { svm } from "../../learners/svm.js";
import { diseaseOf, isRuled } from "../../tasks.js";
import type { Example, Ground, Lesson, Setting } from "../recipe.js";

/** Each member sees either what the rules found, or that and the words nearby. */
const MEMBERS = [
  { learner: c45(), sees: "findings" },
  { learner: logistic(), sees: "findings" },
  { learner: svm({ cost: 0.5 }), sees: "words" },
] as const;

const WINDOW = 40;
const NEARBY = [ngrams(2, { negation: true })];

interface Members {
  /** Words that go with the rules' mistakes, such as a name that they do not know. */
  keywords: string[];
  members: Trained[];
}

export interface Stack extends Members {
  weigher: Trained;
}

function describer(words: string[], { task, wording }: Setting) {
  const keywords = Lexicon.of(words);
  return (chart: Chart) => {
    const findings = ruleOutputs(chart, task, wording);
    const hits = words.length > 0 ? keywords.find(chart.words) : [];
    for (const hit of hits) {
      const context = chart.cuesAround(hit).map((cue) => cue.kind)[0] ?? "plain";
      for (const name of [hit.value, context, `${hit.value}:${context}`]) add(findings, `keyword:${name}`);
    }
    const grounds: Ground[] = [...ruleEvidence(chart, task), ...hits];
    const nearby = grounds.length > 0 ? bagOf(chart, windowsAround(chart, grounds, WINDOW), NEARBY) : [];
    return { findings, words: new Map([...findings, ...nearby]), grounds };
  };
}

/** Whether the rules answer a task, and in the labels that the site uses for it. */
export const hasRules = (task: string, { known, notes }: Lesson): boolean =>
  known.includes(task) && isRuled(task, notes);

function fitMembers(examples: Example[], lesson: Lesson): Members {
  const { task, silent, random } = lesson;
  const ruled = hasRules(task, lesson);
  const notes = examples.map(({ chart, label }) => ({
    bag: chart.view(wordsOf),
    marked: label !== (ruled ? ruleLabel(chart, task) : silent),
  }));
  const keywords = [...(ruled ? [] : [diseaseOf(task)]), ...hotWords(notes, 6)];
  const describe = describer(keywords, lesson);
  const seen = examples.map(({ chart, label }) => ({ ...describe(chart), label }));
  const members = MEMBERS.map(({ learner, sees }) => {
    const cases = seen.map((note) => ({ bag: note[sees], label: note.label }));
    return teach(cases, learner, random, { keep: 100, minCases: 2, otherwise: silent });
  });
  return { keywords, members };
}

/** What the weigher sees: the rules' label, and the share that each member gives each label. */
function opinions({ keywords, members }: Members, setting: Setting) {
  const describe = describer(keywords, setting);
  const classifiers = members.map((member) => new Classifier(member));
  return (chart: Chart) => {
    const seen = describe(chart);
    const bag: Bag = new Map([[`rules:${ruleLabel(chart, setting.task)}`, 1]]);
    classifiers.forEach((classifier, member) => {
      const shares = classifier.shares(seen[MEMBERS[member].sees]);
      for (const [i, label] of classifier.labels.entries()) bag.set(`${member}:${label}`, shares[i]);
    });
    return { bag, grounds: seen.grounds };
  };
}

/** Trains the stack, and gives with it the answer that each example gets when it is held out. */
export function fitStack(folds: Example[][], lesson: Lesson): { stack: Stack; heldOut: Map<Example, string> } {
  // The weigher learns from opinions on notes that the members had not seen, or it would trust whichever memorises best.
  const unseen = outOfFold(folds, (rest) => {
    const opine = opinions(fitMembers(rest, lesson), lesson);
    return ({ chart }) => opine(chart).bag;
  });
  const bagFor = (example: Example): Bag => unseen.get(example) ?? new Map();
  const fitWeigher = (examples: Example[]) => {
    const cases = examples.map((example) => ({ bag: bagFor(example), label: example.label }));
    return teach(cases, logistic(), lesson.random, { otherwise: lesson.silent });
  };
  const heldOut = outOfFold(folds, (rest) => {
    const weigher = new Classifier(fitWeigher(rest));
    return (example) => weigher.guess(bagFor(example)).label;
  });
  return { stack: { ...fitMembers(lesson.examples, lesson), weigher: fitWeigher(lesson.examples) }, heldOut };
}

export function loadStack(stack: Stack, setting: Setting): (chart: Chart) => Guess & { grounds: Ground[] } {
  const [opine, weigher] = [opinions(stack, setting), new Classifier(stack.weigher)];
  return (chart) => {
    const { bag, grounds } = opine(chart);
    return { ...weigher.guess(bag), grounds };
  };
}
