import type { Command } from "commander";
import { count } from "../../../evaluate/format.js";
import { VERSION } from "../../../io/version.js";
import { writeAtomically } from "../../../io/write/atomic.js";
import { printable } from "../../../io/write/terminal.js";
import { modelOf } from "../../../learn/model.js";
import { tasksToTrain } from "../../../learn/systems/coverage.js";
import { systemNamed } from "../../../learn/systems/table.js";
import { checkSize, train } from "../../../learn/train.js";
import { addTrainingFlags, openTrainingSet, type TrainingFlags } from "../training-flags.js";

interface Flags extends TrainingFlags {
  system: string;
  output: string;
}

export function define(command: Command): void {
  command
    .requiredOption("--system <name>", 'the system to train; "chartsift systems" lists them')
    .requiredOption("-o, --output <model>", "the model file to write");
  addTrainingFlags(command).action(run);
}

async function run(inputs: string[], flags: Flags): Promise<void> {
  const system = systemNamed(flags.system);
  const output = flags.output === "-" ? undefined : flags.output;
  const { set, knowledge, readers } = await openTrainingSet(inputs, flags, output);
  const tasks = tasksToTrain(system.recipe, set, flags.tasks);
  checkSize(system, set.notes);
  const learned = train(system, tasks, { ...set, seed: flags.seed });
  const model = modelOf(learned, { chartsift: VERSION, knowledge: knowledge.hash, seed: flags.seed });
  const json = `${JSON.stringify(model)}\n`;
  if (output === undefined) process.stdout.write(json);
  else await writeAtomically(output, json, readers);

  const what = `${count(tasks.length, "task")} on ${count(set.notes.length, "note")}`;
  console.error(
    printable(`Trained ${system.name} for ${what}, and wrote ${output ?? "the model to standard output"}.`),
  );
  for (const { task, state } of model.tasks) {
    const lesson = system.recipe.describe?.(state);
    if (lesson) console.error(printable(`  ${task}: ${lesson}`));
  }
}
