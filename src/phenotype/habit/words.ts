/** The parts that words play in a statement about smoking, as bits. `knowledge/smoking.yaml` explains each. */
export const Smoke = {
  tobacco: 1 << 0,
  smoking: 1 << 1,
  smokes: 1 << 2,
  smoked: 1 << 3,
  smoker: 1 << 4,
  packs: 1 << 5,
  cigarettes: 1 << 6,
  pack_years: 1 << 7,
  second_hand: 1 << 8,
  other_product: 1 << 9,
  other_smoked: 1 << 10,
  other_topic: 1 << 11,
  look_alike: 1 << 12,
  quit: 1 << 13,
  urged: 1 << 14,
  generic: 1 << 15,
  relapse: 1 << 16,
  now: 1 << 17,
  former: 1 << 18,
  never: 1 << 19,
  none: 1 << 20,
  history: 1 << 21,
  unassessed: 1 << 22,
  until: 1 << 23,
  since: 1 << 24,
  started: 1 << 25,
  denied: 1 << 26,
  unsure: 1 << 27,
  neutral: 1 << 28,
  divider: 1 << 29,
  household: 1 << 30,
  faint: 1 << 31,
} as const;

/** Words of time, and of advice, which have one part each. */
export const TIME_WORDS = [
  "ago",
  "for",
  "under",
  "at_age",
  "decade_of_life",
  "recently",
  "long_ago",
  "last_year",
  "within_year",
  "since_quitting",
  "years_label",
  "per_day",
  "per_week",
  "per_month",
  "now_and_then",
  "perfect",
  "much",
  "advice",
  "possessive",
  "with",
] as const;
export type TimeWord = (typeof TIME_WORDS)[number];

export interface SmokingSense {
  roles: number;
  time: TimeWord | null;
}

/** The words that put a sentence on the subject of tobacco. */
export const ABOUT_TOBACCO =
  Smoke.tobacco |
  Smoke.smoking |
  Smoke.smokes |
  Smoke.smoked |
  Smoke.smoker |
  Smoke.packs |
  Smoke.cigarettes |
  Smoke.pack_years;

/** The words that are looked for in every note. */
export const ANCHORING = ABOUT_TOBACCO | Smoke.second_hand | Smoke.other_product;
