/** Everything that `cohort` reports, from its files. */
import { charlson } from "#charlson";
import { charlsonCodes, diseaseCodes } from "#codes";
import { BUILT_IN_FACTS, type Catalog, type Task } from "../core/tasks.js";
import { taskName } from "../evaluate/labels/spellings.js";
import { CHARLSON_FACTS } from "../phenotype/score/charlson.js";
import { type CodeComparison, compareCodes, type Discordant } from "./codes/compare.js";
import { charlsonConditions, readCodeLists } from "./codes/lists.js";
import { type CodeTableOptions, readCodes } from "./codes/read.js";
import { readPatients } from "./patients.js";
import { addCharlsonFacts } from "./scores.js";
import { type TableOne, tableOne } from "./table-one.js";

export interface StudyOptions extends CodeTableOptions {
  group?: string;
  columns?: string[];
  tasks?: string[];
  codes?: string;
  codeLists?: string;
}

export interface Study extends TableOne {
  codes?: CodeComparison;
  warnings: string[];
  /** There may be millions, so they are made as they are written. */
  discordant: Iterable<Discordant> & { total: number };
}

/** `catalog` gives the tasks their titles. */
export async function studyOf(input: string, options: StudyOptions, catalog: Catalog): Promise<Study> {
  const { group, columns, codes, codeLists, encoding, dateOrder } = options;
  const cohort = await readPatients(input, { group, columns, encoding, dateOrder, decidingNotes: codes !== undefined });
  addCharlsonFacts(cohort, charlson);
  const titles = titlesOf([...cohort.tasks.map(({ task }) => task), ...catalog.tasks]);
  const titleOf = (name: string) => titles.get(name) ?? name;
  const tasks = options.tasks?.map(taskName);
  const table = tableOne(cohort, { group, tasks, titleOf });
  if (codes === undefined) return { ...table, warnings: cohort.warnings, discordant: Object.assign([], { total: 0 }) };

  const diseases = cohort.tasks.filter(({ task }) => task.kind !== "habit").map(({ task }) => task.name);
  const own = codeLists === undefined ? [] : await readCodeLists(codeLists, diseases, options);
  const lists = new Map([...Object.entries(diseaseCodes), ...own]);
  const conditions = [
    ...Array.from(lists, ([name, list]) => ({ name, tasks: [name], ...list })),
    ...charlsonConditions(charlson, charlsonCodes),
  ];
  const coded = await readCodes(codes, cohort, conditions, options);
  const { comparison, discordant } = compareCodes(cohort, conditions, coded, {
    name: codes,
    index: charlson,
    tasks,
    titleOf,
  });
  return { ...table, codes: comparison, warnings: [...cohort.warnings, ...coded.warnings], discordant };
}

function titlesOf(tasks: readonly Task[]): Map<string, string> {
  // A task that shares its condition with another is called by its name.
  const spelled = (name: string) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
  return new Map([
    ...Object.values(charlson.conditions).flatMap(({ tasks: names, title }) =>
      names.map((name) => [name, names.length > 1 ? spelled(name) : title] as const),
    ),
    ...tasks.filter(({ name, title }) => title !== name).map(({ name, title }) => [name, title] as const),
    ...[...BUILT_IN_FACTS, ...CHARLSON_FACTS].map(
      ({ name, title, unit }) => [name, unit ? `${title}, ${unit.trim()}` : title] as const,
    ),
  ]);
}
