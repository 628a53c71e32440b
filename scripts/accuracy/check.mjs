// Measures the reader on the labelled notes, and fails if a figure is under its floor. `--record` makes today's figures the floors.
// `--unseen` also scores the notes that nothing was fitted to. They get no floors, since a floor invites tuning.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { alcoholFigures } from "./alcohol.mjs";
import { charlsonFigures } from "./charlson.mjs";
import { accuracy, negation, outcomes, ranking, stability } from "./measures.mjs";
import { calibratedSets, labelledSets, unseenSets, withText } from "./sets.mjs";

const FLOORS = new URL("floors.json", import.meta.url);
const { record, unseen } = parseArgs({ options: { record: { type: "boolean" }, unseen: { type: "boolean" } } }).values;

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The accuracy on each set, and the worth of confidence on them all. */
function scores(sets) {
  const labels = mapValues(sets, (notes) => outcomes(notes));
  return { ...mapValues(labels, (some) => accuracy(some)), confidence: ranking(Object.values(labels).flat()) };
}

const tuned = labelledSets();
/** By standing, then by set, the figures. */
const measured = {
  "tuned on": {
    ...scores(tuned),
    "corpus layouts": stability(tuned.corpus),
    "typed layouts": stability([...tuned["typed-notes"], ...tuned["round-notes"]]),
    "context-kit negation": negation(),
    "alcohol sample": alcoholFigures(withText("alcohol")),
    "charlson sample": charlsonFigures(withText("charlson")),
    "charlson open": charlsonFigures(tuned.open),
  },
  "calibrated on": scores(calibratedSets()),
};

if (record) {
  const roundedDown = (_, value) => (value.whole > 0 ? Math.floor((1000 * value.part) / value.whole) / 1000 : value);
  writeFileSync(FLOORS, `${JSON.stringify(measured, roundedDown, 2)}\n`);
}

function fail(message) {
  process.exitCode = 1;
  return `  ${message}`;
}

function print(standing, sets, floors) {
  for (const set of Object.keys({ ...sets, ...floors })) {
    console.log(`${set} (${standing})`);
    for (const name of Object.keys({ ...sets[set], ...floors?.[set] })) {
      const [{ part = 0, whole = 0 } = {}, floor] = [sets[set]?.[name], floors?.[set]?.[name]];
      let verdict = "";
      if (floors && floor === undefined) verdict = fail("HAS NO FLOOR: run with --record");
      else if (floors && !(part / whole >= floor)) verdict = fail(`UNDER ITS FLOOR OF ${floor}`);
      console.log(`  ${name.padEnd(36)} ${(part / whole).toFixed(4)}  ${part} of ${whole}${verdict}`);
    }
  }
}

const floors = JSON.parse(readFileSync(FLOORS, "utf8"));
for (const [standing, sets] of Object.entries(measured)) print(standing, sets, floors[standing] ?? {});
if (unseen) print("unseen", scores(unseenSets()));
