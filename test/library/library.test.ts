import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { expect, test } from "vitest";
import { ChartsiftError, classify, createClassifier } from "../../dist/index.js";

test("classifies a text, or a note whose fields it repeats", () => {
  expect(classify("No diabetes.").labels.diabetes).toBe("absent");
  const result = classify({
    id: 0,
    patient: 12n,
    type: null,
    date: new Date("2024-03-01"),
    text: "Quit smoking in 2019.",
  });
  expect(result).toMatchObject({ id: "0", patient: "12", date: "2024-03-01", facts: { years_since_quit: 5 } });
  expect(result).not.toHaveProperty("type");
});

test("takes tasks, phenotypes and evidence, and follows a change of options", () => {
  const options = { tasks: ["copd", "gout"], phenotypes: "copd: {terms: [COPD]}", evidence: false };
  expect(classify("COPD.", options)).toMatchObject({ labels: { gout: "unmentioned", copd: "present" }, evidence: [] });
  expect(createClassifier(options).tasks).toEqual(["gout", "copd"]);
  expect(classify("COPD.").labels).not.toHaveProperty("copd");
  expect(["Gout."].map(classify)[0].labels.gout).toBe("present");
});

test.each([
  [() => classify(null), /a note is a string/],
  [() => classify({ text: 7 }), /a note is a string/],
  [() => classify({ text: "", date: "01/02/2024" }), /month-first or day-first/],
  [() => classify("", { tasks: ["guot"] }), /Unknown task "guot"/],
  [() => classify("", { tasks: "gout" }), /array/],
  [() => classify("", { task: ["gout"] }), /unknown option "task"/],
  [() => classify("", { phenotypes: "copd: {term: [x]}" }), /^phenotypes:1:/],
])("refuses bad argument %# with a ChartsiftError", (call, message) => {
  expect(call).toThrow(ChartsiftError);
  expect(call).toThrow(message);
});

test("a stream gives one result for each note, in order, and goes on after a bad one", async () => {
  const notes = Readable.from(["Gout.", { id: 2, text: null }, { id: 3, text: "No gout." }]);
  const results = await notes.compose(createClassifier({ tasks: ["gout"] }).stream).toArray();
  expect(results).toMatchObject([
    { labels: { gout: "present" } },
    { id: "2", error: expect.stringContaining("text") },
    { id: "3", labels: { gout: "absent" } },
  ]);
});

test("bundles for a browser, and runs with nothing of Node", async () => {
  const entry = fileURLToPath(new URL("../../dist/index.js", import.meta.url));
  const lib = { entry, name: "chartsift", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
  expect(output[0].moduleIds.filter((id) => /browser-external|^node:/.test(id))).toEqual([]);
  const call = 'chartsift.classify("No COPD.", { phenotypes: "copd: {terms: [COPD]}" }).labels.copd';
  expect(runInNewContext(`${output[0].code};${call}`, { atob })).toBe("absent");
});

test("a path in place of a phenotype file's text is named as the mistake", () => {
  expect(() => classify("Gout.", { phenotypes: "site/af.yaml" })).toThrow("not its path");
});
