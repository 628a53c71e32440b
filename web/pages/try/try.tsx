import { useState } from "preact/hooks";
import type { PhenotypeSource, Trial } from "../../../src/apps/review/types.js";
import type { Span } from "../../../src/core/result.js";
import { useLoad } from "../../lib/api.js";
import { type Draft, keepDraft, keptDraft } from "../../lib/drafts.js";
import { SessionContext, useSession } from "../../lib/session.js";
import { Legend, NoteText } from "../../parts/note-text.js";
import { Reasons } from "../../parts/reasons.js";
import { Empty, Failure, Loaded } from "../../parts/states.js";
import { PhenotypePanel } from "./phenotype.js";

const TYPING_PAUSE_MS = 120;

const EXAMPLE = `HISTORY: 64-year-old man with COPD, seen for cough. Possible sleep apnea. No history of diabetes.
MEDICATIONS: allopurinol 300 mg daily.
FAMILY HISTORY: Mother had hypertension.
SOCIAL HISTORY: Quit smoking in 2019, 30 pack-years.`;

/** The note outlives the page, but in memory only, since it may be a real one. */
let remembered = { text: "", date: "" };

export function TryPage() {
  const session = useSession();
  const [work, setWork] = useState(remembered);
  const [focus, setFocus] = useState<Span>();
  const set = (change: Partial<typeof work>) => {
    remembered = { ...remembered, ...change };
    setWork(remembered);
  };
  const sources = useLoad<PhenotypeSource[]>("phenotypes");
  const [draft, setDraft] = useState(() => keptDraft(session.project.name));
  const edit = (next: Draft | undefined) => {
    keepDraft(session.project.name, next);
    setDraft(next);
  };
  const trial = useLoad<Trial>(
    "try",
    { text: work.text, date: work.date || undefined, draft: draft && { name: draft.name, text: draft.text } },
    TYPING_PAUSE_MS,
  );

  // The draft may add tasks, or give them other titles.
  const { tasks, facts } = trial.data ?? session.project;

  return (
    <SessionContext.Provider value={{ ...session, project: { ...session.project, tasks, facts } }}>
      <div class="try">
        <div class="stack">
          <section class="card">
            <header>
              <h1>Try a note</h1>
              <label class="inline">
                Note date
                <input
                  type="date"
                  max="9999-12-31"
                  value={work.date}
                  onInput={(e) => set({ date: e.currentTarget.value })}
                />
              </label>
            </header>
            <textarea
              class="paste"
              aria-label="Note"
              placeholder="Paste or type a note. It is not stored."
              spellcheck={false}
              value={work.text}
              onInput={({ currentTarget }) => set({ text: currentTarget.value })}
            />
          </section>
          <section class="card" aria-label="Result">
            <header>
              <h2>Result</h2>
              <Legend />
            </header>
            {trial.error && <Failure message={trial.error} retry={trial.reload} />}
            {work.text.trim() === "" && (
              <Empty title="The labels appear as you type">
                <button type="button" onClick={() => set({ text: EXAMPLE })}>
                  Use an example
                </button>
              </Empty>
            )}
            {work.text.trim() !== "" && trial.data?.text && (
              <>
                {trial.data.problems.length > 0 && (
                  <p class="notice">The phenotype has errors, so this result is from the saved ones.</p>
                )}
                <NoteText text={trial.data.text} evidence={trial.data.result.evidence} focus={focus} />
                <Reasons result={trial.data.result} onPick={setFocus} />
              </>
            )}
          </section>
        </div>
        <Loaded load={sources}>
          {(files) => (
            <PhenotypePanel
              sources={files}
              isCurrent={!sources.loading}
              draft={draft}
              problems={trial.data?.problems ?? []}
              warnings={trial.data?.warnings ?? []}
              isChecked={!trial.loading}
              onEdit={edit}
              onSent={() => {
                sources.reload();
                trial.reload();
              }}
            />
          )}
        </Loaded>
      </div>
    </SessionContext.Provider>
  );
}
