/** The phenotype files that the editor offers. */
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseFile } from "../../knowledge/parse.js";
import type { Project } from "./project/project.js";
import type { PhenotypeSource } from "./types.js";

const BUILT_IN = new URL("../../../knowledge/phenotypes/", import.meta.url);

export function sourcesOf(project: Project): PhenotypeSource[] {
  const saved = project.phenotypes.files();
  const builtIn = readdirSync(BUILT_IN).sort();
  const untouched = builtIn.filter((name) => !saved.some((file) => file.name === name));
  return [
    ...saved.map((file) => ({ ...file, title: file.name, saved: true, builtIn: builtIn.includes(file.name) })),
    ...untouched.map((name) => ({
      name,
      // Without `replace` the copy would extend the original, and deleting a term from it would do nothing.
      text: readFileSync(new URL(name, BUILT_IN), "utf8")
        .replaceAll("\r\n", "\n")
        .replace(new RegExp(`^${basename(name, ".yaml")}:.*\n`, "m"), "$&  replace: true\n"),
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
