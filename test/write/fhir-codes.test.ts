/** FHIR claims no more than the note says. */
import { expect, test } from "vitest";
import { chartsift, fromJsonLines, toJsonLines } from "../helpers/cli.js";
import { outcome, written } from "../helpers/outcomes.js";

const resourcesOf = async (one) => fromJsonLines((await written("fhir", [one])).toString());

test.each([
  [[{ frequency: "daily" }, {}], "449868002"],
  [[{ frequency: "some_days" }], "428041000124106"],
  [[{}], "77176002"],
  [[{ frequency: "daily" }, { frequency: "some_days" }], "77176002"],
  [[{ frequency: "daily", used: false }, { frequency: "some_days" }], "428041000124106"],
  [[{ frequency: "daily", context: [{ kind: "historical" }] }], "77176002"],
])("a current smoker with the statements %j is %s", async (statements, code) => {
  const one = outcome({ id: "1" }, "Smokes", { smoking: ["current", "smokes", "Smokes"] }, { packs_per_day: 0.14 });
  one.result.evidence = statements.map((statement) => ({ ...one.result.evidence[0], ...statement }));
  expect((await resourcesOf(one))[0].valueCodeableConcept.coding[0].code).toBe(code);
});

test.each([
  [0.9, "confirmed"],
  [0.7, "provisional"],
])("a stated disease with confidence %d is %s", async (confidence, status) => {
  const one = outcome({ id: "1" }, "CAD", { cad: ["present", "stated", "CAD"] });
  one.result.confidence.cad = confidence;
  expect((await resourcesOf(one))[0].verificationStatus.coding[0].code).toBe(status);
});

test.each([[[]], [["--no-evidence"]]])(
  "a cholecystectomy alone does not confirm gallstones, with the flags %j",
  (flags) => {
    const texts = ["S/p cholecystectomy.", "Her gallbladder was removed.", "Cholecystectomy in 2010 for gallstones."];
    const args = ["classify", "-", "--format", "fhir", "--tasks", "gallstones,gallstones_intuitive", ...flags];
    const { stdout } = chartsift(args, { input: toJsonLines(texts.map((text) => ({ text }))) });
    const statuses = fromJsonLines(stdout).map(({ verificationStatus }) => verificationStatus.coding[0].code);
    expect(statuses).toEqual(["unconfirmed", "unconfirmed", "confirmed"]);
    expect(/cholecystectomy/i.test(stdout)).toBe(flags.length === 0);
  },
);
