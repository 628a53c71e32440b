import { expect, test } from "vitest";
import { parseFile } from "../../src/knowledge/parse.js";

test.each([
  ["copd:\n  terms: [COPD, emphysema\n\n  title: COPD\n", 2, "this [ needs a closing ]"],
  ["copd:\n  examples:\n    - {text: a, label: present\n    - {text: b}\n", 3, "this { needs a closing }"],
  ['copd:\n  terms: [COPD, "emph]\n  title: COPD\nb:\n  terms: [x]\n', 2, 'this " needs a closing "'],
  ["copd:\n  terms: [a, #5 cm]\n  title: x\n", 2, "a # starts a comment"],
  ["copd:\n  title: COPD\n  terms [COPD]\n  codes: {a: b}\n", 3, "needs a colon and a space"],
  ["copd:\n  title: COPD\n  terms [COPD]\n", 3, "needs a colon and a space"],
  ["copd:\n  title: COPD\n   terms: [COPD]\n", 3, "not indented like"],
  ["copd:\n  title: COPD\n terms: [COPD]\n", 3, "not indented like"],
  ["copd:\n  terms:\n  - a\n - c\n", 4, "not indented like"],
  ["copd:\n\tterms: [COPD]\n", 2, "not with a tab"],
  ["copd:\n  terms: [COPD]\n  terms: [x]\n", 3, "given twice"],
  ["copd:\n  title: COPD: severe\n  terms: [x]\n", 2, "holds a colon"],
  ["copd:\n  terms: [COPD]]\n", 2, '"]" is out of place'],
  ["copd:\n  terms: [a: b, c]]\n", 2, '"]" is out of place'],
  ["copd:\n  title: x\n  terms: [*itis]\n", 3, "no wildcards"],
  ["copd:\n  terms: [a, >5 cm]\n", 2, "cannot start with >"],
  ["copd:\n  terms: ['Crohn's']\n", 2, "in double quotes"],
  ["copd:\n  terms:[COPD]\n", 1, "expected keys with values"],
  ["copd:\n  terms: COPD\n", 2, "terms: expected a list"],
  [
    "copd:\n  terms: [x]\n  examples:\n    - {text: a, intuitive: yes}\n",
    4,
    "intuitive: expected one of present, absent",
  ],
])("a slip in %j is named in plain words, on its own line", (text, line, words) => {
  expect(() => parseFile({ name: "mine.yaml", text })).toThrow(new RegExp(`^mine.yaml:${line}:`));
  expect(() => parseFile({ name: "mine.yaml", text })).toThrow(words);
});
