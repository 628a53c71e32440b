import {
  type Anchor,
  type FindTables,
  type Measure,
  NO_SET,
  type Rule,
  type SectionType,
  type SetId,
} from "../nlp/match/types.js";
import type { Phenotype } from "../phenotype/knowledge.js";
import { Ledger } from "./ledger.js";
import { type Patterns, WORDS_SLOT } from "./patterns.js";
import { type MeasureSource, RULE_KINDS, type RuleSource } from "./schema.js";
import type { LocatedPhenotype, Source } from "./source.js";
import { TableBuilder, type WordList } from "./tables.js";

const DEFAULT_WITHIN = 30;
const WIDEST = Number.MAX_SAFE_INTEGER;

const isWording = ({ type }: Anchor): boolean => type === "rule" || type === "abbreviation";

/** Compiles what is looked for in notes: phenotypes' rules, measures and headings. */
export class FindCompiler {
  private readonly anchors: TableBuilder<Anchor[]>;
  private readonly sets: TableBuilder<SetId[]>;
  private readonly rules: Rule[] = [];
  private readonly ledger: Ledger;
  /** The sets and conditions so far, so that rules which share one share its work. */
  private readonly ids = new Set<SetId>();
  private groups = 0;
  private readonly ordinary: ReadonlySet<string>;

  constructor(
    private readonly source: Source,
    private readonly words: WordList,
    private readonly patterns: Patterns,
    private readonly disabled: ReadonlySet<string>,
    /** Tables to add to. */
    base?: FindTables,
  ) {
    this.ledger = new Ledger(base?.ledger);
    this.anchors = new TableBuilder(words, base?.anchors);
    this.sets = new TableBuilder(words, base?.sets);
    const { ordinary_words = [] } = source.settings.capitals ?? {};
    this.ordinary = new Set(ordinary_words.flatMap((line) => line.toUpperCase().split(/\s+/)));
  }

  anchor(phrases: readonly string[], type: Anchor["type"], index: number, keepsCapitals = false): void {
    this.anchors.add(this.ledger.ifNew(`${type} ${index}`, phrases), (known = [], phrase) => {
      const capitals = keepsCapitals ? this.capitalsIn(phrase) : [];
      const anchor = { type, index, hasGap: phrase.includes(WORDS_SLOT), ...(capitals.length > 0 && { capitals }) };
      const same = known.find((other) => other.type === type && other.index === index);
      // Anchors stand in the order of their rules, also where a file adds to a rule of the base.
      const later = isWording(anchor) ? known.findIndex((other) => isWording(other) && other.index > index) : -1;
      if (!same) return known.toSpliced(later < 0 ? known.length : later, 0, anchor);
      // A term that is also given in lower case matches in any case.
      return same.capitals && !anchor.capitals ? known.map((other) => (other === same ? anchor : other)) : known;
    });
  }

  /** The ids of a phrase's ordinary words that are in capitals. Several words that are all in capitals are merely typed so. */
  private capitalsIn(phrase: string): number[] {
    const words = phrase.match(/\p{L}{2,}/gu) ?? [];
    if (words.length > 1 && phrase === phrase.toUpperCase()) return [];
    return words.filter((word) => this.ordinary.has(word)).flatMap((word) => this.words.idsOf(word));
  }

