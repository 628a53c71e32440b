/** The submission file of the 2006 smoking challenge. */
import { UsageError } from "../../core/errors.js";
import { SMOKING, type SmokingLabel } from "../../core/labels.js";
import type { FileWriter, WriteContext } from "./types.js";
import { unlabelledComment, XML_DECLARATION, xmlAttribute, xmlText } from "./xml.js";

const STATUS: Record<SmokingLabel, string> = {
  current: "CURRENT SMOKER",
  past: "PAST SMOKER",
  smoker: "SMOKER",
  never: "NON-SMOKER",
  unknown: "UNKNOWN",
};

export function createWriter({ tasks, options }: WriteContext): FileWriter {
  if (!tasks.includes(SMOKING))
    throw new UsageError("the i2b2-2006 format holds smoking status: add smoking to --tasks");
  return {
    async *file(outcomes) {
      yield `${XML_DECLARATION}<ROOT>\n`;
      for await (const { result, text } of outcomes) {
        if (!("labels" in result)) {
          yield unlabelledComment(result);
          continue;
        }
        const status = `<SMOKING STATUS="${STATUS[result.labels[SMOKING] as SmokingLabel]}"></SMOKING>\n`;
        const note = options.includeText ? `<TEXT>${xmlText(text)}</TEXT>\n` : "";
        yield `<RECORD ID="${xmlAttribute(result.id ?? "")}">\n${status}${note}</RECORD>\n`;
      }
      yield "</ROOT>\n";
    },
  };
}
