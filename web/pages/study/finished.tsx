import type { Role } from "../../../src/apps/review/study/types.js";
import { count } from "../../../src/evaluate/format.js";
import { link } from "../../lib/route.js";
import { Empty } from "../../parts/states.js";
import { SaveStatus, SINGLE_PRESS } from "./judge-panel.js";
import type { Labelling } from "./labelling.js";

const DONE: Record<Role, string> = {
  review: "You have labelled the whole sample",
  adjudication: "No disagreement is waiting for you",
  recheck: "Nothing is left to check again",
};

/** The end of one person's queue. */
export function Finished({ id, as, labelling }: { id: string; as: Role; labelling: Labelling }) {
  const { hidden } = labelling;
  return (
    <div {...SINGLE_PRESS}>
      <Empty title={hidden > 0 ? `${count(hidden, "open disagreement")}, hidden from you` : DONE[as]}>
        {hidden > 0 && (
          <p>
            You have labelled part of this blind sample, so you see others' labels only where you have given your own.{" "}
            <a href={link(`studies/${id}/review`)}>Label the rest</a>,{" "}
            <a href={link(`studies/${id}/manage`)}>withdraw your labels</a> if you meant only to adjudicate, or leave it
            to someone who has labelled nothing.
          </p>
        )}
        <SaveStatus labelling={labelling} />
        <p class="actions">
          <button type="button" onClick={labelling.undo}>
            Undo <kbd>Z</kbd>
          </button>
          <button type="button" onClick={() => labelling.moveItem("previous")}>
            Look back <kbd>←</kbd>
          </button>
          <a class="button primary" href={link(`studies/${id}`)}>
            See the results
          </a>
        </p>
      </Empty>
    </div>
  );
}
