// Validates the knowledge that is plain tables, and stores each as a module that package.json names under `imports`.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import { DISEASES } from "../dist/core/labels.js";

function load(file, schema, options) {
  const { data, error } = schema.safeParse(parse(readFileSync(file, "utf8"), options));
  if (!error) return data;
  console.error(`${file}:\n${z.prettifyError(error)}`);
  process.exit(1);
}

function store(name, tables) {
  const lines = Object.entries(tables).map(([key, table]) => `export const ${key} = ${JSON.stringify(table)};\n`);
  writeFileSync(`dist/knowledge/${name}.js`, lines.join(""));
}

const weight = z.int().min(0);
const condition = z.strictObject({
  title: z.string(),
  tasks: z.array(z.string()).min(1),
  original: weight,
  quan: weight,
  replaces: z.string().optional(),
});
const conditions = z
  .record(z.string(), condition)
  .refine((all) => Object.values(all).every(({ replaces }) => !replaces || replaces in all), "replaces no condition");
const charlson = load("knowledge/scores/charlson.yaml", z.strictObject({ conditions, age_steps: z.array(z.int()) }));
store("charlson", { charlson });

const prefixes = (shape) =>
  z
    .string()
    .transform((text) => text.split(" "))
    .pipe(z.array(z.string().regex(shape)));
const list = z.strictObject({
  icd9: prefixes(/^[\dVE]\d{2,4}$/),
  icd10: prefixes(/^[A-Z]\d[\dA-Z]{1,5}$/),
  except: prefixes(/^[\dA-Z]{4,7}$/).optional(),
});
// As text, so that 042 keeps its zero.
const codes = (name, keys) =>
  load(`knowledge/codes/${name}.yaml`, z.record(z.enum(keys), list), { schema: "failsafe" });
store("codes", {
  diseaseCodes: codes("diseases", DISEASES),
  charlsonCodes: codes("charlson", Object.keys(charlson.conditions)),
});
