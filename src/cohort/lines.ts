/** A study's tables and remarks, as both the terminal output and the report word them. */
import { patientTitle } from "../core/note.js";
import { count, decimal, whole } from "../evaluate/format.js";
import type { CodeComparison, Overlap } from "./codes/compare.js";
import type { Spread } from "./stats.js";
import type { Study } from "./study.js";
import { type Levels, NO_VALUE, type Numbers, type Share, type TableOne } from "./table-one.js";

export interface Line {
  title: string;
  /** The title where it stands outside its block, if that is another. */
  name?: string;
  /** One level of the line above. */
  indented?: boolean;
  /** Of all, then of each group. */
  cells: string[];
  /** Undefined on a line that has none. */
  smd?: number | null;
  /** For a plot: of each group, or of all where there are none. */
  shares?: (number | null)[];
}

export interface Block {
  title: string;
  lines: Line[];
}

const figure = (value: number) => String(Number(value.toFixed(2)));
const shareText = ({ count: n, share }: Share) => (share === null ? "–" : `${whole(n)} (${decimal(share * 100, 1)}%)`);
const spreadText = (spread: Spread | null) =>
  spread ? `${figure(spread.median)} [${figure(spread.q1)}–${figure(spread.q3)}]` : "–";

export const hasDifferences = ({ groups }: TableOne) => groups.filter(({ name }) => name !== NO_VALUE).length > 1;

export function headOf(table: TableOne): string[] {
  return ["All", ...table.groups.map(({ name }) => name), ...(hasDifferences(table) ? ["SMD"] : [])];
}

export function figuresOf(table: TableOne, { cells, smd }: Line): string[] {
  const all = [table, ...table.groups].map((_, at) => cells[at] ?? "");
  return hasDifferences(table) ? [...all, smd === undefined ? "" : decimal(smd, 2)] : all;
}

export function blocksOf(table: TableOne): Block[] {
  const heads = [table, ...table.groups];
  const headcount = (title: string, key: "patients" | "without_notes" | "errors"): Line[] =>
    table[key] > 0 ? [{ title, cells: heads.map((head) => whole(head[key])) }] : [];
  const known = (n: number, of: (number | undefined)[]): Line[] =>
    n < table.patients ? [{ title: "known for", indented: true, cells: [n, ...of].map((one) => whole(one ?? 0)) }] : [];
  const level = ({ label, groups, smd, ...all }: Levels["levels"][number]): Line => ({
    title: label,
    cells: [all, ...groups].map(shareText),
    smd,
    shares: (groups.length > 0 ? groups : [all]).map(({ share }) => share),
  });
  const linesOf = (entry: Levels | Numbers): Line[] => {
    const { title, smd, n } = entry;
    if (!("levels" in entry))
      return [
        { title, cells: [entry, ...entry.groups].map(spreadText), smd },
        ...known(
          n,
          entry.groups.map((one) => one?.n),
        ),
      ];
    const totals = table.groups.map((_, at) => entry.levels.reduce((total, { groups }) => total + groups[at].count, 0));
    if (entry.kind === "disease" || entry.kind === "intuitive")
      return [{ ...level(entry.levels[0]), title }, ...known(n, totals)];
    return [
      { title, cells: [], smd },
      ...entry.levels.map((one) => ({ ...level(one), indented: true })),
      ...known(n, totals),
    ];
  };
  const tasks = Object.values(table.tasks);
  const ofKind = (...kinds: Levels["kind"][]) => tasks.filter(({ kind }) => kinds.includes(kind)).flatMap(linesOf);
  const patients = [
    ...headcount("With labels", "patients"),
    ...headcount("Left out: no notes", "without_notes"),
    ...headcount("Left out: an error", "errors"),
    ...Object.values(table.columns).flatMap(linesOf),
  ];
  return [
    { title: "Patients", lines: patients },
    { title: "Measures, median [quartiles]", lines: Object.values(table.facts).flatMap(linesOf) },
    { title: "Habits and classes", lines: ofKind("habit", "screening", "classes") },
    { title: "Diseases that the notes state", lines: ofKind("disease") },
    {
      title: "Diseases, stated or inferred",
      lines: ofKind("intuitive").map((line) => ({
        ...line,
        name: line.title,
        title: line.title.replace(" (intuitive)", ""),
      })),
    },
  ].filter(({ lines }) => lines.length > 0);
}

