/** The questions that are asked of a note, and the answers that each can have. */

export const SMOKING_LABELS = ["current", "past", "smoker", "never", "unknown"] as const;
export const TEXTUAL_LABELS = ["present", "absent", "questionable", "unmentioned"] as const;
export const INTUITIVE_LABELS = ["present", "absent", "questionable"] as const;

export type SmokingLabel = (typeof SMOKING_LABELS)[number];

export const SMOKING = "smoking";
export const INTUITIVE_SUFFIX = "_intuitive";

/** The 16 diseases of the 2008 challenge, in output order. */
export const DISEASES = [
  "asthma",
  "cad",
  "chf",
  "depression",
  "diabetes",
  "gallstones",
  "gerd",
  "gout",
  "hypercholesterolemia",
  "hypertension",
  "hypertriglyceridemia",
  "oa",
  "obesity",
  "osa",
  "pvd",
  "venous_insufficiency",
] as const;

/** The numbers that the built-in rules read. An engine's `catalog` lists all that its results may hold. */
export const FACTS = [
  "pack_years",
  "packs_per_day",
  "years_smoked",
  "quit_year",
  "years_since_quit",
  "age",
  "bmi",
  "hba1c",
  "ejection_fraction",
  "ldl",
  "total_cholesterol",
  "triglycerides",
] as const;

export type Fact = (typeof FACTS)[number];
