/** What a single word says about a break beside it, as bits. `knowledge/layout.yaml` lists the words and explains each. */
export const Edge = {
  needs_more: 1 << 0,
  continues: 1 << 1,
  never_ends_sentence: 1 << 2,
  short_forms: 1 << 3,
  contrasts: 1 << 4,
  values: 1 << 5,
} as const;
