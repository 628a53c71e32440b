import type { Command } from "commander";
import { addFilterFlags, type ByFlags } from "../by-flags.js";
import { addPacksFlag, addPhenotypesFlag, addReadFlags, readOptionsOf, wholeNumber } from "../flags.js";

interface Flags extends ByFlags {
  project: string;
  port?: number;
  phenotypes?: string[];
}

export function define(command: Command): void {
  command
    .argument("[input...]", "notes to add to the project: files, folders, quoted globs, or - for standard input")
    .requiredOption("--project <file>", "the file that keeps the notes and judgments; made if it is missing")
    .option("--port <n>", "the port to listen on (default: any free one)", wholeNumber(0, 65535));
  addReadFlags(addFilterFlags(addPacksFlag(addPhenotypesFlag(command)))).action(
    async (args: string[], flags: Flags) => {
      const { review } = await import("../review.js");
      const { project, port = 0, phenotypes = [] } = flags;
      await review({ args, path: project, port, phenotypes, read: readOptionsOf(flags), filters: flags });
    },
  );
}
