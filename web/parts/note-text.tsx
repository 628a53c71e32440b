import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Mark, piecesOf } from "../../src/apps/explain/marks.js";
import { remarksOn } from "../../src/apps/explain/words.js";
import type { Evidence, Span } from "../../src/core/result.js";
import { useSession, useTitles } from "../lib/session.js";

const NONE: never[] = [];

interface Props {
  text: string;
  evidence?: Evidence[];
  /** The words that were searched for, in order. */
  hits?: Span[];
  /** Outlined and scrolled into view. */
  focus?: Span;
}

/** A note with its evidence highlighted. */
export function NoteText({ text, evidence = NONE, hits = NONE, focus }: Props) {
  const titleOf = useTitles();
  const { project } = useSession();
  const pieces = useMemo(() => piecesOf(text, evidence, project), [text, evidence, project]);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector(".focus")?.scrollIntoView({ block: "nearest" }), [focus]);

  const wordsOf = (start: number, end: number) => {
    const inside = hits.filter((hit) => hit.start < end && hit.end > start);
    const parts = inside.flatMap((hit, at) => [
      text.slice(inside[at - 1]?.end ?? start, Math.max(start, hit.start)),
      <span key={hit.start} class={hit === focus ? "hit focus" : "hit"}>
        {text.slice(Math.max(start, hit.start), Math.min(end, hit.end))}
      </span>,
    ]);
    return [...parts, text.slice(inside.at(-1)?.end ?? start, end)];
  };
  const describe = ({ kind, tag, evidence }: Mark) =>
    kind === "cue" || !evidence ? `Cue: ${tag}` : [titleOf(evidence.task), ...remarksOn(evidence)].join(" · ");

  if (text.trim() === "") return <p class="note-text muted">This note is empty.</p>;
  return (
    <div class="note-text" ref={box}>
      {pieces.map(({ start, end, mark }) => {
        const words = wordsOf(start, end);
        if (!mark) return words;
        if (mark.kind === "heading") return <b key={start}>{words}</b>;
        const focused = focus && start < focus.end && end > focus.start;
        return (
          <mark
            key={start}
            class={`mark ${mark.kind}${focused ? " focus" : ""}`}
            title={describe(mark)}
            data-tag={mark.kind !== "cue" && end === mark.end ? mark.tag : undefined}
          >
            {words}
          </mark>
        );
      })}
    </div>
  );
}

export function Legend() {
  return (
    <p class="legend">
      <mark class="mark affirmed">affirmed</mark>
      <mark class="mark negated">negated</mark>
      <mark class="mark uncertain">uncertain</mark>
      <mark class="mark aside">set aside</mark>
      <mark class="mark fact">value</mark>
      <mark class="mark cue">cue</mark>
    </p>
  );
}
