import { useState } from "preact/hooks";
import type { DataPage } from "../../../src/apps/review/types.js";
import { count } from "../../../src/evaluate/format.js";
import { api, upload, useAction } from "../../lib/api.js";
import { useSession } from "../../lib/session.js";
import { Failure } from "../../parts/states.js";
import { DateOrder, FormCard, filesIn, optionsIn, ReadField } from "./fields.js";

const DAYS = {
  all: ["All of them", "Labels as of the patient's last note."],
  index: ["Up to each patient's index date", "For a baseline variable. From a table of patient and date."],
  asOf: ["Up to one day for everyone", ""],
};

export function Settings({ data: { packs, offered } }: { data: DataPage }) {
  const { project, refresh } = useSession();
  const { scope } = project;
  const [day, setDay] = useState(scope.indexDates ? "index" : scope.asOf ? "asOf" : "all");
  const action = useAction();
  const apply = (form: HTMLFormElement) =>
    action.run(async () => {
      const fields = new FormData(form);
      const text = (name: string) => String(fields.get(name) ?? "").trim() || undefined;
      const number = (name: string) => (text(name) ? Number(text(name)) : undefined);
      const files = filesIn(form);
      await api("settings", {
        packs: fields.getAll("pack"),
        options: optionsIn(form),
        indexDates: day !== "index" ? undefined : files.length > 0 ? await upload(files) : "keep",
        asOf: text("asOf"),
        lookback: number("lookback"),
        minNotes: number("minNotes"),
        noteTypes: text("noteTypes")
          ?.split(",")
          .filter((type) => type.trim()),
      });
      refresh();
    });
  return (
    <FormCard title="Index dates and packs" onSubmit={apply}>
      <fieldset>
        <legend>Which of a patient's notes count</legend>
        {Object.entries(DAYS).map(([value, [name, about]]) => (
          <label key={value} class="option">
            <input type="radio" name="day" checked={day === value} onChange={() => setDay(value)} />
            <b>{name}</b>
            <small>{about}</small>
          </label>
        ))}
      </fieldset>
      {day === "index" && (
        <label>
          File of index dates
          <input type="file" name="files" required={!scope.indexDates} />
          {scope.indexDates && (
            <small>The project has dates for {count(scope.indexDates, "patient")}. A file replaces them.</small>
          )}
        </label>
      )}
      {day !== "all" && (
        <div class="fields">
          <label>
            Look-back, in days
            <input type="number" name="lookback" min={0} placeholder="No limit" defaultValue={scope.lookback} />
          </label>
          {day === "asOf" ? (
            <label>
              Last day
              <input type="date" name="asOf" max="9999-12-31" required defaultValue={scope.asOf} />
            </label>
          ) : (
            <>
              <ReadField name="patientColumn" flag="--patient-column" />
              <DateOrder />
            </>
          )}
        </div>
      )}
      <div class="fields">
        <label class="twice">
          Note types, with commas
          <input name="noteTypes" placeholder="Any" defaultValue={scope.noteTypes?.join(", ")} />
        </label>
        <label title="In place of weighing the chart: how many notes must say present">
          Notes for present
          <input type="number" name="minNotes" min={1} placeholder="Weighed" defaultValue={scope.minNotes} />
        </label>
      </div>
      <fieldset>
        <legend>Packs of further tasks</legend>
        {offered.map((pack) => (
          <label key={pack} class="option">
            <input type="checkbox" name="pack" value={pack} defaultChecked={packs.includes(pack)} />
            <b>{pack}</b>
          </label>
        ))}
        <small>Birth dates and ages are read only from files that are added while a pack needs them.</small>
      </fieldset>
      <button type="submit" class="primary" disabled={action.busy || !!project.classifying}>
        Apply
      </button>
      {action.error && <Failure message={action.error} />}
    </FormCard>
  );
}
