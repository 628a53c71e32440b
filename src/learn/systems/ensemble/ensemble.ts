import { taskIn } from "../../../core/tasks.js";
import type { Chart } from "../../chart/chart.js";
import { ruleEvidence, ruleLabel, ruleSummary } from "../../features/rule-outputs.js";
import { deal, outOfFold } from "../../folds.js";
import { taskJudged } from "../../tasks.js";
import { byRules } from "../baselines.js";
import type { LabelledNote, Lesson, Recipe } from "../recipe.js";
import { gainOn, record, type Trial } from "./gate.js";
import { type Judgment, learnRelabelling, onlyFor, type Relabelling, relabel, type Scope } from "./relabel.js";
import { fitStack, hasRules, loadStack, type Stack } from "./stack.js";

type Route = Scope | "stack";

export interface Ensemble {
  /** The rules' labels that a learner takes over. Under any other, the rules stand. Left out where there are no rules. */
  routes?: Record<string, Route>;
  relabelling?: Relabelling;
  stack?: Stack;
}

const FOLDS = 5;
/** The fewest notes that a learner must put right. The more that it could have found by chance, the more it needs. */
const LEAST_GAIN = { habit: 2, exception: 4, stack: 5 };

const judgmentOf = (chart: Chart, task: string) => ({
  task,
  labels: taskIn(chart.tasks, task).labels,
  rules: ruleLabel(chart, task),
  summary: ruleSummary(chart, task),
});

const judgmentsByTask = (chart: Chart) =>
  new Map(Object.keys(chart.rules.labels).map((task) => [task, judgmentOf(chart, task)]));

/** A habit such as "probable counts as present" holds for every disease, so all tasks of one kind teach it together. */
function fitRelabelling(lesson: Lesson) {
  const { task, known, notes, random } = lesson;
  const groupOf = (name: string) => taskIn(notes[0].chart.tasks, name).group;
  const alike = new Set(known.filter((other) => groupOf(other) === groupOf(task) && hasRules(other, lesson)));
  const judged = notes.map(({ chart, group, labels }: LabelledNote) => ({
    group,
    judgments: [...labels].flatMap(([other, label]): Judgment[] => {
      const judgment = alike.has(other) && chart.view(judgmentsByTask).get(other);
      return judgment ? [{ ...judgment, label }] : [];
    }),
  }));
  const learn = (from: typeof judged) => learnRelabelling(from.flatMap((note) => note.judgments));
  const heldOut = outOfFold(deal(judged, FOLDS, random), (rest) => {
    const table = learn(rest);
    const trials = (judgments: Judgment[], scope: Scope) =>
      judgments.map((judgment) => ({ ...judgment, learned: relabel(table, judgment, scope).label }));
    return ({ judgments }) => ({
      habit: trials(judgments, "habit"),
      exception: trials(
        judgments.filter((judgment) => judgment.task === task),
        "exception",
      ),
    });
  });
  const notesTried = [...heldOut.values()];
  return {
    relabelling: onlyFor(task, learn(judged)),
    habit: notesTried.flatMap((note) => note.habit),
    exception: notesTried.flatMap((note) => note.exception),
  };
}

function fit(lesson: Lesson): Ensemble {
  const { task, examples, random } = lesson;
  const { labels } = taskJudged(task, lesson.notes);
  const folds = deal(examples, FOLDS, random, (example) => example.label);
  if (!hasRules(task, lesson)) return { stack: fitStack(folds, lesson).stack };

  const { relabelling, habit, exception } = fitRelabelling(lesson);
  const mistakes = examples.filter(({ chart, label }) => label !== ruleLabel(chart, task)).length;
  const stacked = mistakes >= LEAST_GAIN.stack ? fitStack(folds, lesson) : undefined;
  const stackTrials = [...(stacked?.heldOut ?? [])].map(
    ([{ chart, label }, learned]): Trial => ({ label, learned, rules: ruleLabel(chart, task) }),
  );
  const ownHabit = habit.filter((trial) => trial.task === task);
  const routes: Record<string, Route> = {};
  for (const label of labels) {
    // The simplest learner that helps takes over, unless a later one clearly does better on this task.
    const { wins, losses } = record(label, ownHabit);
    if (wins >= losses && gainOn(label, habit, LEAST_GAIN.habit) > 0) routes[label] = "habit";
    let toBeat = routes[label] ? wins - losses + 1 : 0;
    for (const [route, trials] of [
      ["exception", exception],
      ["stack", stackTrials],
    ] as const) {
      const gain = gainOn(label, trials, LEAST_GAIN[route]);
      if (gain <= toBeat) continue;
      routes[label] = route;
      toBeat = gain + 1;
    }
  }
  const used = Object.values(routes);
  return {
    routes,
    relabelling: used.some((route) => route !== "stack") ? relabelling : undefined,
    stack: used.includes("stack") ? stacked?.stack : undefined,
  };
}

export const ensemble: Recipe<Ensemble> = {
  name: "ensemble",
  summary: "our rules stacked with learners; the rules stand wherever learning does not help",
  covers: ["smoking", "smoking_intuitive", "diseases", "any"],
  readsRules: true,
  fit,
  describe({ routes }) {
    if (!routes) return "learned from the labels alone, as no rules give them";
    const labels = Object.keys(routes);
    return labels.length > 0 ? `learning takes over where the rules say ${labels.join(" or ")}` : undefined;
  },
  load({ routes, relabelling = {}, stack }, setting) {
    const { task } = setting;
    const stacked = stack && loadStack(stack, setting);
    return (chart) => {
      const rules = byRules(chart, task);
      const route = routes ? routes[rules.label] : "stack";
      if (route === undefined) return rules;
      const learned =
        route === "stack"
          ? stacked?.(chart)
          : { ...relabel(relabelling, judgmentOf(chart, task), route), grounds: ruleEvidence(chart, task) };
      return !learned || (routes && learned.label === rules.label) ? rules : learned;
    };
  },
};
