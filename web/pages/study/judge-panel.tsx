import { useEffect, useRef } from "preact/hooks";
import type { Role } from "../../../src/apps/review/study/types.js";
import type { ItemPage } from "../../../src/apps/review/types.js";
import { useSession, useTasks, useTitles } from "../../lib/session.js";
import { Choices } from "../../parts/choices.js";
import { Label } from "../../parts/labels.js";
import { Failure, Meter } from "../../parts/states.js";
import type { Labelling } from "./labelling.js";

/**
 * For buttons that act at once. The second click of a double-click would land on the next item, which no one has read,
 * and a button that took the focus would be pressed again by the space bar, which is meant to scroll.
 */
export const SINGLE_PRESS = {
  onMouseDown(event: MouseEvent) {
    if ((event.target as Element).closest("button")) event.preventDefault();
  },
  onClickCapture(event: MouseEvent) {
    if (event.detail < 2 || (event.target as Element).closest(".repeats")) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

export function JudgePanel({ labelling, item, as }: { labelling: Labelling; item: ItemPage; as: Role }) {
  const titleOf = useTitles();
  const { reviewer } = useSession();
  const taskOf = useTasks();
  const current = useRef<HTMLElement>(null);
  useEffect(() => current.current?.scrollIntoView({ block: "nearest" }), [labelling.task]);
  return (
    <aside class="card judge" aria-label="Judgment" {...SINGLE_PRESS}>
      <header>
        {as === "review" ? (
          <Meter label="Labelled" done={item.finished} total={item.study.size} />
        ) : (
          <h2>{as === "recheck" ? "Check again" : "Adjudication"}</h2>
        )}
        {item.reviewer.toLowerCase() !== reviewer.toLowerCase() && (
          <p class="caution">
            The name {reviewer} counts as {item.reviewer}.
          </p>
        )}
      </header>
      <div class="scroll">
        {item.tasks.map(({ task, mine, machine, others, adjudicated, gold }) =>
          task === labelling.task ? (
            <section key={task} class="current" ref={current}>
              <h2>{titleOf(task)}</h2>
              <p class="votes">
                {machine && (
                  <span>
                    Machine <Label label={machine} />
                  </span>
                )}
                {gold && (
                  <span>
                    On the notes of the draw <Label label={gold} />
                  </span>
                )}
                {others.map(({ reviewer, label }) => (
                  <span key={reviewer}>
                    {reviewer} <Label label={label} />
                  </span>
                ))}
                {adjudicated && (
                  <span>
                    Adjudicated by {adjudicated.reviewer} <Label label={adjudicated.label} />
                  </span>
                )}
              </p>
              <Choices task={taskOf(task)} chosen={mine} onChoose={labelling.judge} />
            </section>
          ) : (
            <button key={task} type="button" class="other-task" onClick={() => labelling.pickTask(task)}>
              {titleOf(task)} <Label label={mine} />
            </button>
          ),
        )}
      </div>
      <footer>
        <SaveStatus labelling={labelling} />
        <p class="actions">
          <button type="button" onClick={labelling.undo}>
            <kbd>Z</kbd> Undo
          </button>
          <button
            type="button"
            class="repeats"
            disabled={!item.previous}
            onClick={() => labelling.moveItem("previous")}
          >
            <kbd>←</kbd> Back
          </button>
          <button type="button" class="repeats" disabled={!item.next} onClick={() => labelling.moveItem("next")}>
            <kbd>→</kbd> Skip
          </button>
          {item.tasks.length > 1 && (
            <span class="muted">
              <kbd>J</kbd> <kbd>K</kbd> Task
            </span>
          )}
        </p>
      </footer>
    </aside>
  );
}

export function SaveStatus({ labelling: { saving, saved, error } }: { labelling: Labelling }) {
  const titleOf = useTitles();
  const words = () => {
    if (saving) return "Saving…";
    if (!saved) return "Each judgment is saved as you make it.";
    if (typeof saved === "string") return saved === "undone" ? "Undone." : "There is nothing to undo.";
    return `Saved: ${saved.title}, ${titleOf(saved.task)} ${saved.label}.`;
  };
  if (error) return <Failure message={error} />;
  return (
    <p class={saved && !saving ? "saved" : "muted"} role="status">
      {words()}
    </p>
  );
}
