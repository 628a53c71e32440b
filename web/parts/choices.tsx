import type { Task } from "../../src/core/tasks.js";
import { choicesOf } from "../lib/words.js";

/** A button for each label of a task, with its key and its meaning. */
export function Choices({ task, chosen, onChoose }: { task: Task; chosen?: string; onChoose(key: string): void }) {
  return (
    <>
      {choicesOf(task).map(({ label, key, meaning }) => (
        <button
          key={label}
          type="button"
          class="choice"
          aria-pressed={chosen === label}
          aria-keyshortcuts={key}
          onClick={() => onChoose(key)}
        >
          <kbd>{key.toUpperCase()}</kbd>
          <b class="capital">{label}</b>
          <small>{meaning}</small>
        </button>
      ))}
    </>
  );
}
