// Fails if an import in src/ points up the order of layers, closes a circle, or brings Node into the pure layers.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** A file may import from its own layer and from those before it. The longest name that fits a file is its layer. */
const LAYERS = [
  "core",
  "nlp/text",
  "nlp/match",
  "nlp/layout",
  "nlp/syntax",
  "nlp/assert",
  "nlp",
  "phenotype",
  "knowledge",
  "io",
  "evaluate",
  "cohort",
  "learn",
  "run",
  "apps",
  "index.ts",
];
/** Up to this layer the code also runs in a browser. */
const LAST_PURE = LAYERS.indexOf("knowledge");

const root = process.argv[2] ?? "src";
const layerOf = (file) => LAYERS.findIndex((layer) => file === layer || file.startsWith(`${layer}/`));
const files = readdirSync(root, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts"));

const faults = [];
/** Per file, the files that must load before it. An `import()` runs later, so it closes no circle. */
const needs = new Map(files.map((file) => [file, []]));
for (const file of files) {
  if (layerOf(file) < 0) faults.push(`${file} is in no layer`);
  const source = readFileSync(`${root}/${file}`, "utf8");
  for (const [, how, name] of source.matchAll(/(from |import |import\()"([^"]+)"/g)) {
    if (name.startsWith("node:") && layerOf(file) <= LAST_PURE)
      faults.push(`${file} imports ${name}, but must be pure`);
    if (!name.startsWith(".")) continue;
    const target = posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts");
    if (layerOf(target) > layerOf(file)) faults.push(`${file} imports ${target}, of a later layer`);
    if (how !== "import(" && needs.has(target)) needs.get(file).push(target);
  }
}

const done = new Set();
function visit(file, path) {
  if (path.includes(file)) faults.push(`circle: ${[...path.slice(path.indexOf(file)), file].join(" > ")}`);
  else if (!done.has(file)) {
    for (const target of needs.get(file)) visit(target, [...path, file]);
    done.add(file);
  }
}
for (const file of files) visit(file, []);

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
