#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { ChartsiftError, framesOf, kindOf, UsageError } from "../../core/errors.js";
import { isOutOfMemory, OUT_OF_MEMORY } from "../../core/system-error.js";
import { VERSION } from "../../io/version.js";
import { EXIT } from "./exit.js";

/** Each command is the file `commands/NAME.ts`, which is loaded only when it is called. */
const COMMANDS = {
  classify: "label notes: smoking status and diseases, with evidence",
  explain: "show a note with its mentions highlighted, and why each label follows",
  combine: "roll saved results of notes up into one answer per patient",
  phenotypes: "list the phenotypes, or check your own",
  cohort: "turn patient results into Table 1, and compare them with ICD codes",
  evaluate: "score runs against gold labels",
  agree: "measure agreement between label files, and merge them",
  systems: "list the systems that can be trained",
  train: "train a system on labelled notes",
  compare: "cross-validate systems on labelled notes",
  review: "check labels in a local web app",
  serve: "answer HTTP requests",
  cluster: "spread a run over many machines",
};

interface CommandModule {
  /** Adds the arguments, flags and action. */
  define(command: Command): void;
}

async function run(words: string[]): Promise<void> {
  const program = new Command("chartsift")
    .description("Smoking status and 16 diseases from clinical notes, with the evidence for each label.")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride();
  const called = words[0] === "help" ? words[1] : words[0];
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === called) ((await import(`./commands/${name}.js`)) as CommandModule).define(command);
  }
  await program.parseAsync(words, { from: "user" });
}

/** Tells the user what went wrong, and gives the exit status. */
function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  if (error instanceof ChartsiftError || (error instanceof Error && "syscall" in error)) {
    console.error(`chartsift: ${error.message}`);
    return error instanceof UsageError ? EXIT.usage : EXIT.failed;
  }
  console.error(
    `chartsift: ${isOutOfMemory(error) ? OUT_OF_MEMORY : `internal error: ${kindOf(error)}${framesOf(error)}`}`,
  );
  return EXIT.failed;
}

// A reader such as `head` closes the pipe when it has seen enough. That is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? EXIT.done : report(error));
});
// Losing the progress display must not lose the run.
process.stderr.on("error", () => {});

try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = report(error);
}
