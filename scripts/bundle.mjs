// Replaces the command's entry points in dist/ with bundles. Node takes longer to load a hundred small modules than
// to label a note, and a constant that is inlined is faster in a hot loop than one that is imported.
import { readdirSync, readFileSync } from "node:fs";
import { isAbsolute, posix, relative, sep } from "node:path";
import { build } from "rolldown";
import { Doubt } from "../dist/nlp/assert/assertion.js";
import { Act, Part, Trait } from "../dist/nlp/match/lexicon.js";
import { Mark } from "../dist/nlp/syntax/phrase.js";
import { Edge } from "../dist/nlp/text/edges.js";
import { Own, Role } from "../dist/phenotype/habit/words.js";

/** The program, each of its commands, and whatever a thread starts from. */
const ENTRY = /^apps\/cli\/(main|commands\/\w+)\.js$|\/(worker|thread)\.js$/;
const withSlashes = (path) => path.split(sep).join("/");
const entries = readdirSync("dist", { recursive: true })
  .map(withSlashes)
  .filter((path) => ENTRY.test(path));

/**
 * Packages of many files that stand between a user and the first label: the decoder, and what reads a phenotype file.
 * All others load from node_modules, and so do these for the rest of the program.
 */
const INLINED = { "@exodus/bytes": "", yaml: "knowledge/", zod: "knowledge/" };
const isInlined = (id, importer) =>
  Object.entries(INLINED).some(
    ([name, folder]) => id.startsWith(name) && withSlashes(relative("dist", importer)).startsWith(folder),
  );
const licencesOf = (moduleIds) =>
  Object.keys(INLINED)
    .filter((name) => moduleIds.some((id) => withSlashes(id).includes(`node_modules/${name}/`)))
    .map((name) => `/*! Includes ${name}.\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`)
    .join("\n");
const DIST = "__PATH_TO_DIST__";

/** Keeps each module's `import.meta.url` that of its own file, so that it finds its neighbours as before. */
const keepModuleUrls = {
  name: "keep-module-urls",
  transform(code, id) {
    const path = withSlashes(relative("dist", id));
    return code.replaceAll("import.meta.url", `new URL("${DIST}/${path}", import.meta.url).href`);
  },
  renderChunk: (code, { fileName }) => code.replaceAll(DIST, posix.relative(posix.dirname(fileName), ".")),
};

/** Tables of encodings that few runs use cost nothing as a string, where V8 would have to parse a literal. */
const jsonAsText = {
  name: "json-as-text",
  load(id) {
    if (!id.endsWith(".json")) return null;
    return { code: `module.exports = JSON.parse(${JSON.stringify(readFileSync(id, "utf8"))});`, moduleType: "js" };
  },
};

const ENUMS = { Act, Doubt, Edge, Mark, Own, Part, Role, Trait };
const MEMBER = new RegExp(`(?<![.\\w])(${Object.keys(ENUMS).join("|")})\\.(\\w+)`, "g");

/** Writes the reader's `Part.noun` as its number, which leaves V8 less to run and to compile. */
const inlineEnums = {
  name: "inline-enums",
  transform(code, id) {
    if (!/^(nlp|phenotype)\//.test(withSlashes(relative("dist", id)))) return null;
    return code.replace(MEMBER, (member, name, key) => (key in ENUMS[name] ? `(${ENUMS[name][key]})` : member));
  },
};

await build({
  // The manual names dist/cli/main.js, so the command stays there.
  input: Object.fromEntries(entries.map((entry) => [entry.replace("apps/cli/", "cli/"), `dist/${entry}`])),
  platform: "node",
  external: (id, importer) =>
    importer !== undefined && !id.startsWith(".") && !isAbsolute(id) && !isInlined(id, importer),
  plugins: [keepModuleUrls, jsonAsText, inlineEnums],
  preserveEntrySignatures: "strict",
  optimization: { inlineConst: { mode: "all", pass: 3 } },
  output: {
    dir: "dist",
    entryFileNames: "[name]",
    chunkFileNames: "bundle/[name].js",
    banner: ({ moduleIds }) => licencesOf(moduleIds),
    // One file for what a worker needs, and one for the rest of `classify`. Each takes its imports with it.
    codeSplitting: {
      groups: [
        { name: "work", test: /run[\\/]work\.js$/, priority: 1 },
        { name: "classify", test: /commands[\\/]classify\.js$/ },
      ],
    },
  },
});
