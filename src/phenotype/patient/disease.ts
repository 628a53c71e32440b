/** A disease, or a task with classes, over a whole chart. */
import type { Task } from "../../core/tasks.js";
import {
  arrange,
  confidenceOf,
  type Decision,
  distinct,
  overrule,
  rounded,
  STANDING_LISTS,
  type Statement,
  weigh,
} from "./statements.js";

/** A retraction that is less sure than this does not undo so many separate diagnoses. */
const SURE_RETRACTION = 0.9;
const WELL_FOUNDED = 4;

const denies = ({ label }: Statement) => label === "absent";
const affirms = ({ label }: Statement) => label !== "absent" && label !== "questionable";

export function decideDisease(task: Task, statements: Statement[], notes: number, minNotes?: number): Decision {
  // On one day a doubt beats a denial, the gravest class the others, and a retraction all.
  arrange(statements, (one) =>
    affirms(one) ? 2 + task.labels.indexOf(one.label) : denies(one) && one.retracts ? 1000 : denies(one) ? 0 : 1,
  );
  const conflict = statements.some(affirms) && statements.some(denies);
  const retraction = applyRetraction(statements);
  const standing = statements.filter(({ overruled }) => !overruled);
  const affirmed = standing.filter(affirms);
  const weight = weigh(affirmed, notes);
  const enough = minNotes === undefined ? weight.enough : affirmed.length >= minNotes;
  overrule(
    standing.filter(({ original }) => original && !original.overruled),
    "copy",
  );
  const from = (deciding: Statement, label: string, confidence: number): Decision => {
    deciding.overruled = undefined;
    return { label, confidence, basis: deciding.basis, deciding, conflict };
  };

  if (enough) {
    overrule(standing.filter(denies), retraction ? "superseded" : "denial");
    overrule(
      standing.filter(({ label }) => label === "questionable"),
      "settled",
    );
    const classed = affirmed.filter(({ label, overruled }) => label !== "present" && !overruled);
    const newest = classed.at(-1);
    if (!newest) return from(affirmed[0], "present", rounded(weight.chance));
    overrule(
      classed.filter(({ label }) => label !== newest.label),
      "superseded",
    );
    return from(newest, newest.label, confidenceOf(affirmed.filter(({ label }) => label === newest.label)));
  }
  if (minNotes !== undefined && affirmed.length > 0) return from(affirmed[0], "questionable", rounded(weight.chance));

  // What is left is doubts, of which an outweighed mention is one, and denials. The newest decides.
  const fresh = standing.filter(({ overruled }) => !overruled);
  const considered = fresh.findLast((one) => !denies(one) || one.section !== "review_of_systems");
  const newest = considered ?? fresh[fresh.length - 1];
  overrule(affirmed, "doubtful");
  if (denies(newest)) {
    overrule(
      fresh.filter((one) => !denies(one)),
      "settled",
    );
    const deciding = retraction ?? newest;
    return from(deciding, "absent", confidenceOf(conflict ? [deciding] : standing.filter(denies)));
  }
  overrule(fresh.filter(denies), "denial");
  if (!affirms(newest))
    return from(newest, "questionable", confidenceOf(standing.filter(({ label }) => label === newest.label)));
  return {
    label: "questionable",
    confidence: rounded(1 - weight.chance),
    basis: newest.basis,
    deciding: newest,
    conflict,
  };
}

/** Overrules all that the newest retraction withdraws, and what is only carried past it. Gives that retraction. */
function applyRetraction(statements: readonly Statement[]): Statement | undefined {
  const at = statements.findLastIndex((one) => denies(one) && one.retracts && !one.original);
  if (at < 0) return undefined;
  const retraction = statements[at];
  const before = statements.slice(0, at).filter((one) => !denies(one));
  if (retraction.confidence < SURE_RETRACTION && distinct(before.filter(affirms)) >= WELL_FOUNDED) return undefined;
  overrule(before, "retracted");
  const wasDiagnosed = before.some(affirms);
  for (const later of statements.slice(at + 1)) {
    const isListed = wasDiagnosed && !denies(later) && STANDING_LISTS.has(later.section ?? "");
    if (later.original?.overruled === "retracted" || isListed) later.overruled = "carried_forward";
  }
  return retraction;
}
