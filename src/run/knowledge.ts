import { builtInKnowledge, wordedPacks } from "#built-in";
import { ChartsiftError } from "../core/errors.js";
import { systemReason } from "../core/system-error.js";
import { decode } from "../io/read/decode.js";
import { fileSource, readBytes } from "../io/read/source.js";
import type { Knowledge } from "../phenotype/knowledge.js";
import { choicesOf, choosePacks } from "../phenotype/packs.js";

/** The value of `--packs`, checked. */
export const packsNamed = (wanted: readonly string[] = []): string[] => choosePacks(wanted, wordedPacks);

/** Every choice of worded packs that has those of `packs`. */
export const packChoices = (packs: readonly string[]): string[][] =>
  choicesOf(wordedPacks).filter((choice) =>
    wordedPacks.every((pack) => choice.includes(pack) || !packs.includes(pack)),
  );

/** The built-in knowledge with the packs' wording, extended by the user's `--phenotypes` files. */
export async function loadKnowledge(paths: readonly string[] = [], packs: readonly string[] = []): Promise<Knowledge> {
  const name = packsNamed(packs)
    .filter((pack) => wordedPacks.includes(pack))
    .join("+");
  const base: Knowledge = name
    ? (await import(new URL(`../knowledge/packs/${name}.js`, import.meta.url).href)).knowledge
    : builtInKnowledge;
  if (paths.length === 0) return base;
  const { extendKnowledge } = await import("../knowledge/extend.js");
  return extendKnowledge(base, await Promise.all(paths.map(readPhenotypes)));
}

export async function readPhenotypes(name: string): Promise<{ name: string; text: string }> {
  try {
    return { name, text: decode(await readBytes(fileSource(name))) };
  } catch (error) {
    throw new ChartsiftError(`cannot read ${name}: ${systemReason(error) ?? "it is not a YAML file in UTF-8"}`);
  }
}
