import type { Command } from "commander";
import { taskIn } from "../../../core/tasks.js";
import { printable } from "../../../io/write/terminal.js";
import { switchNames } from "../../../knowledge/check.js";
import { runExamples } from "../../../knowledge/examples.js";
import { jsonSchema } from "../../../knowledge/schema.js";
import type { Source } from "../../../knowledge/source.js";
import { tasksOf } from "../../../phenotype/catalog.js";
import { createEngine } from "../../../phenotype/engine.js";
import { loadKnowledge } from "../../../run/knowledge.js";
import { remarkOnTerm } from "../../explain/phenotype-remarks.js";
import { EXIT } from "../exit.js";
import { addPacksFlag, addPhenotypesFlag } from "../flags.js";

type Action = (files: string[], packs?: string[]) => Promise<void>;

export function define(command: Command): void {
  const withFiles = (name: string, summary: string, action: Action): void => {
    const subcommand = command.command(name, { isDefault: name === "list" }).description(summary);
    addPacksFlag(addPhenotypesFlag(subcommand.argument("[file...]", "your own phenotype files"))).action(
      (files: string[], { phenotypes = [], packs }: { phenotypes?: string[]; packs?: string[] }) =>
        action([...phenotypes, ...files], packs),
    );
  };
  withFiles("list", "list the phenotypes and their codes", list);
  withFiles("check", "validate files, and run their examples and the built-in ones", check);
  withFiles("rules", "list the names that `disable` accepts", rules);
  command
    .command("schema")
    .description("print the JSON Schema of a phenotype file, for editors")
    .action(() => console.log(JSON.stringify(jsonSchema(), null, 2)));
}

async function list(files: string[], packs?: string[]): Promise<void> {
  const knowledge = await loadKnowledge(files, packs);
  const tasks = tasksOf(knowledge);
  const all = [
    ...knowledge.habits.map((habit) => ({ ...habit, kind: `; habit: ${taskIn(tasks, habit.name).labels.join(", ")}` })),
    ...knowledge.phenotypes.map((one) => ({
      ...one,
      kind: one.classes.length > 0 ? `; classes: ${one.classes.join(", ")}` : "",
    })),
  ];
  const width = Math.max(...all.map(({ name }) => name.length));
  for (const { name, title, codes, kind } of all) {
    const coded = Object.entries(codes).map(([system, code]) => ` (${system} ${code})`);
    console.log(printable(`${name.padEnd(width)}  ${title}${coded.join("")}${kind}`));
  }
}

async function rules(files: string[], packs?: string[]): Promise<void> {
  console.log(switchNames(JSON.parse((await loadKnowledge(files, packs)).source)).join("\n"));
}

async function check(files: string[], packs?: string[]): Promise<void> {
  const knowledge = await loadKnowledge(files, packs);
  const engine = createEngine(knowledge);
  const outcomes = runExamples(knowledge, (text) => engine.classify({ text }));
  const isOwn = (file: string): boolean => files.length === 0 || files.includes(file);
  for (const { example, wrong } of outcomes) {
    // A site may change a built-in label on purpose, so that is worth a word but is no failure.
    const kind = isOwn(example.file) ? "" : "note: a built-in example has changed: ";
    for (const { task, expected, got } of wrong) {
      console.log(`${kind}${example.file}:${example.line}: ${task} should be ${expected}, but is ${got}`);
    }
  }
  const { phenotypes } = JSON.parse(knowledge.source) as Source;
  for (const [name, { terms = [] }] of Object.entries(phenotypes)) {
    for (const remark of terms.flatMap((term) => remarkOnTerm(term) ?? []))
      console.log(printable(`note: ${name}: ${remark}`));
  }
  const own = outcomes.filter(({ example }) => isOwn(example.file));
  const failed = own.filter(({ wrong }) => wrong.length > 0).length;
  console.log(
    own.length === 0 ? "Valid, with no examples to run." : `${own.length - failed} of ${own.length} examples pass.`,
  );
  if (failed > 0) process.exitCode = EXIT.failed;
}
