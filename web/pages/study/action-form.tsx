import type { ComponentChildren } from "preact";
import { useAction } from "../../lib/api.js";
import { Failure } from "../../parts/states.js";

interface Props {
  button: string;
  /** Given the values of the named fields. */
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  children?: ComponentChildren;
}

/** A line of fields or words, its button, and why it failed if it did. */
export function ActionForm({ button, onSubmit, children }: Props) {
  const action = useAction();
  return (
    <form
      class="actions action-form"
      onSubmit={(event) => {
        event.preventDefault();
        const fields = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
        action.run(async () => void (await onSubmit(fields)));
      }}
    >
      {children}
      {/* The second click of a double-click would press whichever button has taken this one's place. */}
      <button type="submit" disabled={action.busy} onClick={(event) => event.detail > 1 && event.preventDefault()}>
        {button}
      </button>
      {action.error && <Failure message={action.error} />}
    </form>
  );
}
