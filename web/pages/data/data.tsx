import { useState } from "preact/hooks";
import type { DataPage as Page } from "../../../src/apps/review/types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { api, downloadLink, upload, useAction, useLoad } from "../../lib/api.js";
import { useSession } from "../../lib/session.js";
import { moment } from "../../lib/words.js";
import { Failure, Loaded, Meter } from "../../parts/states.js";
import { DateOrder, FormCard, filesIn, optionsIn, ReadField } from "./fields.js";
import { Settings } from "./settings.js";

const COLUMNS = ["text", "id", "patient", "date", "encounter", "type"];

export function DataPage() {
  const { project } = useSession();
  const load = useLoad<Page>("data");
  return (
    <div class="page">
      <header class="page-head">
        <h1>Data</h1>
        <p class="muted">
          {count(project.notes, "note")} of {count(project.patients + project.unlabelled, "patient")}
        </p>
      </header>
      <Loaded load={load}>
        {(data) => (
          <div class="studies">
            <div class="stack">
              <AddNotes />
              {data.imports.length > 0 && <Imports imports={data.imports} />}
            </div>
            <Settings key={JSON.stringify([project.scope, data.packs])} data={data} />
          </div>
        )}
      </Loaded>
    </div>
  );
}

function AddNotes() {
  const { project, refresh } = useSession();
  const action = useAction();
  const [sent, setSent] = useState({ done: 0, total: 0 });
  const send = (form: HTMLFormElement) =>
    action.run(async () => {
      const [files, options] = [filesIn(form), optionsIn(form)];
      await api("imports", { upload: await upload(files, (done) => setSent({ done, total: files.length })), options });
      refresh();
    });
  return (
    <FormCard title="Add notes" onSubmit={send}>
      <label>
        Files of notes
        <input type="file" name="files" multiple required />
        <small>
          In any format that classify reads; zip a folder. A note with the same patient and id as an earlier one
          replaces it.
        </small>
      </label>
      <details>
        <summary>Columns and encoding, if they are not recognised</summary>
        <div class="fields">
          {COLUMNS.map((name) => (
            <ReadField key={name} name={`${name}Column`} flag={`--${name}-column`} />
          ))}
          <ReadField name="encoding" flag="--encoding" />
          <ReadField name="inputFormat" flag="--input-format" />
          <DateOrder />
        </div>
        <ReadField name="pathPattern" flag="--path-pattern" />
        <label class="option">
          <input type="checkbox" name="options.markup" /> Take RTF or HTML in a note as plain text
        </label>
      </details>
      <button type="submit" class="primary" disabled={action.busy || !!project.classifying}>
        Import
      </button>
      {action.busy && <Meter label="Sending the files" {...sent} />}
      {!action.busy && (action.error ?? project.refusal) && <Failure message={action.error ?? project.refusal ?? ""} />}
    </FormCard>
  );
}

function Imports({ imports }: Pick<Page, "imports">) {
  const { project, refresh } = useSession();
  const action = useAction();
  const remove = (id: number, name: string) =>
    confirm(`Remove ${name}? Its notes are erased, unless another import or a study holds them. Judgments are kept.`) &&
    action.run(() => api(`imports/${id}/remove`, {}).then(refresh));
  return (
    <section class="card" aria-label="Imports">
      <header>
        <h2>Imports</h2>
      </header>
      {action.error && <Failure message={action.error} />}
      <ul class="imports">
        {imports.map(({ id, name, at, added, known, withdrawn, unread, records }, place) => (
          <li key={id}>
            <div>
              <b>{name}</b> <span class="muted">{at && moment(at)}</span>
              <p class="muted">
                {count(added, "note")} added{known > 0 && `, ${whole(known)} already here`}
                {withdrawn > 0 && `, ${whole(withdrawn)} withdrawn`}
              </p>
            </div>
            <button
              type="button"
              aria-label={`Remove ${name}`}
              disabled={action.busy || !!project.classifying}
              onClick={() => remove(id, name)}
            >
              Remove
            </button>
            {unread > 0 && (
              <details class="notice" open={place === 0}>
                <summary>{count(unread, "record")} could not be read</summary>
                <ul>
                  {records.map((record, at) => (
                    <li key={at}>
                      <b>{record.id}</b> {record.error}
                    </li>
                  ))}
                </ul>
                <a href={downloadLink(`imports/${id}/unread.csv`)} download>
                  Download {unread > records.length ? `all ${whole(unread)}` : "the list"}
                </a>
              </details>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
