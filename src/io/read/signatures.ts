/** Tells a format from the first characters of a file. Loaded at start-up, so it imports nothing. */

/** The name of an XML file's first element, in lower case and without its prefix. */
function rootElement(head: string): string | undefined {
  if (!/^\s*</.test(head)) return undefined;
  return /<(?:[\w.-]+:)?([A-Za-z][\w.-]*)[\s/>]/.exec(head.replace(/<!--[\s\S]*?(?:-->|$)/g, ""))?.[1].toLowerCase();
}

export const looksLikeRtf = (head: string) => /^\s*\{\\rtf/.test(head);
export const looksLikePdf = (head: string) => /^\s*%PDF-/.test(head);
export const looksLikeHtml = (head: string) => /^\s*<!doctype html/i.test(head) || rootElement(head) === "html";
export const looksLikeCda = (head: string) => rootElement(head) === "clinicaldocument";
export const looksLikeI2b2 = (head: string) =>
  rootElement(head) !== undefined && /<(?:record|doc)\s+id\s*=/i.test(head);
export const looksLikeParquet = (head: string) => head.startsWith("PAR1\x15");
export const looksLikeZip = (head: string) => head.startsWith("PK\x03\x04");
/** A message may come in its network frame, which starts with a vertical tab: white space to `\s`. */
export const looksLikeHl7 = (head: string) => /^\s*(?:MSH|FHS|BHS)([^\w\s])[^\w\s]{2,5}\1/.test(head);

export function looksLikeFhir(head: string): boolean {
  // The first line may be the broken one.
  if (!/^\s*[[{]/.test(head)) return /^\{"resourceType": ?"[A-Z]/m.test(head);
  try {
    const first = JSON.parse(head.trimStart().split("\n", 1)[0]);
    // A resource's `text` is an object. A string there makes it a note, whatever else it says of its origin.
    const { resourceType, text } = Array.isArray(first) ? first[0] : first;
    return typeof resourceType === "string" && typeof text !== "string";
  } catch {
    // The first value is long or spread over lines. Some servers write `resourceType` last, so other keys count too.
    const isNote = /^[\s[]*\{[^{}[]*"text"\s*:\s*"/.test(head);
    return !isNote && /"resourceType"\s*:\s*"[A-Z]|"attachment"\s*:\s*\{|"presentedForm"\s*:\s*\[|"fullUrl"/.test(head);
  }
}
