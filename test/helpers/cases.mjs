import { readFileSync } from "node:fs";

/** Each line is `task=label fact=value | text`, where \n is a line break and `none` a missing fact. */
export function casesIn(path) {
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  return lines
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const [answers, ...text] = line.split(" | ");
      const expected = Object.fromEntries(answers.split(" ").map((answer) => answer.split("=")));
      return { text: text.join(" | ").replaceAll("\\n", "\n"), expected };
    });
}
