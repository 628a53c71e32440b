/** The day of an HL7 or FHIR timestamp, as the clinic's own clock had it. A bare year or month is no day. */
export function dayOf(timestamp: string | undefined): string | undefined {
  const [, year, month, day] = /^\s*(\d{4})-?(\d\d)-?(\d\d)/.exec(timestamp ?? "") ?? [];
  if (!year) return undefined;
  const date = `${year}-${month}-${day}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** An HL7 or FHIR timestamp as fourteen digits that sort by time: in UTC, if it states its zone. */
export function instantOf(timestamp: string | undefined): string | undefined {
  const day = dayOf(timestamp);
  if (!day) return undefined;
  const [, hour = "00", minute = "00", second = "00", zoneHours = "+00", zoneMinutes = "00"] =
    /^\s*\d{4}-?\d\d-?\d\dT?(\d\d)?:?(\d\d)?:?(\d\d)?(?:\.\d+)?(?:([+-]\d\d):?(\d\d))?/.exec(timestamp ?? "") ?? [];
  const time = new Date(`${day}T${hour}:${minute}:${second}${zoneHours}:${zoneMinutes}`).toJSON();
  return time?.replace(/\D/g, "").slice(0, 14);
}
