/** A patient's answer as a timeline: each dated quote that counted, each that was overruled, and why. */

import { patientTitle } from "../../core/note.js";
import type { Catalog } from "../../core/tasks.js";
import { printable } from "../../io/write/terminal.js";
import type { Answer } from "../../phenotype/patient/answer.js";
import type { Statement } from "../../phenotype/patient/statements.js";
import { isScore } from "../../phenotype/score/facts.js";
import { BASIS, boundsInWords, OVERRULED } from "./words.js";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function timeline({ row, judgment }: Answer, catalog: Catalog, colour: boolean): string {
  const paint = (code: string, words: string) =>
    colour ? `\x1b[${code}m${printable(words)}\x1b[0m` : printable(words);
  const leftOut = Object.entries(row.left_out ?? {}).flatMap(([why, count]) =>
    count > 0 ? `${count} ${why.replace("_", " ")}` : [],
  );
  const head = [
    counted(row.notes ?? 0, "note") +
      ("labels" in row && row.first_date ? `, ${row.first_date} to ${row.last_date}` : ""),
    row.index_date && `index date ${row.index_date}`,
    !!row.unread && `${row.unread} unread`,
    leftOut.length > 0 && `left out: ${leftOut.join(", ")}`,
  ];
  const lines = [`${paint("1", `Patient ${patientTitle(row)}`)}  (${head.filter(Boolean).join("; ")})`, ""];
  if ("error" in row || !judgment)
    return `${lines.join("\n")}\nNo labels: ${"error" in row ? row.error : "there is no note to go on"}.\n`;

  let silent = 0;
  for (const { name, stated } of catalog.tasks.toSorted(
    (a, b) => placeOf(catalog, a.stated ?? a.name) - placeOf(catalog, b.stated ?? b.name),
  )) {
    const decision = judgment.decisions.get(name);
    let statements = judgment.statements.get(name) ?? [];
    if (!decision || (statements.length === 0 && !decision.basis)) {
      silent++;
      continue;
    }
    // What a note states is listed once, under the textual task.
    if (stated && judgment.decisions.has(stated)) statements = statements.filter(({ basis }) => basis !== "stated");
    const missing = "missing" in decision && decision.missing.length > 0 ? `: ${decision.missing.join(", ")}` : "";
    const why = decision.basis
      ? (BASIS[decision.basis] ?? decision.basis) + missing
      : "All that was found is overruled";
    lines.push(`${paint("1", `${name}: ${decision.label}`)}  (${why}; confidence ${decision.confidence.toFixed(2)})`);
    for (const statement of statements) {
      const verdict =
        statement === decision.deciding
          ? "decides"
          : statement.overruled
            ? `overruled: ${OVERRULED[statement.overruled]}`
            : "counts";
      lines.push(paint(statement.overruled ? "2" : "0", `  ${placeIn(statement)}  ${verdict}`));
      const quotes = new Set(statement.quotes?.map(({ snippet, text }) => snippet ?? text));
      for (const quote of quotes) lines.push(paint("2", `      “${quote}”`));
    }
  }
  for (const { name, unit = "" } of catalog.facts) {
    const [found, bounds] = [judgment.facts.values.get(name), judgment.facts.bounds.get(name)];
    const from = ({ note }: { note: Statement["note"] }) => `(${note.date ?? "undated"}, ${note.id})`;
    if (found) lines.push(paint("36", `${name}: ${found.value}${unit}${isScore(name) ? "" : `  ${from(found)}`}`));
    if (bounds) lines.push(paint("36", `${name}: ${boundsInWords(bounds)}${unit}  ${from(bounds)}`));
  }
  if (silent > 0) lines.push(`Nothing was found for ${counted(silent, lines.length > 2 ? "other task" : "task")}.`);
  return `${lines.join("\n")}\n`;
}

/** Screening is read straight after the smoking that it rests on. */
function placeOf({ tasks }: Catalog, name: string): number {
  const at = tasks.findIndex((task) => task.name === name);
  return tasks[at]?.kind === "screening" ? 0 : at;
}

function placeIn({ note, label, confidence, section, retracts }: Statement): string {
  const said = `${label}${retracts ? ", a retraction" : ""} (${confidence.toFixed(2)}${section ? `, in ${section}` : ""})`;
  return `${note.date ?? "undated   "}  ${note.id ?? ""}  ${said}`;
}
