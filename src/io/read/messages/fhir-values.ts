/** Values in a FHIR resource, about whose shape nothing is trusted. */

/** The value at a path, taking the first item of any list on the way. */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>((node, key) => {
    const object = Array.isArray(node) ? node[0] : node;
    return typeof object === "object" && object !== null ? (object as Record<string, unknown>)[key] : undefined;
  }, value);
}

export function stringAt(value: unknown, ...path: string[]): string | undefined {
  const found = at(value, ...path);
  return (typeof found === "string" && found !== "") || typeof found === "number" ? String(found) : undefined;
}

export const listOf = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());

/** "Patient/12", its full URL with or without a version, "urn:uuid:12" and "Patient?identifier=mrn|12" are all "12". */
export function idIn(reference: string): string {
  const tail = /[?&]identifier=/.test(reference) ? /[|=]/ : /^urn:(?:uuid|oid):|[/#]/;
  return reference.split("/_history/")[0].split(tail).at(-1) ?? reference;
}
