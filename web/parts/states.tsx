import type { ComponentChildren } from "preact";
import { whole } from "../../src/evaluate/format.js";
import type { Load } from "../lib/api.js";

/** Shows a load's answer, or that it is on its way, or why it failed. */
export function Loaded<T>({ load, children }: { load: Load<T>; children: (data: T) => ComponentChildren }) {
  if (load.error) return <Failure message={load.error} retry={load.reload} />;
  if (load.data === undefined) return <Loading />;
  return <>{children(load.data)}</>;
}

export function Loading() {
  return (
    <p class="loading" role="status">
      Loading…
    </p>
  );
}

export function Failure({ message, retry }: { message: string; retry?: () => void }) {
  return (
    <div class="failure" role="alert">
      <span>{message}</span>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <div>{children}</div>
    </div>
  );
}

export function NoNotes() {
  return (
    <Empty title="This project has no notes yet">
      <a href="#/data">Add your notes</a>, or <a href="#/try">paste one to try it</a>.
    </Empty>
  );
}

/** Without a `total`, it shows only that the work goes on. */
export function Meter({ label, done, total }: { label: string; done: number; total?: number }) {
  return (
    <label class="meter">
      <span>{label}</span>
      <progress key={total === undefined} {...(total !== undefined && { value: done, max: Math.max(total, 1) })} />
      <span class="muted">{total === undefined ? done > 0 && whole(done) : `${whole(done)} of ${whole(total)}`}</span>
    </label>
  );
}
