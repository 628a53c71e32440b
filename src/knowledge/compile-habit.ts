import { type Habit, type HabitSense, Own, Role, TIME_WORDS, type TimeWord } from "../phenotype/habit/words.js";
import type { Described } from "../phenotype/knowledge.js";
import type { FindCompiler } from "./compile-find.js";
import { Patterns } from "./patterns.js";
import { entriesOf, type LocatedPhenotype, listsOf, type Source } from "./source.js";
import { TableBuilder, type WordList } from "./tables.js";

/** The roles of the words under each of a habit's keys. */
const ROLES = {
  patterns: Own.thing,
  abbreviations: Own.thing,
  diagnoses: Own.thing | Own.diagnosis,
  verbs: Own.verb,
  uses: Own.verb | Role.present_tense,
  used: Own.verb | Role.past_tense,
  users: Own.user,
  former_users: Own.user | Role.former,
  non_users: Own.user | Role.denied,
  never_users: Own.user | Role.never,
  stopped: Own.thing | Role.quit,
  traces: Own.thing | Own.diagnosis | Role.history,
  fields: Own.thing | Role.field,
  totals: Own.total,
  exposure: Own.exposure,
  other_products: Own.other_product,
} as const;
/** The roles of the words that say whether the patient has the habit. */
const STATUS = Role.quit | Role.urged | Role.relapse | Role.now | Role.former | Role.never | Role.none | Role.denied;
const DAYS = { day: 1, week: 7 };
const NO_SENSE: HabitSense = { roles: 0, time: null, size: 0 };

/** Compiles a habit's own words together with the shared ones, in which `<@it>` and `<@doing>` stand for its things and verbs. */
export function compileHabit(
  name: string,
  index: number,
  source: Source,
  words: WordList,
  find: FindCompiler,
  unchanged?: Habit,
): Habit & Described {
  const own = withCommonWords(source.phenotypes[name], source);
  const { terms = [], units = {}, verbs = [] } = own;
  const patterns = new Patterns({
    ...listsOf(source),
    it: [...terms.filter((term) => !term.includes("<")), ...(own.patterns ?? []), ...(own.abbreviations ?? [])],
    doing: verbs,
    did: own.used ?? [],
  });
  const unitWords = Object.values(units).flatMap(({ words = [], weak }) => (weak ? [] : words));
  find.anchor(
    [...terms, ...patterns.all([...entriesOf(ROLES).flatMap(([key]) => own[key] ?? []), ...unitWords])],
    "habit",
    index,
    true,
  );
  const period = DAYS[own.amount_per ?? "day"];
  return {
    name,
    title: own.title ?? name,
    codes: own.codes ?? {},
    labelCodes: own.label_codes ?? {},
    examples: own.examples ?? [],
    words: unchanged?.words ?? tableOf(own, source, patterns, words),
    names: { ever: "ever", uses: "uses", never_used: "never_used", ...own.names },
    facts: own.facts ?? {},
    period,
    most: own.most ?? Number.MAX_SAFE_INTEGER,
    plainSize:
      Object.values(units).find(({ plain }) => plain)?.size ?? Number(Object.values(units).some(({ plain }) => plain)),
  };
}

/** A habit that lists no diagnoses or users of its own is given the usual ones: "cannabis abuse", "cannabis user". */
function withCommonWords(own: LocatedPhenotype, { settings: { lists = {} } }: Source): LocatedPhenotype {
  return { diagnoses: lists.common_diagnoses, users: lists.common_users, ...own };
}

function tableOf(own: LocatedPhenotype, { settings }: Source, patterns: Patterns, words: WordList): Habit["words"] {
  const table = new TableBuilder<HabitSense>(words);
  const add = (phrases: readonly string[], roles: number, rest?: Partial<HabitSense>): void =>
    table.add(phrases, (sense = NO_SENSE) => ({ ...sense, ...rest, roles: sense.roles | roles }));
  const shared = (key: keyof typeof Role | TimeWord): string[] => [
    ...(settings.habits?.[key] ?? []),
    ...(own.words?.[key] ?? []),
  ];
  const things = new Set(
    [
      ...(own.terms ?? []),
      ...patterns.all(own.patterns),
      ...patterns.all(own.abbreviations),
      ...patterns.all(own.verbs),
    ].map((thing) => thing.toLowerCase()),
  );
  const users = new Set(patterns.all(own.users));
  // A site's "tobacco virgin" hides the "tobacco" in it, so it must name the habit itself.
  const namesHabit = (phrase: string): boolean =>
    phrase
      .toLowerCase()
      .split(" ")
      .some((word) => things.has(word) || users.has(word));
  for (const [key, bit] of entriesOf(Role)) {
    // Only some habits reach the people nearby.
    if (key === "household" && !own.exposure) continue;
    for (const pattern of shared(key)) {
      const phrases = patterns.expand(pattern);
      const named = pattern.includes("<@it>") ? Own.thing : /<@(doing|did)>/.test(pattern) ? Own.verb : 0;
      add(phrases, bit | named);
      if (!named && bit & STATUS) add(phrases.filter(namesHabit), Own.thing);
    }
  }
  for (const time of TIME_WORDS) {
    for (const pattern of shared(time))
      add(patterns.expand(pattern), pattern.includes("<@doing>") ? Own.verb : 0, { time });
  }
  // What is another matter to most habits may be this one's own.
  const claim = (phrases: readonly string[], roles: number, rest?: Partial<HabitSense>): void =>
    table.add(phrases, (sense = NO_SENSE) => ({ ...sense, ...rest, roles: (sense.roles & ~Role.other_topic) | roles }));
  if (!own.verbs) {
    claim(patterns.all(settings.lists?.common_verbs), Role.neutral);
    claim(patterns.all(settings.lists?.common_uses), Role.present_tense);
    claim(patterns.all(settings.lists?.common_used), Role.past_tense);
  }
  claim(own.terms ?? [], Own.thing);
  for (const [key, roles] of entriesOf(ROLES)) claim(patterns.all(own[key]), roles);
  for (const { words: names, size = 1, per } of Object.values(own.units ?? {}))
    claim(patterns.all(names), Own.unit, { size, ...(per && { time: `per_${per}` as const }) });
  claim(
    patterns.all(own.other_objects).filter((thing) => !things.has(thing.toLowerCase())),
    Own.other_object,
  );
  add(patterns.all(own.unsure), Own.unsure);
  table.add(patterns.all(own.exclusions), () => ({ ...NO_SENSE, roles: Own.look_alike }));
  return table.build();
}
