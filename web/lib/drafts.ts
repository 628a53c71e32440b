import type { PhenotypeFile } from "../../src/apps/review/types.js";

export interface Draft extends PhenotypeFile {
  /** The text that was offered when editing began. */
  base: string;
}

const keyOf = (project: string) => `draft of ${project}`;

/** A draft is kept for as long as its tab, so that neither another page nor a reload loses it. */
export function keptDraft(project: string): Draft | undefined {
  return JSON.parse(sessionStorage.getItem(keyOf(project)) ?? "null") ?? undefined;
}

export function keepDraft(project: string, draft: Draft | undefined): void {
  try {
    sessionStorage.setItem(keyOf(project), JSON.stringify(draft ?? null));
  } catch {
    // Too long for the browser's storage. An earlier state of it must not come back in its place.
    sessionStorage.removeItem(keyOf(project));
  }
}

export function hasUnsavedDraft(project: string): boolean {
  const draft = keptDraft(project);
  return draft !== undefined && draft.text !== draft.base;
}
