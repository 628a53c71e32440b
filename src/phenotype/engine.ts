import { UsageError } from "../core/errors.js";
import { FACTS, INTUITIVE_SUFFIX, SMOKING } from "../core/labels.js";
import { fieldsOf, type Note } from "../core/note.js";
import type { Result } from "../core/result.js";
import {
  BUILT_IN_FACTS,
  type Catalog,
  diseaseTask,
  intuitiveTask,
  namesOf,
  SMOKING_TASK,
  type Task,
} from "../core/tasks.js";
import type { Range } from "../nlp/text/sentences.js";
import { analysisOf } from "./analysis.js";
import { crossing, type Inference, judgeIntuitive } from "./disease/intuitive.js";
import { judgeTextual, type WeighedMention } from "./disease/textual.js";
import { EvidenceList } from "./evidence.js";
import { combineStatements } from "./habit/combine.js";
import { smokingFacts } from "./habit/facts.js";
import type { Knowledge } from "./knowledge.js";
import { type FoundFact, measuredFacts } from "./measure/facts.js";
import { type Findings, NoteReader } from "./reader.js";
import type { Analysis, Engine, EngineOptions } from "./types.js";
import type { Verdict } from "./verdict.js";

/** Every task that the knowledge can answer, in output order. */
export function tasksOf(knowledge: Knowledge): Task[] {
  const diseases = knowledge.phenotypes.map(({ name, title }) => diseaseTask(name, title));
  return [SMOKING_TASK, ...diseases, ...diseases.map(intuitiveTask)];
}

export function createEngine(knowledge: Knowledge, options: EngineOptions = {}): Engine {
  const catalog = { tasks: chooseTasks(tasksOf(knowledge), options.tasks), facts: BUILT_IN_FACTS };
  return new RuleEngine(knowledge, catalog, options.evidence ?? true);
}

function chooseTasks(known: readonly Task[], wanted: readonly string[] | undefined): Task[] {
  if (wanted === undefined) return [...known];
  const names = new Set(wanted.map((task) => task.trim().toLowerCase()));
  const unknown = [...names].filter((task) => !namesOf(known).includes(task));
  if (unknown.length > 0 || names.size === 0) {
    const diseases = namesOf(known.filter(({ kind }) => kind !== "intuitive")).join(", ");
    const problem =
      names.size === 0 ? "No task was named" : `Unknown task ${unknown.map((task) => `"${task}"`).join(", ")}`;
    throw new UsageError(
      `${problem}. The tasks are ${diseases}, and each disease with "${INTUITIVE_SUFFIX}" appended.`,
    );
  }
  return known.filter(({ name }) => names.has(name));
}

/** A phenotype's two tasks; undefined where one was not asked for. */
interface PhenotypeTasks {
  textual: string | undefined;
  intuitive: string | undefined;
}

class RuleEngine implements Engine {
  readonly tasks: readonly string[];
  private readonly reader: NoteReader;
  private readonly silentLabels: Record<string, string>;
  private readonly phenotypeTasks: PhenotypeTasks[];
  /** Per measure, the phenotypes that have a threshold on it. */
  private readonly measured = new Map<string, number[]>();

  constructor(
    private readonly knowledge: Knowledge,
    readonly catalog: Catalog,
    private readonly withEvidence: boolean,
  ) {
    this.tasks = namesOf(catalog.tasks);
    this.reader = new NoteReader(knowledge);
    // Parsed from JSON because V8 then keeps the object in a form that is quick to copy.
    this.silentLabels = JSON.parse(
      JSON.stringify(Object.fromEntries(catalog.tasks.map(({ name, silent }) => [name, silent]))),
    );
    const asked = new Map(this.tasks.map((task) => [task, task]));
    this.phenotypeTasks = knowledge.phenotypes.map(({ name }) => ({
      textual: asked.get(name),
      intuitive: asked.get(name + INTUITIVE_SUFFIX),
    }));
    knowledge.phenotypes.forEach(({ thresholds }, index) => {
      for (const { measure } of thresholds) this.measured.set(measure, [...(this.measured.get(measure) ?? []), index]);
    });
  }

