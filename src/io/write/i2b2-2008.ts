/** The submission file of the 2008 obesity challenge. It is ordered by disease, so all judgments wait in memory. */
import { UsageError } from "../../core/errors.js";
import { DISEASES, INTUITIVE_SUFFIX } from "../../core/labels.js";
import type { FileWriter, WriteContext } from "./types.js";
import { unlabelledComment, XML_DECLARATION, xmlAttribute } from "./xml.js";

const JUDGMENT: Record<string, string> = { present: "Y", absent: "N", questionable: "Q", unmentioned: "U" };
const ACRONYMS = ["cad", "chf", "gerd", "oa", "osa", "pvd"];
const SOURCES = { intuitive: INTUITIVE_SUFFIX, textual: "" };
const NOTES_PER_CHUNK = 5000;

function challengeName(disease: string): string {
  if (ACRONYMS.includes(disease)) return disease.toUpperCase();
  return disease.replace("_", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

export function createWriter(context: WriteContext): FileWriter {
  const all = Object.values(SOURCES).flatMap((suffix) => DISEASES.map((disease) => disease + suffix));
  const tasks = all.filter((task) => context.tasks.includes(task));
  if (tasks.length === 0) throw new UsageError("the i2b2-2008 format holds the 16 diseases: add one to --tasks");
  return {
    async *file(outcomes) {
      yield `${XML_DECLARATION}<diseaseset>\n`;
      const notes: { id: string; judgments: string }[] = [];
      for await (const { result } of outcomes) {
        if (!("labels" in result)) yield unlabelledComment(result);
        else {
          const judgments = tasks.map((task) => JUDGMENT[result.labels[task]]).join("");
          notes.push({ id: xmlAttribute(result.id ?? ""), judgments });
        }
      }
      for (const [source, suffix] of Object.entries(SOURCES)) {
        const diseases = DISEASES.filter((disease) => tasks.includes(disease + suffix));
        if (diseases.length === 0) continue;
        yield `<diseases source="${source}">\n`;
        for (const disease of diseases) {
          const column = tasks.indexOf(disease + suffix);
          yield `<disease name="${challengeName(disease)}">\n`;
          for (let from = 0; from < notes.length; from += NOTES_PER_CHUNK) {
            const chunk = notes.slice(from, from + NOTES_PER_CHUNK);
            yield chunk.map(({ id, judgments }) => `<doc id="${id}" judgment="${judgments[column]}"/>\n`).join("");
          }
          yield "</disease>\n";
        }
        yield "</diseases>\n";
      }
      yield "</diseaseset>\n";
    },
  };
}
