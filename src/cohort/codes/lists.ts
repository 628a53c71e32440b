/** Which codes stand for which condition. */
import { ChartsiftError } from "../../core/errors.js";
import { taskName } from "../../evaluate/labels/spellings.js";
import { columnNamed } from "../../io/read/columns.js";
import type { ReadOptions } from "../../io/read/types.js";
import type { CharlsonIndex } from "../../phenotype/score/charlson.js";
import { filled } from "../cells.js";
import { readTable } from "../table.js";
import { codesIn, SYSTEM_COLUMNS, type System, systemNamed } from "./icd.js";

/** Each entry stands for every code that begins with it. */
export interface CodeList extends Record<System, string[]> {
  except?: string[];
}

export interface Condition extends CodeList {
  /** The task, or of a Charlson condition the first of them. */
  name: string;
  tasks: readonly string[];
  /** Its id in the Charlson index, if this is Quan's list. */
  charlson?: string;
}

/** A graver form's codes are the plain one's too, as its label is. */
export function charlsonConditions({ conditions }: CharlsonIndex, lists: Record<string, CodeList>): Condition[] {
  return Object.entries(conditions).map(([id, { tasks }]) => {
    const forms = Object.keys(conditions).filter((other) => other === id || conditions[other].replaces === id);
    const all = (system: System) => forms.flatMap((form) => lists[form][system]);
    return { name: tasks[0], tasks, charlson: id, icd9: all("icd9"), icd10: all("icd10") };
  });
}

export function isListed(list: CodeList, code: string, system: System): boolean {
  const begins = (prefix: string) => code.startsWith(prefix);
  return list[system].some(begins) && !list.except?.some(begins);
}

/** Whether only the digits that the code lacks could tell if it is listed. */
export function isTooShort(list: CodeList, code: string, system: System): boolean {
  return !isListed(list, code, system) && list[system].some((prefix) => prefix.startsWith(code));
}

/** The file of `--code-lists`: a table of task, code and perhaps system. */
export async function readCodeLists(input: string, tasks: readonly string[], options: ReadOptions) {
  const lists = new Map<string, CodeList>();
  await readTable(input, options, {
    expected: "the columns task and code",
    open(header) {
      const at = (names: string[]) => names.map((name) => columnNamed(header, name)).find((place) => place >= 0) ?? -1;
      const [task, code, system] = [["task", "condition"], ["code", "codes", "prefix"], SYSTEM_COLUMNS].map(at);
      if (task < 0 || code < 0) return undefined;
      return (cells) => {
        const name = taskName(cells[task] ?? "");
        if (!tasks.includes(name)) throw new ChartsiftError("the task is no disease of the results");
        const named = filled(cells[system]) ? systemNamed(cells[system]) : undefined;
        if (named === "other") throw new ChartsiftError("the system is neither ICD-9 nor ICD-10");
        if (!filled(cells[code])) throw new ChartsiftError("the code is missing");
        const list = lists.get(name) ?? { icd9: [], icd10: [] };
        lists.set(name, list);
        // Papers write I50.x for all codes under I50.
        for (const one of codesIn(cells[code].replace(/\.x+\b/gi, ""), named)) {
          if (!one.system)
            throw new ChartsiftError(`${one.code} could be ICD-9 or ICD-10; say which in a column system`);
          list[one.system].push(one.code);
        }
      };
    },
  });
  if (lists.size === 0) throw new ChartsiftError(`${input} has no codes under its header`);
  return lists;
}
