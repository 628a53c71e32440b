/** The phenotype files that the editor offers. */
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseFile } from "../../knowledge/parse.js";
import type { Settings } from "../../knowledge/schema.js";
import type { Project } from "./project/project.js";
import type { PhenotypeSource } from "./types.js";

const BUILT_IN = new URL("../../../knowledge/phenotypes/", import.meta.url);

const builtInText = (name: string) => readFileSync(new URL(name, BUILT_IN), "utf8").replaceAll("\r\n", "\n");

/** What a built-in phenotype's file defines beside the phenotype. */
export function builtInSettings(phenotype: string): Settings {
  const name = `${phenotype}.yaml`;
  return readdirSync(BUILT_IN).includes(name) ? parseFile({ name, text: builtInText(name) }).source.settings : {};
}

const copies = new Map<string, string>();

/**
 * A plain copy would add to the original, and deleting a word from it would do nothing. So it replaces the phenotype,
 * and its lists get names of their own.
 */
function editableCopy(name: string): string {
  const known = copies.get(name);
  if (known) return known;
  const phenotype = basename(name, ".yaml");
  let text = builtInText(name).replace(new RegExp(`^${phenotype}:.*\n`, "m"), "$&  replace: true\n");
  for (const list of Object.keys(builtInSettings(phenotype).lists ?? {})) {
    text = text
      .replace(new RegExp(`(^lists:[^]*?^  )${list}:`, "m"), `$1my_${phenotype}_${list}:`)
      .replace(new RegExp(`@${list}\\b`, "g"), `@my_${phenotype}_${list}`);
  }
  copies.set(name, text);
  return text;
}

export function sourcesOf(project: Project): PhenotypeSource[] {
  const saved = project.phenotypes.files();
  const builtIn = readdirSync(BUILT_IN).sort();
  const untouched = builtIn.filter((name) => !saved.some((file) => file.name === name));
  return [
    ...saved.map((file) => ({ ...file, title: file.name, saved: true, builtIn: builtIn.includes(file.name) })),
    ...untouched.map((name) => ({
      name,
      text: editableCopy(name),
      title: project.titleOf(basename(name, ".yaml")),
      saved: false,
      builtIn: true,
    })),
  ];
}

/** A new file is named after its first phenotype. */
export function nameFor(project: Project, text: string): string {
  const [stem = "phenotypes"] = Object.keys(parseFile({ name: "", text }).source.phenotypes);
  const taken = new Set(project.phenotypes.files().map(({ name }) => name));
  let name = `${stem}.yaml`;
  for (let copy = 2; taken.has(name); copy++) name = `${stem}-${copy}.yaml`;
  return name;
}
