/** What a mention says of the patient, in the order of the model's outputs. */
export const MENTION_CLASSES = ["present", "absent", "questionable", "unmentioned"] as const;
export const HABIT_CLASSES = ["current", "past", "ever", "never", "unknown"] as const;

/** A logistic regression over hashed features. It holds numbers only, from which no text can be read. */
export interface StoredWeights {
  /** A feature's hash, shifted right by this much, is its row. */
  shift: number;
  /** What one step of a stored weight is worth. */
  scale: number;
  /** Base64 of one signed byte for each row and class. */
  weights: string;
}

/** `knowledge/learned/second-reader.json`, which `npm run train:reader` writes. */
export interface SecondReaderModel {
  mention: StoredWeights;
  habit: StoredWeights;
  /** Base64 of one bit for each hash of a word that is common in the training text. */
  seen: string;
}

function bytesOf(base64: string): Int8Array {
  const binary = atob(base64);
  const bytes = new Int8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export class Classifier {
  private weights: Int8Array | undefined;

  constructor(
    private readonly stored: StoredWeights,
    private readonly classes: number,
  ) {}

  /** The chance of each class. Sums are of whole numbers, so they are the same on every machine. */
  predict(features: Int32Array): number[] {
    this.weights ??= bytesOf(this.stored.weights);
    const { weights, classes } = this;
    const { shift, scale } = this.stored;
    const sums: number[] = [];
    let top = Number.NEGATIVE_INFINITY;
    for (let c = 0; c < classes; c++) {
      let sum = 0;
      for (let n = 0; n < features.length; n++) sum += weights[(features[n] >>> shift) * classes + c];
      sums.push(sum);
      top = Math.max(top, sum);
    }
    let total = 0;
    for (let c = 0; c < classes; c++) {
      sums[c] = Math.exp((sums[c] - top) * scale);
      total += sums[c];
    }
    for (let c = 0; c < classes; c++) sums[c] /= total;
    return sums;
  }
}

export const SEEN_SHIFT = 14;

export class SeenWords {
  private bits: Int8Array | undefined;

  constructor(private readonly stored: string) {}

  has(hash: number): boolean {
    this.bits ??= bytesOf(this.stored);
    const bit = hash >>> SEEN_SHIFT;
    return ((this.bits[bit >> 3] >> (bit & 7)) & 1) === 1;
  }
}
