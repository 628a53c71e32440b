import { MENTION_CLASSES } from "../../nlp/assert/second/model.js";
import { type Decision, Signals } from "../decision.js";
import type { EvidenceList } from "../evidence.js";
import type { Phenotype } from "../knowledge.js";
import type { WeighedReading } from "../measure/facts.js";
import type { NoteReader } from "../reader.js";
import { judgeSeveral } from "./forms.js";
import { crossing, type Inference, judgeIntuitive } from "./intuitive.js";
import { judgeTextual, type TextualVerdict, type WeighedMention } from "./textual.js";

/** A phenotype's two tasks; undefined where one was not asked for. */
export interface DiseaseTasks {
  textual: string | undefined;
  intuitive: string | undefined;
}

/** The second reader looks at this many mentions for a label, and as many against it. */
const MOST_READ = 4;
const [PRESENT, ABSENT, QUESTIONABLE, SILENT] = [0, 1, 2, 3];

/** The textual and intuitive labels of one disease, from its mentions and the note's measurements. */
export function decideDisease(
  phenotype: Phenotype,
  { textual, intuitive }: DiseaseTasks,
  mentions: readonly WeighedMention[],
  readings: readonly WeighedReading[],
  reader: NoteReader,
  decisions: Decision[],
  evidence?: EvidenceList,
): void {
  const statedTask = textual ?? intuitive;
  if (statedTask === undefined) return;
  const stated = mentions.filter(({ rule }) => rule.basis === "stated");
  const verdict = phenotype.several ? judgeSeveral(stated, reader) : judgeTextual(stated, reader.asserter);
  for (const mention of stated)
    evidence?.add(
      statedTask,
      mention,
      mention.rule.name === "term" ? mention.match : mention.rule.name,
      mention.assertion,
      mention.aside,
    );
  const signals = stated.length > 0 ? statedSignals(verdict, stated, reader) : undefined;
  const { label, by: grounds, retracts } = verdict;
  if (textual !== undefined && signals)
    decisions.push({
      task: textual,
      label,
      basis: label === "unmentioned" ? undefined : "stated",
      grounds,
      retracts,
      signals,
    });
  if (intuitive === undefined) return;

  const hints = mentions.filter(({ rule }) => rule.basis !== "stated");
  const inferences: Inference[] = [];
  for (const hint of hints) {
    const { from, to, rule, says, aside, assertion } = hint;
    if (aside === undefined) inferences.push({ from, to, rule: rule.name, basis: rule.basis, label: says });
    evidence?.add(intuitive, hint, rule.name, assertion, aside);
  }
  for (const threshold of phenotype.thresholds) {
    for (const reading of crossing(threshold, readings, reader.hints)) {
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
  const { by, basis, conflict, label: inferred } = judgeIntuitive(verdict, inferences);
  if (signals && !by && (basis !== undefined || hints.length === 0)) {
    const own = conflict ? signals.copy() : signals;
    own.add("inference_disagrees", conflict);
    decisions.push({ task: intuitive, label: inferred, basis, grounds, retracts, signals: own });
  } else if (by || hints.length > 0) {
    const own = inferenceSignals(by, inferences, hints, reader);
    own.add("conflict", conflict);
    decisions.push({ task: intuitive, label: inferred, basis, grounds: by ? [by] : [], signals: own });
  }
}

const without = <T>(all: readonly T[], unwanted: ReadonlySet<T>): T[] => all.filter((one) => !unwanted.has(one));

export function statedSignals(
  { label, by, conflict }: TextualVerdict,
  all: readonly WeighedMention[],
  { second }: NoteReader,
): Signals {
  const signals = new Signals("mention");
  const said = MENTION_CLASSES.indexOf(label);
  const rivals = by.length === all.length ? [] : without(all, new Set(by)).slice(0, MOST_READ);
  // One sound mention is enough for a label, and one misread mention is enough to overturn a weaker one.
  let belief = 0;
  let doubts = by.length > 0 ? -1 : 0;
  let strangers = by.length > 0 ? Number.POSITIVE_INFINITY : 0;
  for (const mention of by.slice(0, MOST_READ)) {
    const chances = second.ofMention(mention);
    // "Nondiabetic" is affirmed, and says that the disease is absent.
    const chance = chances[mention.rule.label === "present" ? said : PRESENT];
    belief = 1 - (1 - belief) * (1 - chance);
    doubts &= mention.assertion.doubts;
    strangers = Math.min(strangers, second.strangersBeside(mention));
  }
  let standing = 1;
  for (const mention of rivals) {
    if (mention.doubt === "look_alike") continue;
    const chances = second.ofMention(mention);
    const threat =
      said === PRESENT
        ? mention.says === "absent" && !mention.aside
          ? chances[ABSENT] / 2
          : 0
        : said === SILENT
          ? 1 - chances[SILENT]
          : chances[PRESENT] + (said === ABSENT ? chances[QUESTIONABLE] : 0);
    standing *= 1 - threat;
    if (by.length === 0) doubts |= mention.assertion.doubts;
  }
  signals.addDisbelief("second_reader", by.length > 0 ? belief : standing);
  if (by.length > 0 && rivals.length > 0) signals.addDisbelief("rival_mention", standing);
  signals.addDoubts(doubts);
  signals.add("strange_words", strangers);
  signals.add("conflict", conflict);
  signals.add(label === "unmentioned" ? "set_aside" : label);
  signals.add("repeated", by.length > 1);
  signals.add(
    "listed",
    by.some(({ assertion }) => assertion.section?.type.conditions || assertion.is("historical")),
  );
  signals.add(
    "answered",
    by.some(({ assertion }) => assertion.answered),
  );
  signals.add(
    "passing_mention",
    by.length > 0 && by.every(({ assertion }) => (assertion.oblique && !assertion.granted) || assertion.is("passing")),
  );
  signals.add(
    "loose_match",
    by.length > 0 && by.every(({ hasGap, match, rule }) => hasGap || match === "misspelling" || rule.onlyDenied),
  );
  signals.add("other_sense", by.length === 0 && rivals.some(({ doubt }) => doubt === "other_sense"));
  return signals;
}

function inferenceSignals(
  by: Inference | undefined,
  inferences: readonly Inference[],
  hints: readonly WeighedMention[],
  { second }: NoteReader,
): Signals {
  const signals = new Signals("inference");
  if (!by) {
    signals.add("set_aside");
    signals.add(
      "other_use",
      hints.some(({ aside }) => aside === "other_use"),
    );
    signals.add(
      "doubted_hint",
      hints.some(
        ({ aside }) =>
          aside === "uncertain" || aside === "hypothetical" || aside === "given_once" || aside === "other_sense",
      ),
    );
    return signals;
  }
  const hint = hints.find(({ from }) => from === by.from);
  signals.add(by.basis);
  signals.add("questionable", by.label === "questionable");
  signals.add(
    "repeated",
    inferences.some(({ rule }) => rule !== by.rule),
  );
  signals.add(
    "listed",
    hint?.assertion.section?.type.name === "medications" || hint?.assertion.section?.type.conditions === true,
  );
  signals.add("several_uses", hint !== undefined && hint.rule.basis === "drug" && hint.rule.unless >= 0);
  if (hint) signals.addDisbelief("second_reader", second.ofMention(hint)[PRESENT]);
  signals.addDoubts(hint?.assertion.doubts ?? 0);
  return signals;
}
