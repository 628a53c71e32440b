// HL7 v2 messages for tests of what one message does to another.

/** A segment from its fields by number. */
export const segment = (name, fields) =>
  Object.assign(Array(Math.max(...Object.keys(fields).map(Number)) + 1).fill(""), fields, { 0: name }).join("|");

export const obx = (text, status = "F") => segment("OBX", { 2: "TX", 5: text, 11: status });

const message = (type, { time = "202403011200", pid = { 3: "p1^^^H^MR" }, control = "M1" }, segments) =>
  [`MSH|^~\\&|A|B|||${time}||${type}|${control}|P|2.5`, segment("PID", pid), ...segments, ""].join("\r");

export function mdm(event, id, text = undefined, { parent = "", txa = {}, status = "F", ...more } = {}) {
  const header = segment("TXA", { 4: "20240301", 12: id, 13: parent, ...txa });
  return message(`MDM^${event}`, more, [header, ...(text ? [obx(text, status)] : [])]);
}

export const order = (number, status = "F") => segment("OBR", { 3: number, 4: "X^Report", 25: status });

export const oru = (segments, more = {}) => message("ORU^R01", more, segments);
