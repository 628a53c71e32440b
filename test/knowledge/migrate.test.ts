// Phenotype files of version 1. Each expected answer is the one that the release gave.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createClassifier } from "../../src/index.js";
import { migrate } from "../../src/knowledge/migrate.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const open = (file) => createClassifier({ phenotypes: JSON.stringify(file) });
const answer = (classifier, text, name) => {
  const { labels, facts } = classifier.classify({ text, date: "2020-06-01" });
  return labels[name] ?? facts[name];
};

describe("a file that uses every key and built-in name of version 1", () => {
  const names = JSON.parse(read("test/fixtures/phenotype-names-v1.json"));
  const each = (listed, value) => Object.fromEntries(listed.split(" ").map((name) => [name, value]));
  const words = ["zorp"];

  test("may extend them all", () => {
    const classifier = open({
      version: 1,
      ...Object.fromEntries(Object.entries(names.keys).map(([setting, keys]) => [setting, each(keys, words)])),
      cues: each(names.cues, { phrases: words }),
      sections: each(names.sections, { headings: words }),
      measures: each(names.measures, { names: words }),
      numbers: each(names.numbers, { zorp: 1 }),
      confidence: { smoking: { "current habit": 0.5 }, textual: {}, intuitive: {} },
    });
    expect(answer(classifier, "No gout.", "gout")).toBe("absent");
  });

  test("may refer to them all, and switch them all off", () => {
    const classifier = open({
      disable: names.disable.split(" "),
      lists: { mine: names.lists.split(" ").map((name) => `<@${name}>`) },
      mine: { drugs: { any: { classes: names.drug_classes.split(" ") } } },
    });
    expect(answer(classifier, "Takes colchicine.", "mine_intuitive")).toBe("present");
    expect(answer(classifier, "Takes colchicine.", "gout_intuitive")).toBe("absent");
    expect(answer(classifier, "Not diabetic.", "diabetes")).toBe("present");
    expect(answer(classifier, "[ ] Gout", "gout")).toBe("present");
  });
});

describe("a site's words do what they did", () => {
  const CASES = [
    ["smoking.tobacco", "baccy", "Uses baccy daily.", "smoking", "current"],
    ["smoking.smoking", "durrying", "Denies durrying.", "smoking", "never"],
    ["smoking.smokes", "chuffs", "He chuffs.", "smoking", "current"],
    ["smoking.smoked", "chuffed", "He chuffed for 20 years.", "smoking", "smoker"],
    ["smoking.smoker", "puffer", "Former puffer.", "smoking", "past"],
    ["smoking.packs", "decks", "Smokes 2 decks a day.", "packs_per_day", 2],
    ["smoking.cigarettes", "gaspers", "Smokes 10 gaspers a day.", "packs_per_day", 0.5],
    ["smoking.pack_years", "paquets-annees", "30 paquets-annees.", "pack_years", 30],
    ["smoking.second_hand", "ETSX", "ETSX at home.", "smoking", "never"],
    ["smoking.other_product", "naswar tobacco", "Uses naswar tobacco.", "smoking", "unknown"],
    ["smoking.other_smoked", "dagga", "Smokes dagga.", "smoking", "unknown"],
    ["smoking.look_alike", "smoker valve", "Fitted with a smoker valve.", "smoking", "unknown"],
    ["smoking.quit", "binned", "Smoker, binned in 1990.", "smoking", "past"],
    ["smoking.quit", "shelved the cigarettes", "Shelved the cigarettes in 1990.", "smoking", "past"],
    ["smoking.relapse", "backslid", "Quit smoking in 1990 but backslid.", "smoking", "current"],
    ["smoking.former", "smoker emeritus", "Smoker emeritus.", "smoking", "past"],
    ["smoking.never", "tobacco virgin", "Tobacco virgin.", "smoking", "never"],
    ["smoking.denied", "tobacco abstainer", "Tobacco abstainer.", "smoking", "never"],
    ["smoking.household", "caravan", "Wife smokes in the caravan.", "smoking", "never"],
    ["smoking.per_week", "per hebd", "Smokes 7 packs per hebd.", "packs_per_day", 1],
    ["grammar.stop", "howbeit", "No fever howbeit gout.", "gout", "present"],
    ["grammar.having", "avec", "Seen today, mother avec gout.", "gout", "unmentioned"],
    ["grammar.linking_verb", "beeth", "Gout beeth unlikely.", "gout", "absent"],
    ["grammar.reporting_verb", "avers", "Wife avers gout.", "gout", "present"],
    ["grammar.established", "thy", "Denies pain or thy gout.", "gout", "present"],
    ["grammar.filler", "verily", "Not verily verily verily diabetic.", "diabetes", "absent"],
    ["lists.not", "nae", "Nae diabetic.", "diabetes", "absent"],
    ["lists.no", "sine", "Sine evidence of gout.", "gout", "absent"],
    ["lists.seen", "espied", "Gout was not espied.", "gout", "absent"],
    ["lists.cigarette", "tabs", "Smokes 10 tabs a day.", "packs_per_day", 0.5],
    ["cues.not.phrases", "nicht", "Nicht diabetic.", "diabetes", "absent"],
    ["cues.at_no_time.phrases", "nary a time", "Nary a time was there gout.", "gout", "absent"],
    ["cues.does_not_have.phrases", "hasnae", "He hasnae gout.", "gout", "absent"],
    ["cues.empty_box.phrases", "(o)", "(o) Gout", "gout", "unmentioned"],
    ["cues.ticked_box.phrases", "(v)", "[ ] Asthma (v) Gout", "gout", "present"],
    ["cues.list_of_denials.phrases", "nopes", "Nopes: gout, asthma", "asthma", "absent"],
    ["habits.terms", "nail biting", "Nail biting.", "habits", "present"],
    ["columns.terms", "fornix", "Fornix.", "columns", "present"],
  ];
  const phenotypes = CASES.map(([path, word]) =>
    JSON.stringify(path.split(".").reduceRight((inner, key) => ({ [key]: inner }), [word])),
  );
  const classifier = createClassifier({ phenotypes });

  test.each(CASES)("%s: %s", (_path, _word, text, name, expected) => {
    expect(answer(classifier, text, name)).toBe(expected);
  });
});

test("a file of today is left as it is, whether or not it names its version", () => {
  const paths = readdirSync(new URL("../../knowledge", import.meta.url), { recursive: true });
  for (const path of paths.filter((name) => name.endsWith(".yaml"))) {
    const file = parse(read(`knowledge/${path}`));
    if (!/^(systems|codes|scores|output)/.test(path)) expect(migrate(file), path).toEqual(file);
  }
});

test("a slip in a file of version 1 is still refused", () => {
  expect(() => open({ smoking: { quit: "binned" } })).toThrow('unknown key "quit"');
  expect(() => open({ smoking: { quit: ["binned"] }, habits: 3 })).toThrow("habits");
});

test.each(["withdrawn", "patient_authority"])("a phenotype named %s opens under a free name", (name) => {
  const classifier = open({ version: 1, [name]: { terms: ["consent revoked"] } });
  expect(answer(classifier, "Consent revoked today.", `${name}_phenotype`)).toBe("present");
});
