/** An agreement study, for the terminal. */
import { printable } from "../../io/write/terminal.js";
import type { AgreementStudy, Merged } from "../agree.js";
import { count, decimal, listSome, whole } from "../format.js";
import { yesOrNoNote } from "../sections.js";
import type { Agreement } from "../stats/confusion.js";
import { columns, crossTable, heading, paragraphs } from "./columns.js";

export function printAgreement({ groups, tasks, pairs, annotators, yes_or_no }: AgreementStudy): string {
  const table = (kind: string, byName: Record<string, Agreement>) => {
    const rows = Object.entries(byName).map(([name, { n, kappa, observed, specific }]) => {
      const byLabel = Object.entries(specific).map(([label, value]) => `${label} ${decimal(value, 2)}`);
      return [name, decimal(kappa), decimal(observed), whole(n), byLabel.join(", ")];
    });
    return columns([[kind, "kappa", "observed", "n", "specific agreement"], ...rows], [0, 4]);
  };
  const groupNames = Object.keys(groups);
  const pairRows = pairs.map((pair) => [
    pair.annotators.join(" and "),
    ...groupNames.map((name) => decimal(pair.groups[name]?.kappa)),
  ]);
  const crossTables = annotators.flatMap(({ name, textual_by_intuitive }) =>
    Object.entries(textual_by_intuitive).flatMap(([what, cross]) => {
      if (!cross) return [];
      const reading = what === "diseases" ? ", reading unmentioned as absent" : "";
      const body = `${crossTable("textual ↓ intuitive →", cross)}\n  kappa ${decimal(cross.kappa)}${reading}`;
      return [heading(`${name}: textual against intuitive, ${what}`), body];
    }),
  );
  return paragraphs([
    heading(
      pairs.length === 1
        ? `Agreement of ${pairs[0].annotators.join(" and ")}`
        : `Mean agreement of ${pairs.length} pairs`,
    ),
    ...yesOrNoNote(yes_or_no).map(printable),
    table("group", groups),
    table("task", tasks),
    pairs.length > 1 && columns([["kappa", ...groupNames], ...pairRows]),
    ...crossTables,
  ]);
}

export function describeMerge(path: string, { resolved, single, unresolved }: Merged): string {
  const alone = single > 0 ? ` (${whole(single)} judged in one file only; --min-votes 2 leaves those empty)` : "";
  const open = unresolved.length > 0 ? `: ${listSome(unresolved.map(({ id, task }) => `${id} ${task}`))}` : "";
  return `Wrote ${path} with ${count(resolved, "label")}${alone}. ${count(unresolved.length, "unresolved cell")} left empty${open}.`;
}
