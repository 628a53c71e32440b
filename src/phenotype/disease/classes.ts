/** A task whose labels are the stages or grades of one condition. */
import type { FindTables } from "../../nlp/match/types.js";
import type { Decision } from "../decision.js";
import type { EvidenceList } from "../evidence.js";
import type { Phenotype } from "../knowledge.js";
import type { NoteReader } from "../reader.js";
import { statedSignals } from "./decide.js";
import { judgeTextual, type TextualVerdict, type WeighedMention } from "./textual.js";

/** The gravest class that the note affirms for the present, else the gravest of the past, else a disease's plain label. */
export function decideClasses(
  { name, classes }: Phenotype,
  mentions: readonly WeighedMention[],
  reader: NoteReader,
  { classes: times }: FindTables,
  evidence?: EvidenceList,
): Decision {
  const { asserter, page } = reader;
  for (const mention of mentions) {
    const { rule, match, assertion, aside } = mention;
    evidence?.add(name, mention, rule.name === "term" ? match : rule.name, assertion, aside);
  }
  const isPast = ({ from, to, assertion }: WeighedMention): boolean =>
    !page.sets.endsBefore(times.beforePresent, from) &&
    (assertion.is("historical") ||
      page.sets.endsBefore(times.beforePast, from) ||
      page.sets.endAt(times.afterPast, to) > 0);
  // A denial of the whole condition can withdraw a class, but the denial of one class withdraws nothing else.
  const affirmed = classes.flatMap((label) => {
    const own = mentions.filter(({ rule, says }) => (rule.isClass ? rule.name === label : says === "absent"));
    const verdict = judgeTextual(own, asserter);
    return verdict.label === "present" ? [{ label, verdict, own }] : [];
  });
  const chosen = affirmed.findLast(({ verdict }) => !verdict.by.every(isPast)) ?? affirmed.at(-1);
  const verdict = chosen?.verdict ?? plainVerdict(mentions, reader);
  const signals = statedSignals(verdict, chosen?.own ?? mentions, reader);
  signals.add("conflict", affirmed.length > 1 && !verdict.conflict);
  return {
    task: name,
    label: chosen?.label ?? verdict.label,
    basis: verdict.label === "unmentioned" ? undefined : "stated",
    grounds: verdict.by,
    retracts: verdict.retracts,
    signals,
  };
}

function plainVerdict(mentions: readonly WeighedMention[], { asserter }: NoteReader): TextualVerdict {
  const whole = judgeTextual(mentions, asserter);
  if (whole.label !== "absent" || whole.by.some(({ rule }) => !rule.isClass)) return whole;
  const plain = judgeTextual(
    mentions.filter(({ rule }) => !rule.isClass),
    asserter,
  );
  return plain.label === "unmentioned" ? { ...whole, retracts: false } : plain;
}
