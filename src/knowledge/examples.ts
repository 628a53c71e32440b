import { INTUITIVE_SUFFIX } from "../core/labels.js";
import type { Result } from "../core/result.js";
import type { Example, Knowledge } from "../phenotype/knowledge.js";

export interface Outcome {
  example: Example;
  /** The tasks whose label is not the one that the example gives. */
  wrong: { task: string; expected: string; got: string }[];
}

/** Runs the examples that are written inside the phenotypes. */
export function runExamples(
  { habits, phenotypes }: Knowledge,
  classify: (text: string) => Result,
  ofFile?: string,
): Outcome[] {
  return [...habits, ...phenotypes].flatMap(({ name, examples }) =>
    examples
      .filter(({ file }) => ofFile === undefined || file === ofFile)
      .map((example) => {
        const { labels } = classify(example.text);
        const expectations = { [name]: example.label, [name + INTUITIVE_SUFFIX]: example.intuitive };
        const wrong = Object.entries(expectations).flatMap(([task, expected]) =>
          expected === undefined || labels[task] === expected ? [] : [{ task, expected, got: labels[task] }],
        );
        return { example, wrong };
      }),
  );
}
