import { INTUITIVE_SUFFIX } from "../core/labels.js";
import { fieldsOf, type Note } from "../core/note.js";
import type { Result, Support } from "../core/result.js";
import { type Catalog, namesOf } from "../core/tasks.js";
import { hashOfText, mix } from "../nlp/assert/second/features.js";
import { PUNCTUATION } from "../nlp/text/tokens.js";
import { analysisOf } from "./analysis.js";
import { catalogOf } from "./catalog.js";
import { type Decision, weigh } from "./decision.js";
import { decideClasses } from "./disease/classes.js";
import { type DiseaseTasks, decideDisease } from "./disease/decide.js";
import { withForms } from "./disease/forms.js";
import type { WeighedMention } from "./disease/textual.js";
import { EvidenceList } from "./evidence.js";
import { decideHabit } from "./habit/decide.js";
import type { Knowledge } from "./knowledge.js";
import { measuredFacts } from "./measure/facts.js";
import { type Findings, NoteReader } from "./reader.js";
import type { Analysis, Engine, EngineOptions } from "./types.js";

/** A fingerprint covers this many of the sentences that gave a label. */
const MOST_PRINTED = 3;

interface RuleOptions extends EngineOptions {
  /** False leaves out `support`, which only a roll-up reads. */
  support?: boolean;
}

export function createEngine(knowledge: Knowledge, options: RuleOptions = {}): RuleEngine {
  const { tasks, evidence = true, support = true } = options;
  return new RuleEngine(knowledge, catalogOf(knowledge, tasks), evidence, support);
}

export class RuleEngine implements Engine {
  readonly tasks: readonly string[];
  private readonly reader: NoteReader;
  private readonly silentLabels: Record<string, string>;
  private readonly diseaseTasks: DiseaseTasks[];
  /** Per phenotype, those that include it. */
  private readonly wider: number[][];
  private readonly hasWider: boolean;
  private readonly factNames: string[];
  /** Per measure, the phenotypes that have a threshold on it. */
  private readonly measured = new Map<string, number[]>();

  constructor(
    private readonly knowledge: Knowledge,
    readonly catalog: Catalog,
    private readonly withEvidence: boolean,
    private readonly withSupport: boolean,
  ) {
    this.tasks = namesOf(catalog.tasks);
    this.factNames = namesOf(catalog.facts);
    this.reader = new NoteReader(knowledge);
    // Parsed from JSON because V8 then keeps the object in a form that is quick to copy.
    this.silentLabels = JSON.parse(
      JSON.stringify(Object.fromEntries(catalog.tasks.map(({ name, silent }) => [name, silent]))),
    );
    const asked = new Map(this.tasks.map((task) => [task, task]));
    this.diseaseTasks = knowledge.phenotypes.map(({ name }) => ({
      textual: asked.get(name),
      intuitive: asked.get(name + INTUITIVE_SUFFIX),
    }));
    this.wider = knowledge.phenotypes.map(({ name }) =>
      knowledge.phenotypes.flatMap(({ includes }, index) => (includes.includes(name) ? [index] : [])),
    );
    this.hasWider = this.wider.some((wider) => wider.length > 0);
    knowledge.phenotypes.forEach(({ thresholds }, index) => {
      for (const { measure } of thresholds) this.measured.set(measure, [...(this.measured.get(measure) ?? []), index]);
    });
  }

  classify(note: Note): Result {
    return this.decide(note).result;
  }

  /** The result, with the decisions behind its labels. Calibration is fitted to those. */
  decide(note: Note): { result: Result; decisions: Decision[] } {
    const { reader, knowledge } = this;
    const findings = reader.read(note);
    const result: Result = Object.assign(fieldsOf(note), {
      labels: { ...this.silentLabels },
      basis: {},
      confidence: {},
      facts: {},
      evidence: [],
    });
    const evidence = this.withEvidence ? new EvidenceList(reader.page) : undefined;
    const decisions: Decision[] = [];

    const facts = measuredFacts(findings.readings, knowledge.measured);
    findings.habits.forEach((statements, n) => {
      if (statements.length === 0) return;
      const habit = knowledge.habits[n];
      const asked = this.tasks.includes(habit.name);
      const found = decideHabit(habit, statements, findings.present, reader, asked ? evidence : undefined);
      if (asked) decisions.push(found.decision);
      if (found.bounds) result.bounds = { ...result.bounds, ...found.bounds };
      facts.push(...found.facts);
    });
    for (const [n, mentions] of this.byPhenotype(findings)) {
      const [phenotype, tasks] = [knowledge.phenotypes[n], this.diseaseTasks[n]];
      if (phenotype.classes.length === 0)
        decideDisease(phenotype, tasks, mentions, findings.readings, reader, decisions, evidence);
      else if (tasks.textual)
        decisions.push(decideClasses(phenotype, mentions, reader, knowledge.tables.find, evidence));
    }
    for (const decision of decisions) this.record(decision, result);

    if (facts.length > 1) facts.sort((a, b) => this.factNames.indexOf(a.fact) - this.factNames.indexOf(b.fact));
    for (const { fact, value, sources, computed } of facts) {
      result.facts[fact] = Math.round(value * 100) / 100;
      for (const source of sources) evidence?.add(fact, source, computed ? "computed" : "stated");
    }
    if (evidence) result.evidence = evidence.inOrder();
    return { result, decisions };
  }

  analyze(note: Note): Analysis {
    return analysisOf(note, this.reader, this.knowledge);
  }

  /** The mentions of each phenotype that has any, or that has a threshold on a measure which the note gives. */
  private byPhenotype({ mentions, readings }: Findings): Map<number, WeighedMention[]> {
    const groups = new Map<number, WeighedMention[]>();
    for (const mention of mentions) {
      const group = groups.get(mention.rule.phenotype);
      if (group) group.push(mention);
      else groups.set(mention.rule.phenotype, [mention]);
    }
    for (const [phenotype, own] of this.hasWider ? [...groups] : []) {
      for (const wider of this.wider[phenotype]) groups.set(wider, withForms(groups.get(wider) ?? [], own));
    }
    for (const { measure } of readings) {
      for (const phenotype of this.measured.get(measure) ?? []) if (!groups.has(phenotype)) groups.set(phenotype, []);
    }
    return groups;
  }

  private record(decision: Decision, result: Result): void {
    const { task, label, basis, signals } = decision;
    const { confidence, doubts } = weigh(signals, this.knowledge.calibration);
    result.confidence[task] = confidence;
    if (doubts) {
      result.doubts ??= {};
      result.doubts[task] = doubts;
    }
    if (basis === undefined) return;
    result.labels[task] = label;
    result.basis[task] = basis;
    if (!this.withSupport) return;
    result.support ??= {};
    result.support[task] = this.supportOf(decision);
  }

  private supportOf({ grounds, retracts, quit }: Decision): Support {
    const { tokens, sentences, sections } = this.reader.page;
    let print = 0;
    for (const ground of grounds.slice(0, MOST_PRINTED)) {
      const { from, to } = sentences.at(ground.from);
      for (let i = from; i < to; i++)
        if (tokens.kind[i] !== PUNCTUATION) print = mix(print, hashOfText(tokens.text, tokens.start[i], tokens.end[i]));
    }
    const best = grounds.find(({ from }) => sections.at(from)?.type.conditions) ?? grounds[0];
    const support: Support = { print: (print >>> 0).toString(36), section: sections.at(best.from)?.type.name ?? null };
    if (retracts) support.retracts = true;
    if (quit !== undefined) support.quit = quit;
    return support;
  }
}
