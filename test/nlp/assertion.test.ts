import { describe } from "vitest";
import { saying, testMarked } from "./markup.js";

describe("scope", () => {
  testMarked(saying, [
    "No «asthma|absent», «gout|absent» or «diabetes|absent».",
    "No «asthma|absent», but «gout|present» persists.",
    "No «asthma|absent». «Gout|present».",
    "Denies any illness except «gout|present».",
    "No flare of her «asthma|present».",
    "No chest pain due to «GERD|present».",
    "«Gout|absent» was ruled out, and «asthma|present» was confirmed.",
    "«Gout|questionable» cannot be ruled out.",
    "I do not think that she has «asthma|absent».",
    "She does not treat her «diabetes|present».",
    "Possible «gout|questionable»; known «diabetes|present».",
    "«Gout|questionable» versus cellulitis.",
    "Return if «asthma|hypothetical» develops.",
    "Steroids can cause «diabetes|hypothetical».",
  ]);
});

describe("owner", () => {
  testMarked(saying, [
    "Her mother has «gout|other_person», and the patient has «asthma|present».",
    "«Diabetes|other_person» in both parents.",
    "Her husband reports that she has «asthma|present».",
    "Brought in by her son for «gout|present».",
    "She lives with her sister, who has «diabetes|other_person».",
    "Her father died at 60. He had «diabetes|other_person».",
    "Her father died at 60. She has «diabetes|present».",
    "Like her mother, she has «asthma|present».",
    "Family history of «CAD|other_person» and «diabetes|other_person».",
  ]);
});

describe("time", () => {
  testMarked(
    ({ mention }) => (mention.assertion.is("historical") ? "past" : "now"),
    [
      "History of «gout|past». Admitted with «asthma|now».",
      "H/o «gout|past», «asthma|past» and «GERD|past».",
      "PAST MEDICAL HISTORY:\n«Gout|past»\nASSESSMENT:\n«Asthma|now»",
      "A man with a history of «gout|past» presents with «asthma|now».",
      "HISTORY OF PRESENT ILLNESS: «Gout|now».",
    ],
  );
});
