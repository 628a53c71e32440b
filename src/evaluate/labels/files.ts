/** The label files of one command, read alike. */
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { UsageError } from "../../core/errors.js";
import { taskOfLabels } from "../../core/tasks.js";
import type { Details } from "./collector.js";
import type { LabelSet } from "./label-set.js";
import { type LabelOptions, readLabels } from "./read.js";
import { taskName } from "./spellings.js";
import { foldToYesOrNo } from "./yes-or-no.js";

interface Options extends Pick<LabelOptions, "tasks" | "encoding" | "idColumn"> {
  /** The other files' labels are then kept only for the notes of the first. */
  firstIsGold?: boolean;
  /** Keeps each row's text, basis and evidence. */
  details?: boolean;
  /** Whether to fold the labels into yes and no. By default, those of the tasks that a file gives as flags. */
  binary?: boolean;
}

export async function readLabelFiles(inputs: readonly string[], options: Options) {
  if (inputs.filter((input) => input === "-").length > 1) throw new UsageError("standard input can be read only once");
  const tasks = options.tasks?.map(taskName);
  const sets: LabelSet[] = [];
  const details = inputs.map(() => new Map<string, Details>());
  for (const [at, name] of distinctNames(inputs, options.firstIsGold ? 1 : 0).entries()) {
    const keep = (id: string, row: Details) => details[at].set(id, details[at].get(id) ?? row);
    const only = options.firstIsGold && at > 0 ? (id: string) => sets[0].has(id) : undefined;
    const onDetails = options.details ? keep : undefined;
    const hasClasses = at === 0 ? classesIn(inputs[1], options) : (task: string) => isClassed(sets[0], task);
    sets.push(await readLabels(inputs[at], { ...options, name, tasks, only, onDetails, hasClasses, flags: true }));
  }
  foldToYesOrNo(sets, options.firstIsGold ? sets.slice(0, 1) : sets, options.binary);
  return { sets, details, tasks };
}

const isClassed = (set: LabelSet, task: string): boolean =>
  set.tasks.includes(task) && !set.flags.has(task) && taskOfLabels(task, set.labelsOf(task)).kind === "classes";

/** Looks ahead in the next file, only if asked and only if it can be read twice. Its faults are reported in its turn. */
function classesIn(input: string | undefined, { encoding, idColumn }: Options) {
  const read = async () =>
    input !== undefined && (await stat(input)).isFile() ? readLabels(input, { encoding, idColumn }) : undefined;
  let ahead: Promise<LabelSet | undefined> | undefined;
  return async (task: string): Promise<boolean> => {
    ahead ??= read().catch(() => undefined);
    const set = await ahead;
    return set !== undefined && isClassed(set, task);
  };
}

/** The files' own names, or their paths where those are the same. From `first` on, no two may be alike. */
function distinctNames(inputs: readonly string[], first: number): string[] {
  const short = (input: string) => (input === "-" ? "standard input" : basename(input));
  const isShared = (path: string) => inputs.some((other) => other !== path && short(other) === short(path));
  const names = inputs.map((path) => (isShared(path) ? path : short(path)));
  return names.map((name, at) => (names.slice(first, at).includes(name) ? `${name} (${at + 1 - first})` : name));
}
