import type { Command } from "commander";
import { UsageError } from "../../../core/errors.js";
import { writeAtomically } from "../../../io/write/atomic.js";
import { type CompareOptions, compare, type Entrant } from "../../../learn/compare.js";
import { printContest, renderContest } from "../../../learn/contest-report.js";
import { canLabel, checkLabelled, usualTasks } from "../../../learn/systems/coverage.js";
import { BASELINES, RECIPES, type System, systemNamed, variantsOf } from "../../../learn/systems/table.js";
import type { TrainingSet } from "../../../learn/training-set.js";
import { addBinaryFlags, commaList, wholeNumber } from "../flags.js";
import { addTrainingFlags, openTrainingSet, type TrainingFlags } from "../training-flags.js";

interface Flags extends TrainingFlags, CompareOptions {
  systems?: string[];
  variants?: boolean;
  report?: string;
  json?: boolean;
  binary?: boolean;
}

export function define(command: Command): void {
  command
    .option("--systems <names>", "the systems, separated by commas (default: all that have a task)", commaList)
    .option("--variants", "also run every variant of each system")
    .option("--folds <n>", "the number of folds", wholeNumber(2, 100), 5)
    .option("--curve", "add a learning curve: train on an eighth, a quarter and half of the notes too")
    .option("--report <file>", "write a self-contained HTML page, with the significance tests")
    .option("--json", "print every figure as JSON");
  addTrainingFlags(addBinaryFlags(command)).action(run);
}

async function run(inputs: string[], flags: Flags): Promise<void> {
  const named = flags.systems?.map(systemNamed);
  const { set, readers } = await openTrainingSet(inputs, flags, flags.report);
  const entrants = chooseEntrants(named, set, flags);
  let done = 0;
  const onDone = (name: string, seconds: number) =>
    console.error(`[${++done}/${entrants.length}] ${name}: ${seconds.toFixed(1)} s`);
  const contest = compare(entrants, set, { ...flags, onDone });
  // The tables come first, so that a report that cannot be written does not lose the run.
  process.stdout.write(flags.json ? `${JSON.stringify(contest)}\n` : printContest(contest));
  if (flags.report !== undefined) await writeAtomically(flags.report, renderContest(contest), readers);
}

/** The chosen systems, then the two baselines on the same tasks. */
function chooseEntrants(named: System[] | undefined, set: TrainingSet, flags: Flags): Entrant[] {
  checkLabelled(flags.tasks ?? [], set.tasks);
  const offer = { ...set, tasks: flags.tasks ?? set.tasks };
  const chosen = named ?? RECIPES.map((recipe) => variantsOf(recipe)[0]);
  const entrants = chosen
    .flatMap((system) => [system, ...(flags.variants ? variantsOf(system.recipe) : [])])
    .flatMap((system) => {
      const asked = named && flags.tasks?.filter((task) => canLabel(system.recipe, task, offer));
      const tasks = (asked ?? usualTasks(system.recipe, offer)).filter((task) => offer.tasks.includes(task));
      if (tasks.length === 0 && named) throw new UsageError(`${system.name} labels none of ${offer.tasks.join(", ")}`);
      return tasks.length > 0 ? [{ system, tasks }] : [];
    });
  const contested = [...new Set(entrants.flatMap((entrant) => entrant.tasks))];
  const baselines = BASELINES.map((recipe) => ({
    system: variantsOf(recipe)[0],
    tasks: contested.filter((task) => canLabel(recipe, task, offer)),
  }));
  const all = [...entrants, ...baselines].filter(({ tasks }) => tasks.length > 0);
  return all.filter((entrant, at) => all.findIndex(({ system }) => system.name === entrant.system.name) === at);
}
