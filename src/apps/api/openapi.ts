import { z } from "zod";
import { VERSION } from "../../io/version.js";
import { components, FhirResource, Health, NoteList, Refusal, ResultList } from "./schemas.js";
import type { ApiOptions } from "./types.js";

const uri = (id = "") => `#/components/schemas/${id}`;
const reference = (schema: z.ZodType) => ({ $ref: uri(components.get(schema)?.id) });
const json = (description: string, schema: z.ZodType) => ({
  description,
  content: { "application/json": { schema: reference(schema) } },
});

export function openApiDocument({ limits, token }: Pick<ApiOptions, "limits" | "token">): object {
  // As input, an object allows other fields: a client made from this document survives a release that adds one.
  const { schemas } = z.toJSONSchema(components, { uri, io: "input" });
  const guards = {
    ...(token !== undefined && { 401: json("The token is missing or wrong.", Refusal) }),
    403: json("The Host or Origin is foreign.", Refusal),
  };
  return {
    openapi: "3.1.0",
    info: {
      title: "chartsift",
      version: VERSION,
      description: "Smoking status and diseases from clinical notes, with the evidence for each label.",
    },
    security: token === undefined ? [] : [{ token: [] }],
    paths: {
      "/v1/classify": {
        post: {
          operationId: "classify",
          summary: "Label notes",
          requestBody: {
            required: true,
            content: {
              "application/json": { schema: { anyOf: [reference(NoteList), reference(FhirResource)] } },
              "application/fhir+json": { schema: reference(FhirResource) },
            },
          },
          responses: {
            200: json("The results.", ResultList),
            400: json("The body is not JSON, or has another shape.", Refusal),
            ...guards,
            413: json(`The body is over ${limits.bodyBytes} bytes, or has over ${limits.notes} notes.`, Refusal),
            503: json(`${limits.waiting} requests are in hand already. Try again after Retry-After.`, Refusal),
          },
        },
      },
      "/v1/health": {
        get: {
          operationId: "health",
          summary: "Check that the server is up",
          responses: { 200: json("It is.", Health), ...guards },
        },
      },
    },
    components: {
      schemas: Object.fromEntries(Object.entries(schemas).map(([id, { $schema, $id, ...schema }]) => [id, schema])),
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}
