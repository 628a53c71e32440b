import { builtInKnowledge } from "#built-in";
import { Chart } from "../../src/learn/chart/chart.js";
import { NegEx } from "../../src/learn/chart/negex.js";
import { locate } from "../../src/learn/marked-evidence.js";
import { createModelEngine } from "../../src/learn/model-engine.js";
import { systemNamed } from "../../src/learn/systems/table.js";
import { train } from "../../src/learn/train.js";
import { loadWording } from "../../src/learn/wording/load.js";
import { createEngine } from "../../src/phenotype/engine.js";

export const wording = await loadWording();
export const engine = createEngine(builtInKnowledge);
const negex = new NegEx(wording.cues);

export const chartOf = (text: string) => new Chart({ text }, engine, negex);

export interface Sample {
  text: string;
  labels: Record<string, string>;
  quotes?: Record<string, string>;
}

/** `{ past: ["Quit."] }` as samples of one task, each repeated. */
export const samplesOf = (task: string, byLabel: Record<string, string[]>, copies = 3): Sample[] =>
  Object.entries(byLabel).flatMap(([label, texts]) =>
    texts.flatMap((text) => Array.from({ length: copies }, () => ({ text, labels: { [task]: label } }))),
  );

/** Trains a system, passes the model through JSON, and runs it. */
export function trainOn(name: string, tasks: string[], samples: Sample[] = []) {
  const notes = samples.map(({ text, labels, quotes = {} }, i) => {
    const chart = chartOf(text);
    const marked = new Map(Object.entries(quotes).map(([task, text]) => [task, [locate(chart, { task, text })]]));
    return { chart, group: String(i), labels: new Map(Object.entries(labels)), marked };
  });
  const model = JSON.parse(
    JSON.stringify(train(systemNamed(name), tasks, { notes, known: engine.tasks, wording, seed: 1 })),
  );
  const runner = createModelEngine(model, builtInKnowledge);
  const classify = (text: string) => runner.classify({ text });
  return { model, state: model.tasks[0].state, classify, label: (text: string) => classify(text).labels[tasks[0]] };
}
