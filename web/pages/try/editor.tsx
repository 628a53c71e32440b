import type { PhenotypeFile, Problem } from "../../../src/apps/review/types.js";

interface Props {
  draft: PhenotypeFile;
  problems: Problem[];
  warnings: Problem[];
  onEdit(text: string): void;
}

/** A plain text box over a copy of its lines, which carries the line numbers and each error on its own line. */
export function Editor({ draft, problems, warnings, onEdit }: Props) {
  const lines = draft.text.split("\n");
  const remarks = problems.length > 0 ? problems : warnings;
  const here = remarks.filter(({ file }) => file === draft.name);
  return (
    <>
      <div class={problems.length > 0 ? "editor" : "editor warned"}>
        <div>
          <ol aria-hidden="true">
            {lines.map((line, index) => {
              const problem = here.find((problem) => Math.min(problem.line, lines.length) === index + 1);
              return (
                <li key={index} class={problem ? "wrong" : undefined} data-problem={problem?.message}>
                  {line || " "}
                </li>
              );
            })}
          </ol>
          <textarea
            aria-label="Phenotype YAML"
            aria-invalid={problems.length > 0}
            spellcheck={false}
            value={draft.text}
            onInput={({ currentTarget }) => onEdit(currentTarget.value)}
          />
        </div>
      </div>
      {remarks.length > 0 && (
        <ul class={problems.length > 0 ? "problems" : "problems warned"} role="alert">
          {remarks.map(({ file, line, column, message }, index) => (
            <li key={index}>
              <b>
                {file === draft.name ? "Line" : `${file}, line`} {line}, column {column}:
              </b>{" "}
              {message}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
