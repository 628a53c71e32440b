import { expect, test } from "vitest";
import { createClassifier } from "../../src/index.js";
import { casesIn } from "../helpers/cases.mjs";

const { classify } = createClassifier({ packs: ["charlson"] });

test.each(casesIn(new URL("charlson.txt", import.meta.url)))("$text", ({ text, expected }) => {
  const { labels, facts } = classify(text);
  const got = Object.keys(expected).map((key) => [key, String(labels[key] ?? facts[key] ?? "none")]);
  expect(Object.fromEntries(got)).toEqual(expected);
});
