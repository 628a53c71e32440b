/** Brings a phenotype file of version 1 up to date. A file that names no version may be of either, so each step is safe on both. */

type Data = Record<string, unknown>;

const isData = (value: unknown): value is Data => typeof value === "object" && value !== null && !Array.isArray(value);

const SHARED_BY_HABITS = (
  "other_topic quit urged generic relapse now former never none history unassessed until since started denied neutral household ago for under at_age " +
  "decade_of_life recently long_ago last_year within_year since_quitting years_label per_day per_week per_month now_and_then perfect much advice"
).split(" ");

/** For the path of each list that has gone, the paths of those that do its work now. */
const MOVED: Record<string, string[]> = {
  "grammar.stop": ["grammar.contrast"],
  "grammar.having": ["grammar.with"],
  "grammar.linking_verb": ["grammar.linking"],
  "grammar.plural_verb": ["grammar.plural"],
  "grammar.reporting_verb": ["grammar.reporting"],
  "grammar.established": ["grammar.modifier", "grammar.possessive"],
  "grammar.filler": ["grammar.modifier"],
  "grammar.which": ["grammar.who"],
  "grammar.aged": ["grammar.modifier"],
  "grammar.listing": ["grammar.linking"],
  "smoking.tobacco": ["smoking.patterns"],
  "smoking.smoking": ["smoking.verbs"],
  "smoking.smokes": ["smoking.uses"],
  "smoking.smoked": ["smoking.used"],
  "smoking.smoker": ["smoking.users"],
  "smoking.packs": ["smoking.units.pack.words"],
  "smoking.cigarettes": ["smoking.units.cigarette.words", "smoking.patterns"],
  "smoking.pack_years": ["smoking.totals"],
  "smoking.second_hand": ["smoking.exposure"],
  "smoking.other_product": ["smoking.other_products"],
  "smoking.other_smoked": ["smoking.other_objects"],
  "smoking.look_alike": ["smoking.exclusions"],
  "smoking.faint": ["smoking.unsure"],
  "smoking.divider": ["grammar.contrast"],
  "smoking.possessive": ["grammar.possessive"],
  "smoking.with": ["grammar.with"],
  ...Object.fromEntries(SHARED_BY_HABITS.map((key) => [`smoking.${key}`, [`habits.${key}`]])),
};

/** For each named list that the built-in files draw on less than they did, where its words must also go. */
const COPIED: Record<string, string> = {
  "lists.not": "grammar.not",
  "lists.no": "cues.without.phrases",
  "lists.proof": "grammar.evidence",
  "lists.seen": "grammar.finding",
  "lists.cared_for": "grammar.finding",
  "lists.the_patient": "grammar.patient",
  "lists.cigarette": "smoking.units.cigarette.words",
};

/** The cues whose work the grammar or the layout does now, with the list of the grammar that took their words if one did. */
const FORMER_CUES: Record<string, { was: Data; now?: string }> = {
  not: { was: { means: "negated", reach: "word" }, now: "grammar.not" },
  empty_box: { was: { means: "blank", reach: "phrase" }, now: "grammar.unticked" },
  ticked_box: { was: { means: "affirmed", reach: "phrase" }, now: "grammar.ticked" },
  at_no_time: { was: { means: "negated", reach: "clause" } },
  does_not_have: { was: { means: "negated", reach: "list", strength: "firm" } },
  list_of_denials: { was: { means: "negated", reach: "label" } },
};

/** Settings whose names a phenotype could have in version 1. */
const NEW_SETTINGS = ["habits", "columns", "capitals"];
/** A phenotype has at least one of these, and those settings have none. */
const SOUGHT = "terms patterns abbreviations wordings drugs procedures findings measurements".split(" ");

const valueAt = (file: Data, path: string): unknown =>
  path.split(".").reduce<unknown>((place, key) => (isData(place) ? place[key] : undefined), file);

/** A copy with another value at a path, or with none. What is no map on the way is left for the schema to refuse. */
function withValue(place: Data, path: string, value: unknown): Data {
  const [key, ...deeper] = path.split(".");
  const { [key]: inner = {}, ...others } = place;
  if (deeper.length === 0) return value === undefined ? others : { ...place, [key]: value };
  return isData(inner) ? { ...place, [key]: withValue(inner, deeper.join("."), value) } : place;
}

function copy(file: Data, from: string, to: string): Data {
  const [words, known = []] = [valueAt(file, from), valueAt(file, to)];
  return Array.isArray(words) && Array.isArray(known) ? withValue(file, to, [...known, ...words]) : file;
}

function move(file: Data, from: string, paths: readonly string[]): Data {
  if (!Array.isArray(valueAt(file, from))) return file;
  const copied = paths.reduce((changed, to) => copy(changed, from, to), file);
  return withValue(copied, from, undefined);
}

function withoutFormerCue(file: Data, name: string): Data {
  const { was, now } = FORMER_CUES[name];
  const path = `cues.${name}`;
  const cue = valueAt(file, path);
  let changed = file;
  if (Array.isArray(file.disable) && file.disable.includes(path)) {
    const kept = file.disable.filter((off) => off !== path || isData(cue));
    changed = { ...file, disable: now ? [...kept, now] : kept };
  }
  if (!isData(cue)) return changed;
  if (now && cue.means === undefined) changed = copy(changed, `${path}.phrases`, now);
  return withValue(changed, path, { ...was, ...cue });
}

/** In capitals a key names the same task, and no setting. */
function asPhenotype([key, value]: [string, unknown]): [string, unknown] {
  const isPhenotype = NEW_SETTINGS.includes(key) && isData(value) && SOUGHT.some((words) => words in value);
  return [isPhenotype ? key.toUpperCase() : key, value];
}

/** Results have gained these fields, so a phenotype of the same name gives way. */
const withFreeName = ([name, value]: [string, unknown]): [string, unknown] => [
  name === "withdrawn" || name === "patient_authority" ? `${name}_phenotype` : name,
  value,
];

export function migrate(original: Data): Data {
  if (original.version !== undefined && original.version !== 1) return original;
  let file = Object.fromEntries(Object.entries(original).map(asPhenotype).map(withFreeName));
  for (const [from, paths] of Object.entries(MOVED)) file = move(file, from, paths);
  for (const [from, to] of Object.entries(COPIED)) file = copy(file, from, to);
  for (const name of Object.keys(FORMER_CUES)) file = withoutFormerCue(file, name);
  // Confidence is no longer a table of rates.
  return isData(file.confidence) && !("terms" in file.confidence) ? withValue(file, "confidence", undefined) : file;
}