  phenotype(name: string, phenotype: LocatedPhenotype, index: number): Phenotype {
    const isOn = (rule: string): boolean => !this.disabled.has(`${name}.${rule}`);
    const { terms = [], patterns, exclusions, purposes = [] } = phenotype;
    const abbreviations = isOn("abbreviation") ? phenotype.abbreviations : [];
    const stated = this.groups++;
    // Of two rules for the same words the first is taken, so the gravest class leads.
    const classes = Object.entries(phenotype.classes ?? {});
    for (const [label, rule] of classes.toReversed()) this.rule(label, rule, index, "stated", stated, true);
    this.rule("term", { terms, patterns, abbreviations, exclusions }, index, "stated", stated);
    for (const [kind, basis] of Object.entries(RULE_KINDS)) {
      for (const [ruleName, rule] of Object.entries(phenotype[kind as keyof typeof RULE_KINDS] ?? {})) {
        if (isOn(ruleName)) this.rule(ruleName, rule, index, basis, basis === "stated" ? stated : this.groups++);
      }
    }
    const thresholds = Object.entries(phenotype.measurements ?? {}).filter(([ruleName]) => isOn(ruleName));
    return {
      name,
      title: phenotype.title ?? name,
      codes: phenotype.codes ?? {},
      intuitive: classes.length === 0 && (phenotype.intuitive ?? true),
      several: phenotype.several ?? false,
      includes: phenotype.includes ?? [],
      labelCodes: phenotype.label_codes ?? {},
      classes: classes.map(([label]) => label),
      thresholds: thresholds.map(
        ([
          ruleName,
          { measure = ruleName, at_least = null, at_most = null, label = "present", without = null, unless },
        ]) => ({
          name: ruleName,
          measure,
          atLeast: at_least,
          atMost: at_most,
          label,
          without,
          unless: this.condition(unless),
        }),
      ),
      purposes:
        phenotype.drugs || phenotype.procedures
          ? this.set([...purposes, ...(abbreviations ?? []), ...(patterns ?? [])], terms)
          : NO_SET,
      examples: phenotype.examples ?? [],
    };
  }

  build(): FindTables {
    const { settings } = this.source;
    const sections = Object.entries(settings.sections ?? {})
      .filter(([name]) => !this.disabled.has(`sections.${name}`))
      .map(
        (
          [
            name,
            {
              headings,
              bare_headings,
              anywhere,
              means,
              brief = false,
              provisional = false,
              conditions = false,
              dated = false,
              within = [],
            },
          ],
          index,
        ): SectionType => {
          this.anchor(this.patterns.all(headings), "heading", index);
          this.anchor(this.patterns.all(bare_headings), "bare_heading", index);
          this.anchor(this.patterns.all(anywhere), "marker", index);
          return { name, means, brief, provisional, conditions, dated, within };
        },
      );
    const measures = Object.entries(settings.measures ?? {}).map(([name, measure], index) =>
      this.measure(name, measure, index),
    );
    const { links, goals, earlier, latest, from, to, below, above, foreign_units } = settings.readings ?? {};
    const readings = {
      links: this.set(links),
      goals: this.set(goals),
      earlier: this.set(earlier),
      latest: this.set(latest),
      from: this.set(from),
      to: this.set(to),
      below: this.set(below),
      above: this.set(above),
      foreignUnits: this.set(foreign_units),
    };
    const drugs = {
      givenOnce: this.set(settings.lists?.given_once),
      takenAtHome: this.set(settings.lists?.taken_at_home),
    };
    const { before_term, after_term, in_list, after_word } = settings.capitals ?? {};
    return {
      drugs,
      capitals: {
        beforeTerm: this.set(before_term),
        afterTerm: this.set(after_term),
        inList: this.set(in_list),
        afterWord: this.set(after_word),
      },
      classes: {
        beforePresent: this.set(settings.lists?.before_present_class),
        beforePast: this.set(settings.lists?.before_past_class),
        afterPast: this.set(settings.lists?.after_past_class),
      },
      anchors: this.anchors.build(),
      sets: this.sets.build(),
      ledger: this.ledger.hashes,
      rules: this.rules,
      sections,
      measures,
      readings,
    };
  }

