import type { StudyPage } from "../../../src/apps/review/types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { api } from "../../lib/api.js";
import { link } from "../../lib/route.js";
import { useSession } from "../../lib/session.js";
import { ActionForm } from "./action-form.js";

/** What anyone who opens the study should know first. */
export function Notices({ page: { study, reopened }, reload }: { page: StudyPage; reload(): void }) {
  const { reviewer } = useSession();
  if (study.deleted) {
    const restore = () => api(`studies/${study.id}/restore`, { reviewer }).then(reload);
    return (
      <div class="notice">
        <ActionForm button="Restore" onSubmit={restore}>
          This study is deleted, and its labels count in no cohort.
        </ActionForm>
      </div>
    );
  }
  return (
    <>
      {study.asked > study.size && (
        <p class="notice">
          You asked for {whole(study.asked)}, but only {count(study.size, study.unit)} could be drawn. The sample holds
          every one.
        </p>
      )}
      {reopened > 0 && (
        <p class="notice">
          Changes to the patients' notes put {count(reopened, "label")} in doubt. The corrected cohort has the machine's
          answer there meanwhile. <a href={link(`studies/${study.id}/recheck`)}>Check again</a>
        </p>
      )}
    </>
  );
}
