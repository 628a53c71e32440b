// The pack `charlson`: how well `present` is found, pooled over the conditions that it adds.
import { createClassifier } from "../../dist/index.js";

export function charlsonFigures(notes) {
  const usual = createClassifier().classify("").labels;
  const { classify } = createClassifier({ packs: ["charlson"], evidence: false });
  let [both, found, stated] = [0, 0, 0];
  for (const { text, labels: gold } of notes) {
    for (const [task, label] of Object.entries(classify(text).labels)) {
      if (task in usual || !gold[task]) continue;
      found += Number(label === "present");
      stated += Number(gold[task] === "present");
      both += Number(label === "present" && gold[task] === "present");
    }
  }
  return {
    precision: { part: both, whole: found },
    recall: { part: both, whole: stated },
    F: { part: 2 * both, whole: found + stated },
  };
}
