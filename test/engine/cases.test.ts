import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { casesIn } from "../helpers/cases.mjs";
import { fromJsonLines } from "../helpers/cli.js";

const FOLDER = new URL("cases/", import.meta.url);

describe.each(readdirSync(FOLDER))("%s", (name) => {
  test.each(casesIn(new URL(name, FOLDER)))("$text", ({ text, expected }) => {
    const { labels, facts } = classify(text);
    const got = Object.keys(expected).map((key) => [key, String(labels[key] ?? facts[key] ?? "none")]);
    expect(Object.fromEntries(got)).toEqual(expected);
  });
});

const knownFaults = fromJsonLines(
  readFileSync(new URL("../fixtures/cases/known-faults.jsonl", import.meta.url), "utf8"),
);

test.each(knownFaults)("the known fault $id is not ours", (note) => {
  expect(classify(note).labels).toMatchObject(note.labels);
});
