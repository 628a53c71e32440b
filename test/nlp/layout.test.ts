import { describe } from "vitest";
import { saying, testMarked } from "./markup.js";

const FAMILY_TABLE =
  "Problem\tRelation\tAge of Onset\n«Diabetes|other_person»\tFather\t50\n«Gout|other_person»\tBrother";
const FORM = "«Asthma|absent»: No\n«Gout|present»: Yes\n«Diabetes|absent»: No";
const SECTIONS = "FAMILY HISTORY:\n«Diabetes|other_person»\nPAST MEDICAL HISTORY:\n«Gout|present»";

describe("sections", () => {
  testMarked(
    ({ page, token }) => page.sections.at(token)?.type.name ?? "none",
    [
      "«Seen|none» today.\nFAMILY HISTORY:\n«Gout|family_history».\nMEDICATIONS:\n«Aspirin|medications».",
      "Family History\n«Gout|family_history»\n\nSocial History\n«Retired|social_history»",
      "FH: «gout|family_history». SH: «retired|social_history». Allergies: «penicillin|allergies».",
      "FAMILY HISTORY:\nMother: «gout|family_history»\nFather: «asthma|family_history»",
      "She asked about her family history and «gout|none».",
    ],
  );
  testMarked(saying, [SECTIONS, "FAMILY HISTORY:\nCardiac: «CAD|other_person»\nEndocrine: «diabetes|other_person»"]);
});

describe("tables", () => {
  testMarked(saying, [
    FAMILY_TABLE,
    `${FAMILY_TABLE}\n\nASSESSMENT:\n«Asthma|present»`,
    "| Condition | Relative |\n| --- | --- |\n| «Asthma|other_person» | Sister |",
    "Condition\tYes\tNo\n«Asthma|present»\tX\t\n«Gout|absent»\t\tX",
    "Problem\tStatus\n«Asthma|present»\tActive\n«Gout|absent»\tRuled out",
  ]);
});

describe("fields", () => {
  testMarked(saying, [
    FORM,
    "«Asthma|absent»: N   «Gout|present»: Y",
    "«Asthma|absent» ........ no\n«Gout|present» ........ yes",
    "«Diabetes|blank_field»: not assessed",
    "«Diabetes|present»: no complications",
  ]);
});

describe("tick-boxes", () => {
  testMarked(saying, [
    "[x] «Asthma|present» [ ] «Gout|blank_field»",
    "☐ «Asthma|blank_field»\n☒ «Gout|present»",
    "[   ] «Asthma|blank_field»  [ X ] «Gout|present»",
    "«Asthma|present» [x]   «Gout|blank_field» [ ]",
    "«Asthma|absent» ☐ Yes ☒ No\n«Gout|present» ☒ Yes ☐ No",
    "«Asthma|blank_field»: ( ) Yes ( ) No",
    "● «Asthma|present»\n● «Gout|present»",
  ]);
});

describe("questionnaires", () => {
  testMarked(saying, [
    "Have you ever had «asthma|absent»? No\nDo you have «gout|present»? Yes",
    "Have you ever been told that you have «diabetes|absent»?\nNo",
    "Has anyone in your family had «diabetes|other_person»? Yes",
    "Do you have «asthma|blank_field»?",
    "5-9 mild «depression|scoring_key»\n10-14 moderate «depression|scoring_key»",
    "BMI key: 18.5-24.9 normal, 25-29.9 overweight, 30 or more «obese|scoring_key»",
  ]);
});

describe("page furniture", () => {
  testMarked(saying, [
    "She has no history of\nPage 1 of 2\n«gout|absent».",
    "She denies any history of\n\nPage 1 of 3\nName: Doe, Jane   MRN: 0000000\n\n«asthma|absent» or «gout|absent».",
    "FAMILY HISTORY:\n«Asthma|other_person»\nPatient: Doe, Jane  DOB: 01/01/1960  Page 2 of 3\n«Gout|other_person»",
    "No fever.\nPage 1 of 2\n«Gout|present».",
  ]);
});

describe.each([
  ["two spaces", "  ", "  "],
  ["one space", " ", " "],
  ["backslash and n", "\\n", "\t"],
  ["Excel's escape", "_x000D_\n", "\t"],
])("an export with %s for a line break", (_, lineBreak, tab) => {
  const flattened = (text) => text.replaceAll("\n", lineBreak).replaceAll("\t", tab);
  testMarked(saying, [FAMILY_TABLE, FORM, SECTIONS].map(flattened));
});
