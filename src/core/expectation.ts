import type * as z from "zod";

const KINDS: Record<string, string | undefined> = {
  array: "a list, as in [one, two]",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "keys with values, as in `key: value`",
  record: "keys with values, as in `key: value`",
  string: "text",
};

const UNITS: Record<string, string | undefined> = { string: "character", array: "item" };

/** What a value should have been, in plain words. As a parse's `error`, it stands in for the schema library's own. */
export function expectation(issue: z.core.$ZodRawIssue): string {
  const limit = (side: string, bound: number | bigint, origin: string) =>
    `expected ${side} ${bound.toLocaleString("en-US")}${UNITS[origin] ? ` ${UNITS[origin]}${bound === 1 ? "" : "s"}` : ""}`;
  switch (issue.code) {
    case "invalid_type":
      return `expected ${KINDS[issue.expected] ?? "another kind of value"}`;
    case "invalid_value":
      return `expected ${issue.values.length > 1 ? "one of " : ""}${issue.values.join(", ")}`;
    case "too_small":
      return issue.origin === "string" && issue.minimum === 1
        ? "it cannot be empty"
        : limit("at least", issue.minimum, issue.origin);
    case "too_big":
      return limit("at most", issue.maximum, issue.origin);
    default:
      return "format" in issue && issue.format === "date" ? "expected a date, as in 2024-03-01" : "it cannot be read";
  }
}
