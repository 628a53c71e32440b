import type { Command } from "commander";
import { columns, paragraphs } from "../../../evaluate/print/columns.js";
import { builtInTasksOf } from "../../../learn/systems/coverage.js";
import { BASELINES, RECIPES } from "../../../learn/systems/table.js";

export function define(command: Command): void {
  command.option("--json", "print the list as JSON").action(({ json }: { json?: boolean }) => {
    const systems = RECIPES.map((recipe) => ({
      name: recipe.name,
      tasks: builtInTasksOf(recipe),
      summary: recipe.summary,
      variants: recipe.variants ?? [],
    }));
    if (json) return void process.stdout.write(`${JSON.stringify(systems)}\n`);
    const rows = systems.map(({ name, tasks, summary }) => [name, String(tasks.length), summary]);
    const variants = systems.filter((one) => one.variants.length > 0).map((one) => [one.name, one.variants.join(", ")]);
    const baselines = BASELINES.map(({ name, summary }) => [name, summary]);
    process.stdout.write(
      paragraphs([
        columns([["system", "tasks", "what it does"], ...rows], [0, 2]),
        `Variants, as in smoking/carrero:svm. The first is the default.\n${columns(variants, [0, 1])}`,
        `Baselines, which "compare" always adds.\n${columns(baselines, [0, 1])}`,
      ]),
    );
  });
}
