// Public sample files, written by other people's software.
import { describe, expect, test } from "vitest";
import { readNotes } from "../../src/io/read/notes.js";
import { sharedMissing, sharedPath } from "../helpers/shared.js";

const ONLY_URL = /only a url/;

/** For each file: how many notes it gives, words from their text, and the reason for each unread record. */
const SAMPLES = {
  "ccda/CDA_Embedded_Text_Plain_Surgical_Consult.xml": [1, "\nCC: Chronic cervical pain"],
  "ccda/CDA_with_Embedded_PDF.xml": [1, "Autopsy\nI want"],
  "ccda/Discharge_Summary.xml": [1, "FAMILY HISTORY:\nFather (deceased)\nDiagnosis\tAge At Onset\n"],
  "ccda/History_and_Physical.xml": [1, "\nTobacco smoking status\tFormer"],
  "ccda/Unstructured_Document_reference.xml": [0, "", /only a reference/],
  "ccda/fragments/Current_Smoking_Status.xml": [1, "Current every day smoker"],
  "ccda/fragments/Former_Smoking_Status.xml": [1, "Smoking Status:\n- Former Smoker"],
  "ccda/fragments/Never_Smoking_Status.xml": [1, "Never smoked"],
  "ccda/fragments/RTF_Note.xml": [1, "Patient’s vital signs"],
  "ccda/fragments/Unknown_Smoking_Status.xml": [1, "Unknown if ever smoked"],
  "docx/single-paragraph.docx": [1, "imported air"],
  "docx/tables.docx": [1, "Top left\tTop right\nBottom left"],
  // Its one PDF stops after 330 bytes.
  "fhir/Bundle_uscore_patient_85.json": [44, "Chief Complaint", /cut short/],
  "fhir/DiagnosticReport-cardiology-report.json": [0, "", ONLY_URL],
  "fhir/DiagnosticReport.ndjson": [2, "for fever"],
  "fhir/DocumentReference.ndjson": [26, "Social History"],
  "fhir/bundle-docref-example2.json": [0, "", ONLY_URL, ONLY_URL, ONLY_URL],
  "fhir/documentreference-discharge-summary.json": [1, "regular diet"],
  "hl7v2/MDM-T02-02.hl7": [1, "communication\nColumnist"],
  "hl7v2/MDM-T02-03.hl7": [1, "\nStopsign\n"],
  "hl7v2/ORU-R01-01.hl7": [1, "O157:H7 & other"],
  "hl7v2/ORU-multiline-short-mixed.hl7": [1, "Department\nED Encounter"],
  "hl7v2/ORU-multiline-short.hl7": [1, "Department\nED Encounter"],
  "pdf/ccda_embedded_2.pdf": [1, "Autopsy\nI want"],
  "rtf/GenSurg_UmbilicalHernia_1.rtf": [1, "documenting:\nSetting"],
  "rtf/ccda_riched20_note.rtf": [1, "Note: Patient’s"],
  // Plain text in Mac OS Roman.
  "rtf/plain_text_named_rtf_VascSurg_PVD_1.rtf": [0, "", /--encoding/],
};

async function read(name, options) {
  const records = [];
  for await (const record of readNotes([sharedPath(`formats/${name}`)], options)) records.push(record);
  return records;
}

describe.skipIf(sharedMissing())("public samples", () => {
  test.each(Object.entries(SAMPLES))("%s", async (name, [count, words, ...reasons]) => {
    const records = await read(name);
    const texts = records.flatMap(({ text }) => text ?? []);
    expect(texts).toHaveLength(count);
    expect(texts.join("\n")).toContain(words);
    expect(records.flatMap(({ error }) => error ?? [])).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
  });

  test("the text file named .rtf reads with its encoding", async () => {
    const [{ text }] = await read("rtf/plain_text_named_rtf_VascSurg_PVD_1.rtf", { encoding: "macintosh" });
    expect(text).toContain("RLE – TP");
  });
});
