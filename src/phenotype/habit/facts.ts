import { fullYear } from "../../nlp/text/dates.js";
import type { FoundFact } from "../measure/facts.js";
import type { SmokingAmount } from "./amounts.js";
import { decidingQuit } from "./combine.js";
import { elapsedSince, type Present } from "./time.js";
import type { Statement } from "./types.js";

const LIMITS = { pack_years: 400, packs_per_day: 10, years_smoked: 90, start_age: 80, start_year: 2300 };

/** Pack-years, amount, duration and quit time. A stated value beats a computed one. */
export function smokingFacts(all: readonly Statement[], present: Present, basis: string | undefined): FoundFact[] {
  if (basis !== "smokes" && basis !== "recent_quit" && basis !== "quit" && basis !== "history") return [];
  const statements = all.filter(({ aside }) => aside === undefined);
  const amountsOf = (from: readonly Statement[], fact: SmokingAmount["fact"]): SmokingAmount[] =>
    from
      .flatMap(({ amounts }) => amounts)
      .filter((amount) => amount.fact === fact && amount.value > 0 && amount.value <= LIMITS[fact]);
  const first = (fact: SmokingAmount["fact"]): SmokingAmount | undefined => amountsOf(statements, fact)[0];
  const facts: FoundFact[] = [];

  const quit = basis === "smokes" ? undefined : decidingQuit(statements, present)?.when;
  const elapsed = quit && elapsedSince(quit, present);
  const thisYear = present.date?.year === undefined ? undefined : fullYear(present.date.year);
  if (quit && elapsed?.year !== undefined)
    facts.push({ fact: "quit_year", value: elapsed.year, sources: [quit], computed: quit.type !== "date" });
  if (quit && elapsed?.years !== undefined)
    facts.push({ fact: "years_since_quit", value: elapsed.years, sources: [quit], computed: quit.type !== "ago" });

  // The amount smoked now is the fact; the amount that goes with the years is the one for pack-years.
  const ongoing = statements.filter(({ kind }) => kind === "still_smokes");
  const daily = amountsOf(ongoing, "packs_per_day")[0] ?? first("packs_per_day");
  if (daily) facts.push({ fact: "packs_per_day", value: daily.value, sources: [daily], computed: false });

  const stated = first("years_smoked");
  const [startAge, startYear] = [first("start_age"), first("start_year")];
  const endAge =
    basis === "smokes"
      ? present.age
      : quit?.type === "age" && !quit.vague
        ? quit.age
        : present.age !== undefined && elapsed?.years !== undefined
          ? present.age - elapsed.years
          : undefined;
  const endYear = basis === "smokes" ? thisYear : elapsed?.year;
  const computed =
    startAge && endAge !== undefined
      ? { ...startAge, value: endAge - startAge.value }
      : startYear && endYear !== undefined
        ? { ...startYear, value: endYear - startYear.value }
        : undefined;
  const years =
    stated ?? (computed && computed.value > 0 && computed.value <= LIMITS.years_smoked ? computed : undefined);
  if (years) facts.push({ fact: "years_smoked", value: years.value, sources: [years], computed: !stated });

  const packYears = first("pack_years");
  const usual =
    amountsOf(
      statements.filter(({ amounts }) => stated && amounts.includes(stated)),
      "packs_per_day",
    )[0] ?? first("packs_per_day");
  if (packYears) facts.push({ fact: "pack_years", value: packYears.value, sources: [packYears], computed: false });
  else if (usual && years)
    facts.push({ fact: "pack_years", value: usual.value * years.value, sources: [usual, years], computed: true });
  return facts;
}
