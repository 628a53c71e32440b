import { once } from "node:events";
import { type Command, Option } from "commander";
import { ChartsiftError } from "../../../core/errors.js";
import { listSome } from "../../../evaluate/format.js";
import { readNotes } from "../../../io/read/notes.js";
import { printable } from "../../../io/write/terminal.js";
import { createLabeller } from "../../../phenotype/labeller.js";
import { needsAges } from "../../../phenotype/packs.js";
import { loadKnowledge, packsNamed } from "../../../run/knowledge.js";
import { explanation, LEGEND } from "../../explain/terminal.js";
import { addFilterFlags, type ByFlags, groupingOf, refuseFilterFlags } from "../by-flags.js";
import { EXIT } from "../exit.js";
import { addPacksFlag, addPhenotypesFlag, addReadFlags, commaList, readOptionsOf } from "../flags.js";

interface Flags extends ByFlags {
  patient?: string;
  id?: string;
  tasks?: string[];
  phenotypes?: string[];
}

export function define(command: Command): void {
  command
    .argument("<input...>", "files, folders, quoted globs, or - for standard input")
    .option("--id <id>", "explain only the notes with this id")
    .addOption(new Option("--patient <id>", "explain this patient's answer, as a timeline").conflicts("id"))
    .option("--tasks <a,b>", "explain only these tasks", commaList);
  addReadFlags(addFilterFlags(addPacksFlag(addPhenotypesFlag(command)))).action(explain);
}

async function explain(inputs: string[], flags: Flags): Promise<void> {
  const packs = packsNamed(flags.packs);
  const engine = createLabeller(await loadKnowledge(flags.phenotypes, packs), { tasks: flags.tasks, packs });
  const read = { ...readOptionsOf(flags), ages: needsAges(packs) };
  const colour = process.stdout.isTTY === true && process.stdout.hasColors();
  if (flags.patient !== undefined) {
    const { explainPatient } = await import("../explain-patient.js");
    const grouping = await groupingOf({ ...flags, ...read, by: "patient" }, "table");
    return explainPatient(readNotes(inputs, read), flags.patient, engine, grouping, colour);
  }
  refuseFilterFlags(flags, "--patient");
  const input = inputs.join(", ");
  let shown = 0;
  let unread = 0;
  let withdrawn = 0;
  let firstId: string | undefined;
  for await (const record of readNotes(inputs, read)) {
    firstId ??= record.id;
    if (flags.id !== undefined && record.id !== flags.id) continue;
    if ("error" in record) {
      unread++;
      console.error(`unread: ${printable(record.error)}`);
      continue;
    }
    if ("withdrawn" in record) {
      withdrawn++;
      console.error(`withdrawn: ${printable(record.id ?? "")}: ${record.withdrawn}`);
      continue;
    }
    const lead = shown++ === 0 ? `Marks: ${LEGEND}\n\n` : `\n${"─".repeat(40)}\n`;
    const text = lead + explanation(record.text, engine.classify(record), engine.catalog, colour);
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  }
  if (unread > 0) process.exitCode = EXIT.someUnread;
  else if (firstId === undefined) throw new ChartsiftError(`${input} has no notes`);
  else if (shown + withdrawn === 0)
    throw new ChartsiftError(
      `${input} has no note with the id "${flags.id}"; the first is ${printable(listSome([firstId]))}`,
    );
}
