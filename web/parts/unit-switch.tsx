import { UNITS, type Unit } from "../../src/apps/review/study/types.js";
import { link, without } from "../lib/route.js";
import { useSession } from "../lib/session.js";

/** Patients, unless the address asks for notes or the project has no patient. */
export function useUnit(query: URLSearchParams): Unit {
  const { patients, unlabelled } = useSession().project;
  return patients + unlabelled === 0 || query.get("unit") === "note" ? "note" : "patient";
}

export function UnitSwitch({ path, query }: { path: string; query: URLSearchParams }) {
  const { patients, unlabelled } = useSession().project;
  const current = useUnit(query);
  if (patients + unlabelled === 0) return null;
  return (
    <nav class="switch" aria-label="What is counted">
      {UNITS.toReversed().map((unit) => (
        <a key={unit} href={link(path, [...without(query, "unit"), ["unit", unit]])} aria-current={unit === current}>
          By {unit}
        </a>
      ))}
    </nav>
  );
}
