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

describe.each(["known-faults", "reported"])("%s", (name) => {
  const notes = fromJsonLines(readFileSync(new URL(`../fixtures/cases/${name}.jsonl`, import.meta.url), "utf8"));

  test.each(notes)("$id", (note) => {
    const { labels, facts } = classify(note);
    expect(labels).toMatchObject(note.labels ?? {});
    for (const [fact, value] of Object.entries(note.facts ?? {})) expect(facts[fact] ?? null).toBe(value);
  });
});
