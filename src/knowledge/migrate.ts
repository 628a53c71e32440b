/** Brings a phenotype file of version 1 up to date. A file that names no version may be of either, so each step is safe on both. */

type Data = Record<string, unknown>;

const isData = (value: unknown): value is Data => typeof value === "object" && value !== null && !Array.isArray(value);

/** Where the words under each key that has gone are listed now. A key with no place named a distinction that the parser makes by itself. */
const GRAMMAR: Record<string, string[]> = {
  stop: ["contrast"],
  having: ["with"],
  linking_verb: ["linking"],
  plural_verb: ["plural"],
  reporting_verb: ["reporting"],
  established: ["modifier", "possessive"],
  filler: ["modifier"],
  which: ["who"],
  aged: ["modifier"],
  listing: ["linking"],
};

/** For the keys of `smoking`: a path in the file of today. */
const SMOKING: Record<string, string[]> = {
  tobacco: ["smoking", "patterns"],
  smoking: ["smoking", "verbs"],
  smokes: ["smoking", "uses"],
  smoked: ["smoking", "used"],
  smoker: ["smoking", "users"],
  packs: ["smoking", "units", "pack", "words"],
  cigarettes: ["smoking", "units", "cigarette", "words"],
  pack_years: ["smoking", "totals"],
  second_hand: ["smoking", "exposure"],
  other_product: ["smoking", "other_products"],
  other_smoked: ["smoking", "other_objects"],
  look_alike: ["smoking", "exclusions"],
  faint: ["smoking", "unsure"],
  divider: ["grammar", "contrast"],
  possessive: ["grammar", "possessive"],
  with: ["grammar", "with"],
};
const SHARED_BY_HABITS = (
  "other_topic quit urged generic relapse now former never none history unassessed until since started denied neutral household ago for under at_age " +
  "decade_of_life recently long_ago last_year within_year since_quitting years_label per_day per_week per_month now_and_then perfect much advice"
).split(" ");

/** Cues of version 1 whose work the layout or the grammar does now. They can no longer be switched off or extended by name alone. */
const FORMER_CUES: Record<string, Data> = {
  not: { means: "negated", reach: "word" },
  at_no_time: { means: "negated", reach: "clause" },
  does_not_have: { means: "negated", reach: "list", strength: "firm" },
  empty_box: { means: "blank", reach: "phrase" },
  ticked_box: { means: "affirmed", reach: "phrase" },
  list_of_denials: { means: "negated", reach: "label" },
};

function append(file: Data, path: readonly string[], words: unknown): void {
  let place = file;
  for (const key of path.slice(0, -1)) {
    if (!isData(place[key])) place[key] = {};
    place = place[key] as Data;
  }
  const key = path[path.length - 1];
  const known = place[key];
  place[key] = Array.isArray(known) && Array.isArray(words) ? [...known, ...words] : words;
}

export function migrate(original: Data): Data {
  if (original.version !== undefined && original.version !== 1) return original;
  const file = structuredClone(original);
  const move = (section: string, key: string, paths: readonly string[][]): void => {
    const from = file[section];
    if (!isData(from) || !Array.isArray(from[key])) return;
    const words = from[key];
    delete from[key];
    for (const path of paths) append(file, path, words);
  };
  for (const [key, keys] of Object.entries(GRAMMAR))
    move(
      "grammar",
      key,
      keys.map((to) => ["grammar", to]),
    );
  for (const [key, path] of Object.entries(SMOKING))
    move("smoking", key, key === "cigarettes" ? [path, ["smoking", "patterns"]] : [path]);
  for (const key of SHARED_BY_HABITS) move("smoking", key, [["habits", key]]);
  // Confidence is no longer a table of rates.
  if (isData(file.confidence) && !("terms" in file.confidence)) delete file.confidence;
  if (Array.isArray(file.disable))
    file.disable = file.disable.filter((name) => !Object.keys(FORMER_CUES).some((cue) => name === `cues.${cue}`));
  const { cues } = file;
  for (const [name, cue] of Object.entries(FORMER_CUES))
    if (isData(cues) && isData(cues[name])) cues[name] = { ...cue, ...cues[name] };
  return file;
}
