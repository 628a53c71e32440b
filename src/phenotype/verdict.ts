/** The answer to one task. */
export interface Verdict {
  label: string;
  /** Undefined when nothing was found. */
  basis?: string;
  /** What kind of evidence gave the label, and what stood against it: the key to its confidence. */
  situation: string;
}
