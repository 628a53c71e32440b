/** What `phenotypes check` and the review app's editor both remark on in a file that is valid. */

/** Curly quotes from a word processor, or a wildcard. */
const MEANT_AS_SYNTAX = /^[“‘*]|\*$/;

export function remarkOnTerm(term: string): string | undefined {
  return MEANT_AS_SYNTAX.test(term)
    ? `the term ${term} is plain text, so a note must have its quotes or * too`
    : undefined;
}
