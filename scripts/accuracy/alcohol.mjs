// The pack `alcohol`: the share of right labels, where the gold or the reader says something.
import { createClassifier } from "../../dist/index.js";

export function alcoholFigures(notes) {
  const { classify } = createClassifier({ packs: ["alcohol"], tasks: ["alcohol"], evidence: false });
  const pairs = notes
    .filter(({ labels }) => labels.alcohol)
    .map(({ text, labels }) => [labels.alcohol, classify(text).labels.alcohol])
    .filter((pair) => pair.some((label) => label !== "unknown"));
  return {
    "right, where either says something": {
      part: pairs.filter(([gold, got]) => gold === got).length,
      whole: pairs.length,
    },
  };
}
