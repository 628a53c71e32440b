// Validates the knowledge that is plain tables, and stores each as a module that package.json names under `imports`.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";

function store(name, file, schema) {
  const { data, error } = schema.safeParse(parse(readFileSync(file, "utf8")));
  if (error) {
    console.error(`${file}:\n${z.prettifyError(error)}`);
    process.exit(1);
  }
  writeFileSync(`dist/knowledge/${name}.js`, `export const ${name} = ${JSON.stringify(data)};\n`);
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
store("charlson", "knowledge/scores/charlson.yaml", z.strictObject({ conditions, age_steps: z.array(z.int()) }));
