import { useState } from "preact/hooks";
import type { PhenotypeFile, PhenotypeSource, Problem } from "../../../src/apps/review/types.js";
import { api, downloadLink, useAction } from "../../lib/api.js";
import type { Draft } from "../../lib/drafts.js";
import { useSession } from "../../lib/session.js";
import { Empty, Failure } from "../../parts/states.js";
import { Editor } from "./editor.js";
import { PreviewCard } from "./preview.js";

interface Props {
  sources: PhenotypeSource[];
  /** False while `sources` are loaded again. */
  isCurrent: boolean;
  draft?: Draft;
  problems: Problem[];
  warnings: Problem[];
  /** The problems and warnings are those of the text as it stands. */
  isChecked: boolean;
  onEdit(draft: Draft | undefined): void;
  /** After a save, whether or not it was taken. */
  onSent(): void;
}

/** A new file has no name until it is saved, when it takes that of its first phenotype. */
const NEW: PhenotypeFile = {
  name: "",
  text: "copd:\n  title: COPD\n  terms: [COPD, emphysema, chronic obstructive pulmonary disease]\n",
};

export function PhenotypePanel({ sources, isCurrent, draft, problems, warnings, isChecked, onEdit, onSent }: Props) {
  const { project, refresh } = useSession();
  const action = useAction();
  const [preview, setPreview] = useState<{ id: number; draft: PhenotypeFile }>();
  const [savedText, setSavedText] = useState<string>();
  const source = sources.find(({ name }) => name === draft?.name);
  const isBusy = action.busy || project.classifying !== undefined;
  const isEdited = draft !== undefined && (draft.text !== draft.base || !source);
  const theirs = source?.text ?? "";
  const isOvertaken = isCurrent && !!draft?.name && theirs !== draft.base;
  const canSend = isEdited && isChecked && problems.length === 0 && !isBusy;

  const open = (file: PhenotypeFile | undefined) => {
    const isAtRisk = isEdited && draft?.text !== NEW.text;
    onEdit(
      isAtRisk && !confirm("Discard the changes that you have not saved?")
        ? draft
        : file && { name: file.name, text: file.text, base: file.text },
    );
  };
  const save = (file: { name: string; text: string | null }) =>
    action.run(async () => {
      const { name } = await api<{ name: string }>("phenotypes", { ...file, base: draft?.base }).finally(onSent);
      onEdit(file.text === null ? undefined : { name, text: file.text, base: file.text });
      setSavedText(file.text ?? undefined);
      setPreview(undefined);
      refresh();
    });
  const options = (saved: boolean) =>
    sources
      .filter((file) => file.saved === saved)
      .map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ));

  return (
    <div class="stack">
      <section class="card">
        <header>
          <h2>Phenotype</h2>
          <select
            aria-label="Phenotype to edit"
            value={source?.name ?? ""}
            onChange={({ currentTarget }) => open(sources.find(({ name }) => name === currentTarget.value))}
          >
            <option value="">{draft && !source ? "New phenotype" : "Choose one to edit…"}</option>
            {sources.some(({ saved }) => saved) && <optgroup label="Saved in this project">{options(true)}</optgroup>}
            <optgroup label="Built in">{options(false)}</optgroup>
          </select>
          <button type="button" onClick={() => open(NEW)}>
            New
          </button>
        </header>
        {!draft && (
          <Empty title="Fit the rules to your notes">
            Add a term that your site uses, or a phenotype of your own. You see what would change before you save.
          </Empty>
        )}
        {draft && (
          <>
            <Editor
              draft={draft}
              problems={problems}
              warnings={warnings}
              onEdit={(text) => onEdit({ ...draft, text })}
            />
            {isOvertaken && (
              <div class="notice" role="alert">
                <p>
                  {draft.name} has been {source ? "changed" : "removed"} elsewhere since you opened it.
                </p>
                {source && (
                  <details>
                    <summary>The version that is saved</summary>
                    <pre>{theirs}</pre>
                  </details>
                )}
                <p class="actions">
                  <button type="button" onClick={() => open(source)}>
                    Take the saved version
                  </button>
                  <button type="button" onClick={() => onEdit({ ...draft, base: theirs })}>
                    Keep mine, to save over it
                  </button>
                </p>
              </div>
            )}
            <footer class="actions">
              <button
                type="button"
                class={preview?.draft.text === draft.text ? undefined : "primary"}
                disabled={!canSend}
                onClick={() =>
                  action.run(async () => setPreview({ ...(await api<{ id: number }>("previews", draft)), draft }))
                }
              >
                Preview the changes
              </button>
              <button type="button" disabled={!canSend || isOvertaken} onClick={() => save(draft)}>
                {warnings.length > 0 && isEdited ? "Save anyway" : "Save"}
              </button>
              {source?.saved && (
                <>
                  <a class="button" href={downloadLink(`phenotypes/${encodeURIComponent(source.name)}`)} download>
                    Download
                  </a>
                  <button
                    type="button"
                    disabled={isBusy}
                    onClick={() =>
                      confirm(`Take ${source.name} out of this project? Judgments are kept.`) &&
                      save({ name: source.name, text: null })
                    }
                  >
                    {source.builtIn ? "Restore the built-in" : "Remove"}
                  </button>
                </>
              )}
              <span class={savedText === draft.text ? "saved" : "muted"} role="status">
                {savedText === draft.text ? "Saved." : isEdited && "Not saved"}
              </span>
            </footer>
          </>
        )}
      </section>
      {action.error && !isOvertaken && <Failure message={action.error} />}
      {preview && preview.draft.name === draft?.name && (
        <PreviewCard key={preview.id} id={preview.id} isStale={preview.draft.text !== draft.text} />
      )}
    </div>
  );
}
