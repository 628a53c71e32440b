/** Who meets the USPSTF's 2021 criteria for lung cancer screening on a given day. */
import { screeningTask, type Task } from "../../core/tasks.js";
import { birthOf, type Dated } from "./age.js";
import { own } from "./entry.js";
import type { ChartFacts } from "./facts.js";
import type { HabitDecision } from "./habit.js";
import { type Decision, SUREST } from "./statements.js";
import { timeOf, YEAR } from "./time.js";

export const LUNG_SCREENING: Task = { ...screeningTask("lung_screening", "Lung screening"), pack: "lung_screening" };

const [YOUNGEST, OLDEST] = [50, 80];
const PACK_YEARS = 20;
const YEARS_SINCE_QUIT = 15;

export interface Screening extends Decision {
  /** The values that could decide an `unknown`. */
  missing: string[];
}

export interface Screened extends Dated {
  smoking: HabitDecision;
  facts: ChartFacts;
}

/** A criterion is met, rules the patient out for a reason, or lacks a value. */
type Finding = undefined | { fails: string } | { lacks: string };

export function screen(chart: Screened): Screening {
  const { label, deciding, confidence } = chart.smoking;
  const findings: Finding[] =
    label === "never"
      ? [{ fails: "never_smoked" }]
      : [ageFinding(chart), packYearFinding(chart), label === "current" ? undefined : quitFinding(chart)];
  const reason = findings.flatMap((finding) => (finding && "fails" in finding ? finding.fails : [])).at(0);
  const missing = reason ? [] : findings.flatMap((finding) => (finding && "lacks" in finding ? finding.lacks : []));
  const byAge = reason === "too_young" || reason === "too_old";
  return {
    label: reason ? "ineligible" : missing.length > 0 ? "unknown" : "eligible",
    basis: reason ?? (missing.length > 0 ? "missing" : "meets_criteria"),
    confidence: byAge ? SUREST : confidence,
    deciding: byAge ? undefined : deciding,
    conflict: false,
    missing,
  };
}

function ageFinding(chart: Screened): Finding {
  const born = birthOf(chart);
  if (!born) return { lacks: "age" };
  const [youngest, oldest] = [born.to, born.from].map((time) => Math.floor((timeOf(chart.day) - time) / YEAR));
  if (oldest < YOUNGEST) return { fails: "too_young" };
  if (youngest > OLDEST) return { fails: "too_old" };
  return youngest >= YOUNGEST && oldest <= OLDEST ? undefined : { lacks: "age" };
}

function packYearFinding({ smoking, facts, day }: Screened): Finding {
  const [stated, bounds] = [facts.values.get("pack_years"), facts.bounds.get("pack_years")];
  if (Math.max(stated?.value ?? 0, bounds?.min ?? 0) >= PACK_YEARS) return undefined;
  const figure = bounds ?? stated;
  const most = bounds ? bounds.max : stated?.value;
  if (!figure || most === undefined) return { lacks: "pack_years" };

  // Too few rule someone out only if their own rate, or else a pack a day, would not have reached the limit since.
  const until = Math.min(smoking.quit?.to ?? Number.POSITIVE_INFINITY, timeOf(day));
  const years = figure.note.date ? Math.max(0, until - timeOf(figure.note.date)) / YEAR : 0;
  const rate = facts.values.get("packs_per_day");
  const rates = [rate?.value ?? 1, own(figure.note.facts, "packs_per_day") ?? rate?.value ?? 1];
  const reached = most + years * Math.max(...rates);
  if (bounds ? reached <= PACK_YEARS : reached < PACK_YEARS) return { fails: "few_pack_years" };
  // They have reached it only if a later note shows that they went on at a known rate.
  const { deciding, label } = smoking;
  const wentOn =
    label === "current" && rate && !bounds && figure.note.date
      ? timeOf(deciding?.note.date) - timeOf(figure.note.date)
      : 0;
  return !bounds && most + (wentOn / YEAR) * Math.min(...rates) >= PACK_YEARS ? undefined : { lacks: "pack_years" };
}

function quitFinding({ smoking: { label, quit }, facts, day }: Screened): Finding {
  if (label !== "past" || !quit) return { lacks: "smoking_status" };
  if (day === undefined) {
    const years = facts.values.get("years_since_quit")?.value;
    if (years === undefined) return { lacks: "quit_date" };
    return years < YEARS_SINCE_QUIT ? undefined : { fails: "quit_long_ago" };
  }
  const limit = timeOf(day) - YEARS_SINCE_QUIT * YEAR;
  if (quit.to <= limit) return { fails: "quit_long_ago" };
  return quit.from > limit ? undefined : { lacks: "quit_date" };
}