  classify(note: Note): Result {
    const findings = this.reader.read(note);
    const result: Result = Object.assign(fieldsOf(note), {
      labels: { ...this.silentLabels },
      basis: {},
      confidence: {},
      facts: {},
      evidence: [],
    });
    const evidence = this.withEvidence ? new EvidenceList(this.reader.page) : undefined;

    const facts = measuredFacts(findings.readings);
    if (findings.statements.length > 0) facts.push(...this.judgeSmoking(findings, result, evidence));
    for (const [phenotype, mentions] of this.byPhenotype(findings))
      this.judgePhenotype(phenotype, mentions, findings, result, evidence);
    if (facts.length > 1) facts.sort((a, b) => FACTS.indexOf(a.fact) - FACTS.indexOf(b.fact));
    for (const { fact, value, sources, computed } of facts) {
      result.facts[fact] = Math.round(value * 100) / 100;
      for (const source of sources) evidence?.add(fact, source, computed ? "computed" : "stated");
    }
    if (evidence) result.evidence = evidence.inOrder();
    return result;
  }

  analyze(note: Note): Analysis {
    return analysisOf(note, this.reader, this.knowledge);
  }

  private readonly isCorrected = ({ from, to }: Range): boolean => this.reader.context.isCorrected(from, to);

  private judgeSmoking({ statements, present }: Findings, result: Result, evidence?: EvidenceList): FoundFact[] {
    const verdict = combineStatements(statements, present, this.isCorrected);
    if (this.tasks[0] === SMOKING) {
      this.record(SMOKING, verdict, this.knowledge.confidence.smoking, result);
      for (const statement of statements)
        evidence?.add(SMOKING, statement, statement.kind, statement.context, statement.aside);
    }
    return smokingFacts(statements, present, verdict.basis);
  }

  /** The mentions of each phenotype that has any, or that has a threshold on a measure which the note gives. */
  private byPhenotype({ mentions, readings }: Findings): Map<number, WeighedMention[]> {
    const groups = new Map<number, WeighedMention[]>();
    for (const mention of mentions) {
      const group = groups.get(mention.rule.phenotype);
      if (group) group.push(mention);
      else groups.set(mention.rule.phenotype, [mention]);
    }
    for (const { measure } of readings) {
      for (const phenotype of this.measured.get(measure) ?? []) if (!groups.has(phenotype)) groups.set(phenotype, []);
    }
    return groups;
  }

  private judgePhenotype(
    index: number,
    mentions: WeighedMention[],
    { readings }: Findings,
    result: Result,
    evidence?: EvidenceList,
  ): void {
    const { textual, intuitive } = this.phenotypeTasks[index];
    const statedTask = textual ?? intuitive;
    if (statedTask === undefined) return;
    const { confidence, phenotypes } = this.knowledge;
    const stated = mentions.filter(({ rule }) => rule.basis === "stated");
    const verdict = judgeTextual(stated, this.reader.context);
    for (const mention of stated) {
      const rule = mention.rule.name === "term" ? mention.match : mention.rule.name;
      evidence?.add(statedTask, mention, rule, mention.context, mention.aside);
    }
    if (textual !== undefined) this.record(textual, verdict, confidence.textual, result);
    if (intuitive === undefined) return;

    const inferences: Inference[] = [];
    for (const hint of mentions) {
      const { from, to, rule, says, aside, context } = hint;
      if (rule.basis === "stated") continue;
      if (aside === undefined) inferences.push({ from, to, rule: rule.name, basis: rule.basis, label: says });
      evidence?.add(intuitive, hint, rule.name, context, aside);
    }
    for (const threshold of phenotypes[index].thresholds) {
      for (const reading of crossing(threshold, readings, this.reader.hints)) {
        inferences.push({
          from: reading.from,
          to: reading.to,
          rule: threshold.name,
          basis: "measurement",
          label: threshold.label,
        });
        for (const source of reading.sources ?? [reading]) evidence?.add(intuitive, source, threshold.name);
      }
    }
    this.record(intuitive, judgeIntuitive(verdict, inferences), confidence.intuitive, result);
  }

  private record(
    task: string,
    { label, basis, situation }: Verdict,
    rates: Record<string, number>,
    result: Result,
  ): void {
    if (basis === undefined) return;
    result.labels[task] = label;
    result.basis[task] = basis;
    result.confidence[task] = rates[situation] ?? rates.other;
  }
}
