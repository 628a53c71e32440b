import type { ListPlace } from "../../src/apps/review/types.js";
import { whole } from "../../src/evaluate/format.js";
import { useLoad } from "../lib/api.js";
import { useKeys } from "../lib/keys.js";
import { link } from "../lib/route.js";

interface Props<Name> {
  unit: "note" | "patient";
  /** The request that gives the place. */
  ask: string;
  pathOf(name: Name): string;
  filters: string[][];
}

/** Steps through the list that a note or patient was opened from, by button or arrow key. */
export function Stepper<Name>({ unit, ask, pathOf, filters }: Props<Name>) {
  const { data } = useLoad<ListPlace<Name>>(ask);
  const open = (name: Name | undefined) => {
    if (name !== undefined) location.hash = link(pathOf(name), filters);
  };
  useKeys({ arrowleft: () => open(data?.previous), arrowright: () => open(data?.next) });
  if (!data?.place) return null;
  const button = (words: string, arrow: string, key: string, to: Name | undefined) => (
    <button
      type="button"
      aria-label={`${words} ${unit}`}
      aria-keyshortcuts={key}
      disabled={!to}
      onClick={() => open(to)}
    >
      {arrow}
    </button>
  );
  return (
    <nav class="stepper" aria-label="Place in the list">
      <a href={link(`${unit}s`, [...filters, ["page", `${data.page}`]])} title="Back to the list">
        {whole(data.place)} of {whole(data.total)}
      </a>
      {button("Previous", "←", "ArrowLeft", data.previous)}
      {button("Next", "→", "ArrowRight", data.next)}
    </nav>
  );
}
