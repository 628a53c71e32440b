/** The evidence format for patients: a CSV row for each quote behind a label, with whether it counted, and why not. */
import type { Answer } from "../../phenotype/patient/answer.js";
import { BOM, csvLine } from "./csv.js";
import { keptNames } from "./flat.js";

const WHO = ["id", "patient", "patient_authority", "index_date"] as const;
const SAID = ["task", "label", "note", "date", "note_label", "note_confidence", "used", "deciding", "reason"];
const QUOTE = ["start", "end", "text", "section", "rule", "snippet"] as const;

export function createTimelineWriter(keep: readonly string[]): { header: string; row(answer: Answer): string } {
  const rest = [...SAID, ...QUOTE, "error"];
  return {
    header: BOM + csvLine([...WHO, ...keptNames(keep, [...WHO, ...rest]), ...rest]),
    row({ row, index, judgment }) {
      const who = [...WHO.map((key) => row[key]), ...keep.map((_, at) => index?.kept?.[at])];
      if ("error" in row) return csvLine([...who, ...rest.slice(1).map(() => undefined), row.error]);
      let lines = "";
      for (const [task, { label, deciding }] of judgment?.decisions ?? []) {
        for (const statement of judgment?.statements.get(task) ?? []) {
          const { note, overruled, quotes = [] } = statement;
          const said = [task, label, note.id, note.date, statement.label, statement.confidence];
          const verdict = [String(!overruled), String(statement === deciding), overruled];
          // A label whose words are not at hand, as after `--no-evidence`, still has its row.
          for (const quote of quotes.length > 0 ? quotes : [undefined])
            lines += csvLine([
              ...who,
              ...said,
              ...verdict,
              ...QUOTE.map((key) => quote?.[key] ?? undefined),
              undefined,
            ]);
        }
      }
      return lines;
    },
  };
}
