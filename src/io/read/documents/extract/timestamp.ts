/** The day of an HL7 or FHIR timestamp, as the clinic's own clock had it. A bare year or month is no day. */
export function dayOf(timestamp: string | undefined): string | undefined {
  const [, year, month, day] = /^\s*(\d{4})-?(\d\d)-?(\d\d)/.exec(timestamp ?? "") ?? [];
  const date = `${year}-${month}-${day}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}
