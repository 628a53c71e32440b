/**
 * The tokenizer's short cut. Nine tokens in ten are an ASCII mark or a short word that was met lately, with one space or none
 * after it. This loop takes runs of those, a whole word at a time. It calls nothing and has no loop over letters, whose end
 * a processor cannot predict. It only repeats what `Tokens` has told it, so the two cannot disagree.
 */

interface TokenArrays {
  count: number;
  word: Int32Array;
  start: Int32Array;
  end: Int32Array;
  kind: Uint8Array;
  gap: Uint8Array;
}

/** Stands for any character outside ASCII. */
const NOT_ASCII = 127;
const BLANK = 32;
/** A word shorter than this is its own key, as three numbers of four letters each. */
const KEY_BYTES = 12;
const LOWER_CASE = 0x20202020;
const SLOT_BITS = 15;
const UNTOLD = -1;

/** The quickest way to copy ASCII. It is no part of the language, so a bare JavaScript engine goes without. */
const encoder = globalThis.TextEncoder && new TextEncoder();

/** Of four ASCII characters in lower case, the bits of those that come before the first that is no letter. */
function leadingLetters(four: number): number {
  // A byte's top bit is set by the first sum from "a" on, and by the second after "z".
  const others = (~(four + 0x1f1f1f1f) | (four + 0x05050505)) & 0x80808080;
  return (((others & (0 - others)) >>> 7) - 1) | 0;
}

export class PlainRun {
  /** The note, one byte for each UTF-16 code unit, and then zeros. */
  private bytes = new Uint8Array(0);
  private view = new DataView(this.bytes.buffer);
  /** Four numbers a slot: the key, and an entry of `id << 2 | kind`. */
  private readonly words = new Int32Array(4 << SLOT_BITS);
  private readonly marks = new Int32Array(NOT_ASCII + 1).fill(UNTOLD);
  /** The slot of the word at which the last run ended, if that was a word it could have taken. */
  private wanted = UNTOLD;

  turnTo(text: string): void {
    const { length } = text;
    if (this.bytes.length <= length + KEY_BYTES) {
      this.bytes = new Uint8Array(Math.max(length + KEY_BYTES + 1, 1 << 16));
      this.view = new DataView(this.bytes.buffer);
    }
    const { bytes } = this;
    if (encoder?.encodeInto(text, bytes.subarray(0, length)).read !== length) {
      for (let i = 0; i < length; i++) bytes[i] = Math.min(text.charCodeAt(i), NOT_ASCII);
    }
    bytes.fill(0, length, length + KEY_BYTES + 1);
  }

  /** Adds tokens from character `from` on, with the gap of 0 or 1 spaces before each. Returns the end of the last. */
  read(from: number, tokens: TokenArrays): number {
    const { bytes, view, words, marks } = this;
    const { word, start, end, kind, gap } = tokens;
    let { count } = tokens;
    let i = from | 0;
    for (;;) {
      // 1 for a space and 0 for anything else, with no branch.
      const spaces = ((bytes[i] ^ BLANK) - 1) >>> 31;
      const first = (i + spaces) | 0;
      const head = view.getInt32(first, true) | LOWER_CASE;
      const inHead = leadingLetters(head);
      let to = (first + 1) | 0;
      let entry: number;
      if (inHead === 0) entry = marks[bytes[first]];
      else {
        const middle = view.getInt32(first + 4, true) | LOWER_CASE;
        const tail = view.getInt32(first + 8, true) | LOWER_CASE;
        const inMiddle = leadingLetters(middle) & (inHead >> 31);
        const inTail = leadingLetters(tail) & (inMiddle >> 31);
        to = (first + KEY_BYTES - ((Math.clz32(inHead) + Math.clz32(inMiddle) + Math.clz32(inTail)) >> 3)) | 0;
        if (inTail < 0 || bytes[to] === NOT_ASCII) break;
        const a = head & inHead;
        const b = middle & inMiddle;
        const c = tail & inTail;
        const slot = (Math.imul(a ^ Math.imul(b + c, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS)) << 2;
        if (((words[slot] ^ a) | (words[slot + 1] ^ b) | (words[slot + 2] ^ c)) !== 0) {
          words[slot] = a;
          words[slot + 1] = b;
          words[slot + 2] = c;
          words[slot + 3] = UNTOLD;
          this.wanted = slot;
        }
        entry = words[slot + 3];
      }
      if (entry === UNTOLD) break;
      word[count] = entry >> 2;
      kind[count] = entry & 3;
      start[count] = first;
      end[count] = to;
      gap[count] = spaces;
      count = (count + 1) | 0;
      i = to;
    }
    tokens.count = count;
    return i;
  }

  /** Tells it the first token after a run, whose first character has this code. */
  learn(code: number, id: number, kind: number, isMark: boolean): void {
    if (this.wanted !== UNTOLD) this.words[this.wanted + 3] = (id << 2) | kind;
    else if (isMark && code < NOT_ASCII) this.marks[code] = (id << 2) | kind;
    this.wanted = UNTOLD;
  }
}
