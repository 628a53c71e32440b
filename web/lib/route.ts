import { useEffect, useState } from "preact/hooks";

export interface Route {
  path: string[];
  query: URLSearchParams;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  return { path: (path || "cohort").split("/").map(decoded), query: new URLSearchParams(query) };
}

/** An address that was typed may hold a stray %. */
function decoded(part: string): string {
  return new URLSearchParams(`part=${part}`).get("part") ?? "";
}

export function link(path: string, query: ConstructorParameters<typeof URLSearchParams>[0] = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${path}${search && `?${search}`}`;
}

export function without(query: URLSearchParams, ...names: string[]): string[][] {
  return [...query].filter(([name]) => !names.includes(name));
}

export function patientPath(title: string): string {
  return `patients/${encodeURIComponent(title)}`;
}

/** The notes or patients that have all of these labels. */
export function listWith(unit: "note" | "patient", ...labels: [task: string, label: string][]): string {
  return link(
    `${unit}s`,
    labels.map(([task, label]) => ["is", `${task}:${label}`]),
  );
}
