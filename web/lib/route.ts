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
  return { path: (path || "cohort").split("/"), query: new URLSearchParams(query) };
}

export function link(path: string, query: ConstructorParameters<typeof URLSearchParams>[0] = {}): string {
  const search = new URLSearchParams(query).toString();
  return `#/${path}${search && `?${search}`}`;
}

/** The notes that have all of these labels. */
export function notesWith(...labels: [task: string, label: string][]): string {
  return link(
    "notes",
    labels.map(([task, label]) => ["is", `${task}:${label}`]),
  );
}
