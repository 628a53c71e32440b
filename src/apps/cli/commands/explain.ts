import { once } from "node:events";
import type { Command } from "commander";
import { ChartsiftError } from "../../../core/errors.js";
import { listSome } from "../../../evaluate/format.js";
import { readNotes } from "../../../io/read/notes.js";
import { printable } from "../../../io/write/terminal.js";
import { createEngine } from "../../../phenotype/engine.js";
import { loadKnowledge } from "../../../run/knowledge.js";
import { explanation, LEGEND } from "../../explain/terminal.js";
import { EXIT } from "../exit.js";
import { addPhenotypesFlag, addReadFlags, commaList, readOptionsOf } from "../flags.js";

interface Flags {
  id?: string;
  tasks?: string[];
  phenotypes?: string[];
}

export function define(command: Command): void {
  command
    .argument("<input>", "a file, a folder, a quoted glob, or - for standard input")
    .option("--id <id>", "explain only the notes with this id")
    .option("--tasks <a,b>", "explain only these tasks", commaList);
  addReadFlags(addPhenotypesFlag(command)).action(explain);
}

async function explain(input: string, flags: Flags): Promise<void> {
  const engine = createEngine(await loadKnowledge(flags.phenotypes), { tasks: flags.tasks });
  const colour = process.stdout.isTTY === true && process.stdout.hasColors();
  let shown = 0;
  let unread = 0;
  let withdrawn = 0;
  let firstId: string | undefined;
  for await (const record of readNotes([input], readOptionsOf(flags))) {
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
