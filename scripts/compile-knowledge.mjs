// Validates knowledge/ and stores it compiled, so that a run loads neither a YAML parser nor a validator.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { KnowledgeError } from "../dist/knowledge/error.js";
import { extendKnowledge } from "../dist/knowledge/extend.js";
import { choicesOf } from "../dist/phenotype/packs.js";

const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name) => ({ name: `${folder}/${name}`, text: readFileSync(`${folder}/${name}`, "utf8") }));

const asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** V8 reads JSON several times faster than the same data as a JavaScript literal, and ASCII faster than other text. */
const exported = (name, value) =>
  `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(value).replace(/[^ -~]/g, asEscape))});\n`;

const read = (name) => JSON.parse(readFileSync(`knowledge/learned/${name}.json`, "utf8"));
const learned = { secondReader: read("second-reader"), calibration: read("calibration") };

try {
  const knowledge = extendKnowledge(learned, [...filesIn("knowledge"), ...filesIn("knowledge/phenotypes")]);
  const packs = existsSync("knowledge/packs") ? readdirSync("knowledge/packs").sort() : [];
  const files = Object.fromEntries(packs.map((pack) => [pack, filesIn(`knowledge/packs/${pack}`)]));
  writeFileSync("dist/knowledge/built-in.js", exported("builtInKnowledge", knowledge) + exported("wordedPacks", packs));
  writeFileSync("dist/knowledge/packs.js", exported("packFiles", files));
  mkdirSync("dist/knowledge/packs", { recursive: true });
  for (const choice of choicesOf(packs).slice(1)) {
    const packed = extendKnowledge(
      knowledge,
      choice.flatMap((pack) => files[pack]),
    );
    writeFileSync(`dist/knowledge/packs/${choice.join("+")}.js`, exported("knowledge", packed));
  }
} catch (error) {
  if (!(error instanceof KnowledgeError)) throw error;
  console.error(error.message);
  process.exit(1);
}
