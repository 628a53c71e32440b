import { useEffect, useRef } from "preact/hooks";
import type { Role } from "../../../src/apps/review/study/types.js";
import { useSession } from "../../lib/session.js";

export function SignIn({ as }: { as: Role }) {
  const { project, refresh, setReviewer } = useSession();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    refresh();
    input.current?.focus();
  }, []);
  return (
    <form
      class="card sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        setReviewer(input.current?.value.trim() ?? "");
      }}
    >
      <header>
        <h1>Who is {as === "adjudication" ? "adjudicating" : "labelling"}?</h1>
      </header>
      <div class="form">
        <label>
          Your name, which is recorded with each judgment
          <input ref={input} required maxLength={60} autocomplete="off" />
        </label>
        <button type="submit" class="primary">
          Begin
        </button>
        {project.reviewers.length > 0 && (
          <p class="actions">
            <span class="muted">Or go on as</span>
            {project.reviewers.map((name) => (
              <button key={name} type="button" onClick={() => setReviewer(name)}>
                {name}
              </button>
            ))}
          </p>
        )}
      </div>
    </form>
  );
}