export function tableRemarks(table: TableOne): string[] {
  const pairs =
    table.groups.filter(({ name }) => name !== NO_VALUE).length > 2 ? ", the largest of any two groups" : "";
  return [
    "Shares are of the patients with labels. A disease counts when it is present, not when it is questionable.",
    ...(hasDifferences(table)
      ? [`SMD is the absolute standardised difference${pairs}. For a measure it compares means.`]
      : []),
  ];
}

export function overlapTables({ diseases, charlson }: CodeComparison): { title: string; overlaps: Overlap[] }[] {
  return [
    { title: "Diseases", overlaps: Object.values(diseases) },
    { title: "Charlson conditions", overlaps: Object.values(charlson) },
  ].filter(({ overlaps }) => overlaps.length > 0);
}

export const OVERLAP_HEAD = ["by notes", "by codes", "both", "notes only", "codes only", "neither", "kappa"];

export function overlapFigures({ both, notes_only, codes_only, neither, kappa }: Overlap): string[] {
  return [
    ...[both + notes_only, both + codes_only, both, notes_only, codes_only, neither].map(whole),
    decimal(kappa, 2),
  ];
}

export function scoreTable({ scores }: CodeComparison): string[][] {
  const all = Object.values(scores);
  const sources = (["notes", "codes", "either"] as const).filter((source) => scores.charlson[source]);
  const counts = [
    ["same score", "same"],
    ["higher by notes", "notes_higher"],
    ["higher by codes", "codes_higher"],
  ] as const;
  return [
    ["", ...all.map(({ title }) => title)],
    ...sources.map((source) => [`by ${source}, median [quartiles]`, ...all.map((score) => spreadText(score[source]))]),
    ...sources.map((source) => [`by ${source}, mean`, ...all.map((score) => decimal(score[source]?.mean, 2))]),
    ...(scores.charlson.notes ? counts : []).map(([title, key]) => [title, ...all.map((score) => whole(score[key]))]),
  ];
}

export function codeRemarks(codes: CodeComparison): string[] {
  const { rows, other_patients, left_out, lookback, windowed, patients_without_codes: without } = codes;
  const span =
    lookback.length > 0
      ? `from ${lookback.map(whole).join(" or ")} days before the index date up to it`
      : "up to the index date";
  const others = other_patients > 0 ? `, of which ${whole(other_patients)} are of other patients` : "";
  return [
    `${codes.name} has ${count(rows, "row")}${others}. One code is enough for a condition.`,
    windowed
      ? `Codes count ${span}. Left out: ${whole(left_out.later)} later and ${whole(left_out.earlier)} earlier.`
      : "Codes of any date count.",
    ...(without > 0 ? [`It has no row for ${count(without, "patient")}, taken to have no condition by codes.`] : []),
    ...(codes.scores.charlson.notes ? [] : ["For Charlson scores from the notes, classify with --packs charlson."]),
  ];
}

/** The first `most`, under a header, and how many there are. */
export function discordantTable(study: Study, most: number): { rows: string[][]; total: number; more: string } {
  const rows = [["patient", "index date", "condition", "found by", "label", "note or code"]];
  const { total } = study.discordant;
  for (const one of study.discordant) {
    if (rows.length > most) break;
    const source = one.code ? [one.code, one.code_date].filter(Boolean).join(", ") : one.deciding_note;
    rows.push([patientTitle(one) ?? "", one.index_date ?? "", one.condition, one.found_by, one.label, source ?? ""]);
  }
  const isUsed = (_: string, at: number) => rows.slice(1).some((row) => row[at] !== "");
  const more = total > most ? `… and ${whole(total - most)} more; --discordant FILE.csv and --json have all.` : "";
  return { rows: total > 0 ? rows.map((row) => row.filter(isUsed)) : [], total, more };
}
