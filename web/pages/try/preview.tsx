import { useEffect } from "preact/hooks";
import type { Preview, PreviewState } from "../../../src/apps/review/types.js";
import { count, whole } from "../../../src/evaluate/format.js";
import { useLoad } from "../../lib/api.js";
import { link } from "../../lib/route.js";
import { useTitles } from "../../lib/session.js";
import { noteName } from "../../lib/words.js";
import { ExcerptText, Label } from "../../parts/labels.js";
import { Failure, Loaded, Meter } from "../../parts/states.js";

export function PreviewCard({ id, isStale }: { id: number; isStale: boolean }) {
  const load = useLoad<PreviewState>(`previews/${id}`);
  useEffect(() => {
    if (!load.data || load.data.preview || load.data.failure) return;
    const timer = setTimeout(load.reload, 250);
    return () => clearTimeout(timer);
  }, [load.data]);
  return (
    <section class="card" aria-label="Preview">
      <header>
        <h2>If you save this</h2>
        {isStale && <p class="caution">You have edited it since. Preview again.</p>}
      </header>
      <Loaded load={load}>
        {({ preview, failure, done, total }) => {
          if (failure) return <Failure message={failure} />;
          if (preview) return <Changes preview={preview} total={total} />;
          return (
            <div class="padded">
              <Meter label="Reading the notes" done={done} total={total} />
            </div>
          );
        }}
      </Loaded>
    </section>
  );
}

function Move({ from, to }: { from: string | null; to: string | null }) {
  return (
    <span class="move">
      {from ? <Label label={from} /> : "new"} → {to ? <Label label={to} /> : "removed"}
    </span>
  );
}

function Changes({ preview: { changed, moves, examples, agreement }, total }: { preview: Preview; total: number }) {
  const titleOf = useTitles();
  const gain = agreement.after - agreement.before;
  return (
    <>
      <dl class="stats">
        <div>
          <dt>Notes that would change</dt>
          <dd>
            {whole(changed)} <small>of {whole(total)}</small>
          </dd>
        </div>
        <div>
          <dt>Agreement with the reviewers</dt>
          {agreement.judged === 0 ? (
            <dd>
              <small>Nothing has been labelled yet</small>
            </dd>
          ) : (
            <dd class={gain > 0 ? "saved" : gain < 0 ? "caution" : undefined}>
              {gain > 0 ? "Rises" : gain < 0 ? "Falls" : "No change"}{" "}
              <small>
                {gain === 0 ? "at" : `from ${whole(agreement.before)} to`} {whole(agreement.after)} of{" "}
                {count(agreement.judged, "gold label")}
              </small>
            </dd>
          )}
        </div>
      </dl>
      {changed > 0 && (
        <>
          <table class="rows">
            <tbody>
              {moves.map((move) => (
                <tr key={`${move.task} ${move.from} ${move.to}`}>
                  <th scope="row">{titleOf(move.task)}</th>
                  <td>
                    <Move {...move} />
                  </td>
                  <td class="number">{count(move.notes, "note")}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <h3 class="note-head">
            {examples.length < changed ? `${whole(examples.length)} of the notes` : "The notes"}
          </h3>
          <ul class="changes">
            {examples.map((example) => (
              <li key={example.key}>
                <p>
                  <a href={link(`notes/${example.key}`)} target="_blank" rel="noopener">
                    {noteName(example)}
                  </a>
                  {titleOf(example.task)} <Move {...example} />
                  {example.gold && (
                    <span>
                      Reviewers say <Label label={example.gold} />
                    </span>
                  )}
                </p>
                <ExcerptText excerpt={example.excerpt} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
