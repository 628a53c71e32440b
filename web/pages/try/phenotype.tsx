import { useState } from "preact/hooks";
import type { PhenotypeFile, PhenotypeSource, Problem } from "../../../src/apps/review/types.js";
import { api, downloadLink, useAction } from "../../lib/api.js";
import { useSession } from "../../lib/session.js";
import { Empty, Failure } from "../../parts/states.js";
import { Editor } from "./editor.js";
import { PreviewCard } from "./preview.js";

interface Props {
  sources: PhenotypeSource[];
  draft?: PhenotypeFile;
  isEdited: boolean;
  problems: Problem[];
  onEdit(draft: PhenotypeFile | undefined): void;
  onSaved(): void;
}

/** A new file has no name until it is saved, when it takes that of its first phenotype. */
const NEW: PhenotypeFile = {
  name: "",
  text: "copd:\n  title: COPD\n  terms: [COPD, emphysema, chronic obstructive pulmonary disease]\n",
};

export function PhenotypePanel({ sources, draft, isEdited, problems, onEdit, onSaved }: Props) {
  const { project, refresh } = useSession();
  const action = useAction();
  const [preview, setPreview] = useState<{ id: number; draft: PhenotypeFile }>();
  const [savedText, setSavedText] = useState<string>();
  const source = sources.find(({ name }) => name === draft?.name);
  const isBusy = action.busy || project.classifying !== undefined;
  const canSend = isEdited && problems.length === 0 && !isBusy;

  const open = (file: PhenotypeFile | undefined) => {
    const isAtRisk = isEdited && draft?.text !== NEW.text;
    onEdit(isAtRisk && !confirm("Discard the changes that you have not saved?") ? draft : file);
  };
  const save = (file: { name: string; text: string | null }) =>
    action.run(async () => {
      const { name } = await api<{ name: string }>("phenotypes", file);
      onEdit(file.text === null ? undefined : { name, text: file.text });
      setSavedText(file.text ?? undefined);
      setPreview(undefined);
      onSaved();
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
            <Editor draft={draft} problems={problems} onEdit={(text) => onEdit({ name: draft.name, text })} />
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
              <button type="button" disabled={!canSend} onClick={() => save(draft)}>
                Save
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
      {action.error && <Failure message={action.error} />}
      {preview && preview.draft.name === draft?.name && (
        <PreviewCard key={preview.id} id={preview.id} isStale={preview.draft.text !== draft.text} />
      )}
    </div>
  );
}
