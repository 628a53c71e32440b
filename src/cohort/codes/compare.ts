/** Notes against codes: who is found by which, and what that does to the Charlson scores. */
import { agreementOf } from "../../evaluate/stats/confusion.js";
import { type CharlsonIndex, charlsonScores } from "../../phenotype/score/charlson.js";
import { dateOfDay } from "../cells.js";
import { type Finding, findingOf } from "../scores.js";
import { type Spread, spreadOf } from "../stats.js";
import type { Cohort } from "../types.js";
import type { Hits } from "./hits.js";
import type { Condition } from "./lists.js";
import type { CodeCounts, Coded } from "./read.js";

export interface Overlap {
  title: string;
  both: number;
  notes_only: number;
  codes_only: number;
  neither: number;
  kappa: number | null;
}

export interface Distribution extends Spread {
  /** Patients with a score of 0, 1, 2 and so on. */
  counts: number[];
}

/** Without the notes' scores, only `codes` is there. */
export interface ScoreComparison {
  title: string;
  notes: Distribution | null;
  codes: Distribution | null;
  /** From every condition that either finds. */
  either: Distribution | null;
  same: number;
  notes_higher: number;
  codes_higher: number;
}

export interface CodeComparison extends CodeCounts {
  name: string;
  diseases: Record<string, Overlap>;
  /** By Quan's lists. */
  charlson: Record<string, Overlap>;
  scores: Record<"charlson" | "charlson_quan", ScoreComparison>;
}

export interface Discordant {
  patient: string;
  patient_authority?: string;
  index_date?: string;
  condition: string;
  list: "diseases" | "charlson";
  found_by: "notes" | "codes";
  label: string;
  deciding_note?: string;
  code?: string;
  code_date?: string;
}

interface Compared {
  condition: Condition;
  notes: Finding;
  hits: Hits;
}

export interface CompareOptions {
  name: string;
  index: CharlsonIndex;
  tasks?: readonly string[];
  titleOf: (name: string) => string;
}

export function compareCodes(cohort: Cohort, conditions: readonly Condition[], coded: Coded, options: CompareOptions) {
  const { name, index, tasks, titleOf } = options;
  const { hits, warnings: _, ...counts } = coded;
  const rows = [...cohort.members.keys()].filter((row) => cohort.members[row].status === "labelled");
  const all = conditions.map((condition, at) => ({
    condition,
    hits: hits[at],
    notes: findingOf(cohort, condition.tasks),
  }));
  const known = all.filter((one): one is Compared => one.notes !== undefined);
  // Heart failure and diabetes alone, which every run has, would only repeat the diseases' table.
  const isDisease = (task: string) => known.some(({ condition }) => !condition.charlson && condition.name === task);
  const withCharlson = known.some(({ condition }) => !condition.tasks.every(isDisease));
  const compared = known
    .filter(({ condition }) => withCharlson || !condition.charlson)
    .filter(({ condition }) => !tasks || tasks.includes(condition.name));
  const overlaps = (some: Compared[]) =>
    Object.fromEntries(
      some.map((one) => {
        const { name: task, charlson } = one.condition;
        return [task, { title: charlson ? index.conditions[charlson].title : titleOf(task), ...overlapOf(one, rows) }];
      }),
    );

  const scored = all.filter(({ condition }) => condition.charlson);
  const scoresBy = (isFound: (one: (typeof scored)[number], row: number) => boolean | undefined) =>
    rows.map((row) =>
      charlsonScores(
        index,
        scored.filter((one) => isFound(one, row)).map(({ condition }) => condition.charlson as string),
      ),
    );
  const byCodes = scoresBy((one, row) => one.hits.has(row));
  const byEither = scored.every(({ notes }) => notes)
    ? scoresBy((one, row) => one.hits.has(row) || one.notes?.at(row))
    : [];
  const score = (fact: keyof CodeComparison["scores"]): ScoreComparison => {
    const notes = rows.map((row) => cohort.facts.get(fact)?.[row]);
    const codes = byCodes.map((scores) => scores[fact]);
    const having = (sign: number) =>
      notes.filter((own, at) => own !== undefined && Math.sign(own - codes[at]) === sign).length;
    return {
      title: titleOf(fact),
      notes: distributionOf(notes.filter((own) => own !== undefined)),
      codes: distributionOf(codes),
      either: distributionOf(byEither.map((scores) => scores[fact])),
      same: having(0),
      notes_higher: having(1),
      codes_higher: having(-1),
    };
  };

  const comparison: CodeComparison = {
    name,
    ...counts,
    diseases: overlaps(compared.filter(({ condition }) => !condition.charlson)),
    charlson: overlaps(compared.filter(({ condition }) => condition.charlson)),
    scores: { charlson: score("charlson"), charlson_quan: score("charlson_quan") },
  };
  const discordant = { total: 0, [Symbol.iterator]: () => discordantOf(cohort, compared, rows) };
  for (const row of rows) discordant.total += disagreeing(compared, row).length;
  return { comparison, discordant };
}

function overlapOf({ notes, hits }: Compared, rows: readonly number[]): Omit<Overlap, "title"> {
  const counts = [
    [0, 0],
    [0, 0],
  ];
  for (const row of rows) {
    const found = notes.at(row);
    if (found !== undefined) counts[Number(found)][Number(hits.has(row))]++;
  }
  const [[neither, codes_only], [notes_only, both]] = counts;
  return { both, notes_only, codes_only, neither, kappa: agreementOf({ labels: ["no", "yes"], counts }).kappa };
}

/** No score of the index is higher. */
const HIGHEST = 29;

function distributionOf(scores: readonly number[]): Distribution | null {
  const spread = spreadOf(scores);
  if (!spread) return null;
  const counts = Array.from({ length: Math.min(spread.max, HIGHEST) + 1 }, () => 0);
  for (const score of scores) if (score in counts) counts[score]++;
  return { ...spread, counts };
}

/** What both lists show is given once. */
function disagreeing(compared: readonly Compared[], row: number): Compared[] {
  const all = compared.filter(({ notes, hits }) => notes.at(row) === !hits.has(row));
  const tasks = all.map(({ notes }) => notes.behind(row).task);
  return all.filter((_, at) => tasks.indexOf(tasks[at]) === at);
}

function* discordantOf(cohort: Cohort, compared: readonly Compared[], rows: readonly number[]): Generator<Discordant> {
  for (const row of rows) {
    const { patient, authority, day, decidingNotes } = cohort.members[row];
    for (const { condition, notes, hits } of disagreeing(compared, row)) {
      const { task, label } = notes.behind(row);
      const hit = hits.get(row);
      yield {
        patient,
        patient_authority: authority,
        index_date: day === undefined ? undefined : dateOfDay(day),
        condition: condition.name,
        list: condition.charlson ? "charlson" : "diseases",
        found_by: hit ? "codes" : "notes",
        label,
        deciding_note: decidingNotes && Object.hasOwn(decidingNotes, task) ? decidingNotes[task] : undefined,
        code: hit?.code,
        code_date: hit?.day === undefined ? undefined : dateOfDay(hit.day),
      };
    }
  }
}
