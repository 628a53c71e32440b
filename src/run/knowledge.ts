import { builtInKnowledge } from "#built-in";
import { ChartsiftError } from "../core/errors.js";
import { systemReason } from "../core/system-error.js";
import { decode } from "../io/read/decode.js";
import { fileSource, readBytes } from "../io/read/source.js";
import type { Knowledge } from "../phenotype/knowledge.js";

/** The built-in knowledge, extended by the user's `--phenotypes` files. */
export async function loadKnowledge(paths: readonly string[] = []): Promise<Knowledge> {
  if (paths.length === 0) return builtInKnowledge;
  const { extendKnowledge } = await import("../knowledge/extend.js");
  return extendKnowledge(builtInKnowledge, await Promise.all(paths.map(readPhenotypes)));
}

export async function readPhenotypes(name: string): Promise<{ name: string; text: string }> {
  try {
    return { name, text: decode(await readBytes(fileSource(name))) };
  } catch (error) {
    throw new ChartsiftError(`cannot read ${name}: ${systemReason(error) ?? "it is not a YAML file in UTF-8"}`);
  }
}
