/** The results that `classify` wrote for notes, as JSON Lines or JSON. Any fault stops the run: a lost note would change labels unseen. */
import { ChartsiftError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { checkSaved, type Saved } from "../../phenotype/patient/saved.js";
import { recordsOf, textOf } from "./blocks.js";
import { type Input, sourceOf } from "./inputs.js";
import { isBetweenValues } from "./json-syntax.js";
import { blocksOf } from "./tables/json.js";

export interface SavedRow {
  row: Saved;
  /** Its file and line, for messages. */
  place: string;
}

export async function* readSaved(inputs: readonly Input[]): AsyncGenerator<SavedRow> {
  for (const input of inputs) {
    let place = input.name;
    try {
      for await (const { block, layout } of blocksOf(sourceOf(input), {})) {
        for (const { bytes, line, error } of recordsOf(block)) {
          place = `${input.name}, line ${line}`;
          if (error) throw new ChartsiftError(error);
          const json = (textOf(bytes) ?? "?").trim();
          if (json !== "" && (layout.byLine || !isBetweenValues(bytes))) yield { row: checkSaved(parsed(json)), place };
        }
      }
    } catch (error) {
      const reason = error instanceof ChartsiftError ? error.message : (systemReason(error) ?? "it is damaged");
      throw new ChartsiftError(`${place}: ${reason}`);
    }
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message would quote the line.
    throw new ChartsiftError("it is not JSON, or is cut short; combine takes the JSON Lines that classify writes");
  }
}
