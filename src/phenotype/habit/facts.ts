import type { Bounds } from "../../core/result.js";
import { fullYear } from "../../nlp/text/dates.js";
import type { FoundFact } from "../measure/facts.js";
import type { Quantity } from "./amounts.js";
import { decidingQuit } from "./combine.js";
import { elapsedSince, type Present } from "./elapsed.js";
import type { Statement } from "./statements.js";
import type { Habit } from "./words.js";

const LIMITS = { total: 400, years: 90, start_age: 80, start_year: 2300 };

export interface HabitFacts {
  /** Under the habit's own names. */
  facts: FoundFact[];
  bounds: Record<string, Bounds> | undefined;
  /** When it stopped: `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  quit: string | undefined;
}

/** The total, amount, duration and quit time. A stated value beats a computed one, and a bound is no value. */
export function habitFacts(
  habit: Habit,
  all: readonly Statement[],
  present: Present,
  basis: string | undefined,
): HabitFacts {
  if (basis !== "uses" && basis !== "recent_quit" && basis !== "quit" && basis !== "history")
    return { facts: [], bounds: undefined, quit: undefined };
  const statements = all.filter(({ aside }) => aside === undefined);
  const plausible = (from: readonly Statement[], fact: Quantity["fact"]): Quantity[] => {
    const most = fact === "amount" ? habit.most : LIMITS[fact];
    const found: Quantity[] = [];
    for (const { quantities } of from)
      for (const one of quantities) if (one.fact === fact && one.value > 0 && one.value <= most) found.push(one);
    return found;
  };
  const amountsOf = (from: readonly Statement[], fact: Quantity["fact"]): Quantity[] =>
    plausible(from, fact).filter(({ bound }) => !bound);
  const first = (fact: Quantity["fact"]): Quantity | undefined => amountsOf(statements, fact)[0];
  const facts: FoundFact[] = [];

  const quit = basis === "uses" ? undefined : decidingQuit(statements, present)?.when;
  const elapsed = quit && elapsedSince(quit, present);
  const thisYear = present.date?.year === undefined ? undefined : fullYear(present.date.year);
  if (quit && elapsed?.year !== undefined)
    facts.push({ fact: "quit_year", value: elapsed.year, sources: [quit], computed: quit.type !== "date" });
  if (quit && elapsed?.years !== undefined)
    facts.push({ fact: "years_since_quit", value: elapsed.years, sources: [quit], computed: quit.type !== "ago" });

  // The present amount is the fact; the amount that goes with the years is the one for the total.
  const ongoing = statements.filter(({ kind }) => kind === "still_uses");
  const daily = amountsOf(ongoing, "amount")[0] ?? first("amount");
  if (daily) facts.push({ fact: "amount", value: daily.value, sources: [daily], computed: false });

  const stated = first("years");
  const [startAge, startYear] = [first("start_age"), first("start_year")];
  const endAge =
    basis === "uses"
      ? present.age
      : quit?.type === "age" && !quit.vague
        ? quit.age
        : present.age !== undefined && elapsed?.years !== undefined
          ? present.age - elapsed.years
          : undefined;
  const endYear = basis === "uses" ? thisYear : elapsed?.year;
  const computed =
    startAge && endAge !== undefined
      ? { ...startAge, value: endAge - startAge.value }
      : startYear && endYear !== undefined
        ? { ...startYear, value: endYear - startYear.value }
        : undefined;
  const years = stated ?? (computed && computed.value > 0 && computed.value <= LIMITS.years ? computed : undefined);
  if (years) facts.push({ fact: "years", value: years.value, sources: [years], computed: !stated });

  const total = first("total");
  const usual =
    amountsOf(
      statements.filter(({ quantities }) => stated && quantities.includes(stated)),
      "amount",
    )[0] ?? first("amount");
  if (total) facts.push({ fact: "total", value: total.value, sources: [total], computed: false });
  else if (usual && years && plausible(statements, "total").length === 0)
    facts.push({ fact: "total", value: usual.value * years.value, sources: [usual, years], computed: true });

  let bounds: Record<string, Bounds> | undefined;
  for (const fact of ["total", "amount"] as const) {
    const name = habit.facts[fact];
    if (name === undefined || facts.some((found) => found.fact === fact)) continue;
    for (const { bound, value } of plausible(statements, fact))
      bounds = { ...bounds, [name]: { ...bounds?.[name], [bound === "under" ? "max" : "min"]: value } };
  }
  const named: FoundFact[] = [];
  for (const { fact: own, value, sources, computed } of facts) {
    const fact = habit.facts[own as keyof Habit["facts"]];
    if (fact !== undefined) named.push({ fact, value, sources, computed });
  }
  const day =
    quit?.type === "date" && quit.date.year !== undefined
      ? [quit.date.month, quit.date.day].filter((part) => part > 0)
      : [];
  return {
    facts: named,
    bounds,
    quit:
      elapsed?.year === undefined
        ? undefined
        : [elapsed.year, ...day.map((part) => String(part).padStart(2, "0"))].join("-"),
  };
}
