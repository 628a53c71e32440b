import type { ListPlace } from "../../../src/apps/review/types.js";
import { whole } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { useKeys } from "../../lib/keys.js";
import { link } from "../../lib/route.js";

/** Steps through the list that the note was opened from, by button or arrow key. */
export function Stepper({ noteKey, query }: { noteKey: number; query: URLSearchParams }) {
  const { data } = useLoad<ListPlace>(`notes/${noteKey}/place?${query}`);
  const open = (key: number | undefined) => {
    if (key !== undefined) location.hash = link(`notes/${key}`, query);
  };
  useKeys({ arrowleft: () => open(data?.previous), arrowright: () => open(data?.next) });
  if (!data?.place) return null;
  return (
    <nav class="stepper" aria-label="Notes in the list">
      <a href={link("notes", [...query, ["page", `${data.page}`]])} title="Back to the list">
        {whole(data.place)} of {whole(data.total)}
      </a>
      <button
        type="button"
        aria-label="Previous note"
        aria-keyshortcuts="ArrowLeft"
        disabled={!data.previous}
        onClick={() => open(data.previous)}
      >
        ←
      </button>
      <button
        type="button"
        aria-label="Next note"
        aria-keyshortcuts="ArrowRight"
        disabled={!data.next}
        onClick={() => open(data.next)}
      >
        →
      </button>
    </nav>
  );
}
