import type { z } from "zod";
import { expectation } from "../../core/expectation.js";

/** A refusal, with a message that is meant for the client and holds no note text. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

/** The value in the schema's shape, or a 400 that names the first place where it differs. */
export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value, { error: expectation });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new HttpError(400, `${path.join(".") || "body"}: ${message}`);
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new HttpError(404, `There is no such ${what}.`);
  return value;
}
