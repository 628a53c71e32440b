import type { PhraseTable } from "../../nlp/text/phrases.js";

/** The parts that a habit's own words play, as bits. Its file lists them under these keys, and `terms` are things. */
export const Own = {
  thing: 1 << 0,
  verb: 1 << 1,
  user: 1 << 2,
  unit: 1 << 3,
  total: 1 << 4,
  exposure: 1 << 5,
  other_product: 1 << 6,
  other_object: 1 << 7,
  look_alike: 1 << 8,
  unsure: 1 << 9,
  diagnosis: 1 << 10,
} as const;

/** The parts of the words that all habits share. `knowledge/habits.yaml` explains each. */
export const Role = {
  quit: 1 << 11,
  urged: 1 << 12,
  generic: 1 << 13,
  relapse: 1 << 14,
  now: 1 << 15,
  former: 1 << 16,
  never: 1 << 17,
  none: 1 << 18,
  denied: 1 << 19,
  history: 1 << 20,
  unassessed: 1 << 21,
  until: 1 << 22,
  since: 1 << 23,
  started: 1 << 24,
  neutral: 1 << 25,
  other_topic: 1 << 26,
  household: 1 << 27,
  present_tense: 1 << 28,
  past_tense: 1 << 29,
  field: 1 << 30,
} as const;

/** Words of time and of amount, which have one part each. */
export const TIME_WORDS = [
  "ago",
  "for",
  "under",
  "over",
  "at_age",
  "decade_of_life",
  "recently",
  "long_ago",
  "last_year",
  "within_year",
  "up_to_now",
  "since_quitting",
  "years_label",
  "per_day",
  "per_week",
  "per_month",
  "now_and_then",
  "twice",
  "every_day",
  "perfect",
  "much",
  "advice",
] as const;
export type TimeWord = (typeof TIME_WORDS)[number];

export interface HabitSense {
  roles: number;
  time: TimeWord | null;
  /** Of a unit: how many of the habit's standard unit it is. */
  size: number;
}

/** The words that put a clause on the subject of the habit. */
export const NAMES = Own.thing | Own.verb | Own.user | Own.unit | Own.total;

/** The facts that a habit may report, and the names of its labels and bases where they are its own. */
export const HABIT_FACTS = ["total", "amount", "years", "quit_year", "years_since_quit"] as const;
export const HABIT_NAMES = ["ever", "uses", "never_used"] as const;

export interface Habit {
  name: string;
  title: string;
  words: PhraseTable<HabitSense>;
  names: Record<(typeof HABIT_NAMES)[number], string>;
  facts: Partial<Record<(typeof HABIT_FACTS)[number], string>>;
  /** The number of days that the amount is reported for. */
  period: number;
  /** The largest plausible amount. */
  most: number;
  /** The size of the unit in "ten a day", if such a number is read. */
  plainSize: number;
}

/** The roles with which a stretch that does not name the habit can carry on about it. */
export const CARRIES =
  Role.quit |
  Role.urged |
  Role.relapse |
  Role.now |
  Role.former |
  Role.never |
  Role.none |
  Role.denied |
  Role.unassessed |
  Role.until |
  Role.started |
  Role.since |
  Role.past_tense;
/** The roles that a value has in its own right, whatever its label asked. */
export const STATUS = Role.quit | Role.now | Role.former | Role.never | Role.denied | Role.relapse | Role.unassessed;
