// The labelled notes that the rules are measured on. Other people's notes live beside the project, in ../shared.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";
import { casesIn } from "../../test/helpers/cases.mjs";

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sharedPath = (path) => pathOf(`../shared/${path}`);

export const readLines = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => JSON.parse(line));

function labelled(notes, labels) {
  const { data } = Papa.parse(readFileSync(sharedPath(`corpus/${labels}.csv`), "utf8"), { header: true });
  const judged = (row) => Object.fromEntries(Object.entries(row).filter(([task, label]) => task !== "id" && label));
  const byId = new Map(data.map((row) => [row.id, judged(row)]));
  return readLines(sharedPath(`corpus/${notes}.jsonl`)).map((note) => ({ ...note, labels: byId.get(note.id) }));
}

function fixtures(folder, kind = "") {
  const files = readdirSync(pathOf(`test/fixtures/${folder}`)).filter((name) => name.endsWith(`${kind}.jsonl`));
  return files.sort().flatMap((name) => readLines(pathOf(`test/fixtures/${folder}/${name}`)));
}

const cases = (name) => readLines(sharedPath(`cases/${name}.jsonl`));

/** A third of the typed texts and of the templates is set aside, and nothing is tuned or trained on it. */
const isSetAside = ({ id }) => createHash("sha256").update(id).digest().readUInt32BE() % 3 === 0;
const kept = (notes) => notes.filter((note) => !isSetAside(note));

/** Two fifths of the notes that only we have labelled are for calibration. */
const isForCalibration = ({ id, file }) =>
  file.includes("unlabelled") &&
  ([...id].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261) >>> 8) % 5 < 2;

/** The case reports' licences allow measuring on them, and not fitting to them. */
const mayBeFitted = ({ id }) => !/^(e3c|medcalc)/.test(id);

let corpus;
/** Our labels of the corpus, which are kept as ids and offsets, with their notes. */
export function withText(name) {
  corpus ??= new Map(
    ["notes", "unlabelled", "open", "open-unlabelled"].flatMap((file) =>
      readLines(sharedPath(`corpus/${file}.jsonl`)).map(({ id, text }) => [id, { text, file }]),
    ),
  );
  return readLines(pathOf(`test/fixtures/corpus-labels/${name}.jsonl`)).map((note) => ({
    ...note,
    ...corpus.get(note.id),
  }));
}

/** Labels drawn at random from a run on the unlabelled corpus, and judged blind. The rules were mended on the part that is not for calibration. */
const audit = (drawn, isWanted) => withText("audit").filter((note) => note.drawn === drawn && isWanted(note));
const isDictated = ({ id }) => id.startsWith("mt");

/** Each line of test/engine/cases is `task=label fact=value | text`. */
const sentences = () =>
  readdirSync(pathOf("test/engine/cases"))
    .flatMap((name) => casesIn(pathOf(`test/engine/cases/${name}`)))
    .map(({ text, expected }) => ({ text, labels: expected }));

/** By name, the notes that the rules were tuned on, with their `labels`. */
export const labelledSets = () => ({
  corpus: labelled("notes", "labels"),
  open: kept(labelled("open", "open-labels")),
  papers: cases("papers"),
  "known-faults": cases("known-faults"),
  snippets: [...cases("snippets"), ...cases("unseen/snippets")],
  templates: kept(cases("templates")),
  "typed-notes": [...cases("typed-notes"), ...cases("unseen/typed-notes")],
  "round-snippets": fixtures("rounds", "snippets"),
  "round-templates": fixtures("rounds", "templates"),
  "round-notes": fixtures("rounds", "notes"),
});

/** What the second reader learns from: `notes` with `labels`, and `mentions` of any finding. */
export const trainingSets = () => ({
  notes: [
    ...Object.values(labelledSets()).flat(),
    ...sentences(),
    ...withText("smoking").filter((note) => mayBeFitted(note) && !isForCalibration(note)),
  ],
  mentions: withText("mentions").filter((note) => !isForCalibration(note)),
});

/** By name, the notes that neither reader was fitted to, and confidence is calibrated on. */
export const calibratedSets = () => ({
  "calibration templates": fixtures("calibration", "templates"),
  "calibration notes": fixtures("calibration", "notes"),
  "calibration snippets": fixtures("calibration", "snippets"),
  // The rounds hold few wrong inferences, and real notes many. Neither reader learned from these.
  "calibration inferences": audit("said", mayBeFitted).map((note) => ({
    ...note,
    labels: Object.fromEntries(Object.entries(note.labels).filter(([task]) => task.endsWith("_intuitive"))),
  })),
  "calibration smoking": withText("smoking").filter((note) => mayBeFitted(note) && isForCalibration(note)),
});

/** What confidence is fitted to: those `notes`, and `mentions` of any finding. */
export const calibrationSets = () => ({
  notes: Object.values(calibratedSets()).flat(),
  mentions: withText("mentions").filter(isForCalibration),
});

/** By name, what nothing was fitted to, not even the confidence. */
export const unseenSets = () => ({
  "set-aside templates": cases("templates").filter(isSetAside),
  "set-aside typed texts": labelled("open", "open-labels").filter(isSetAside),
  "fresh templates": fixtures("unseen", "templates"),
  "fresh notes": fixtures("unseen", "notes"),
  "fresh snippets": fixtures("unseen", "snippets"),
  "audit of dictation": audit("said", (note) => isForCalibration(note) && isDictated(note)),
  "audit of case reports": audit("said", (note) => isForCalibration(note) && !mayBeFitted(note)),
  "real smoking": withText("smoking").filter((note) => !mayBeFitted(note) && isForCalibration(note)),
});