  private rule(
    name: string,
    rule: RuleSource,
    phenotype: number,
    basis: Rule["basis"],
    group: number,
    isClass = false,
  ): void {
    const { patterns } = this;
    const index = this.rules.length;
    const members = (rule.classes ?? []).map((drugClass) => `<@${drugClass}>`);
    const keepsCapitals = rule.lower_case_near === undefined;
    const phrases = [...(rule.terms ?? []), ...patterns.all(rule.patterns), ...patterns.all(members)];
    this.anchor(phrases, "rule", index, keepsCapitals);
    this.anchor(patterns.all(rule.abbreviations), "abbreviation", index, keepsCapitals);
    this.anchor(patterns.all(rule.exclusions), "exclusion", group);
    const { lists = {} } = this.source.settings;
    // What cancels any drug is written once, in knowledge/drugs.yaml.
    const shared = (list: string): string[] => (basis === "drug" ? (lists[list] ?? []) : []);
    this.rules.push({
      name,
      phenotype,
      basis,
      label: rule.label ?? "present",
      group,
      disease: rule.disease ?? null,
      isClass,
      doubtful: rule.doubtful ?? false,
      support: this.set(rule.support),
      onlyDenied: rule.only_denied ?? false,
      within: rule.within ?? DEFAULT_WITHIN,
      near: this.set(rule.near),
      notNear: this.set(rule.not_near),
      lowerCaseNear: this.set(rule.lower_case_near),
      notAfter: this.set([...(rule.not_after ?? []), ...shared("before_drug_not_taken")]),
      onlyAfter: this.set(rule.only_after),
      notFollowedBy: this.set([...(rule.not_followed_by ?? []), ...shared("after_drug_not_taken")]),
      onlyFollowedBy: this.set(rule.only_followed_by),
      notInNote: this.condition(rule.not_in_note),
      unless: this.condition(rule.unless),
      needs: this.condition(rule.needs),
      sections: rule.sections ?? [],
      notSections: [...(rule.not_sections ?? []), ...shared("sections_without_drugs")],
    });
  }

  private measure(name: string, measure: MeasureSource, index: number): Measure {
    const { min = 0, max = WIDEST } = measure;
    this.anchor(this.patterns.all(measure.names), "measure", index);
    this.anchor(this.patterns.all(measure.unnamed), "unit", index);
    const unitWords = new TableBuilder<number>(this.words);
    const declared = Object.entries(measure.units ?? { plain: {} });
    const guessesUnit = declared.some(([, unit]) => unit.unwritten);
    const units = declared.map(([unitName, { words, times = 1, plus = 0, unwritten, followed_by = null }], n) => {
      unitWords.add(this.patterns.all(words), () => n);
      // Unless the file says otherwise, a bare number is in the first unit.
      const range = unwritten ?? (n === 0 && !guessesUnit ? { min: 0, max: WIDEST } : undefined);
      return {
        name: unitName,
        times,
        plus,
        unwritten: range ? ([range.min, range.max] as [number, number]) : null,
        whole: unwritten?.whole ?? false,
        followedBy: followed_by,
      };
    });
    return {
      name,
      min,
      max,
      units,
      unitWords: unitWords.build(),
      notNear: this.set(measure.not_near),
      notInSentence: this.set(measure.not_in_sentence),
      unnamedNotNear: this.set(measure.unnamed_not_near),
    };
  }

  /** Phrases that are looked for only beside a mention. */
  private set(patterns: readonly string[] = [], terms: readonly string[] = []): SetId {
    return this.once("set", [...patterns, ...terms], (id) => {
      this.sets.add(this.ledger.ifNew(`set ${id}`, [...this.patterns.all(patterns), ...terms]), (known = []) =>
        known.includes(id) ? known : [...known, id],
      );
    });
  }

  /** Phrases that are looked for in the whole note. */
  private condition(patterns: readonly string[] = []): SetId {
    return this.once("condition", patterns, (id) => this.anchor(this.patterns.all(patterns), "condition", id));
  }

  private once(kind: string, wording: readonly string[], add: (id: SetId) => void): SetId {
    if (wording.length === 0) return NO_SET;
    const id = this.ledger.numberOf(kind, wording);
    if (!this.ids.has(id)) add(id);
    this.ids.add(id);
    return id;
  }
}
