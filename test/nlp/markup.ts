// A case is a note in which «words|answer» marks what the reader must make of those words.
import { expect, test } from "vitest";
import { builtInKnowledge } from "#built-in";
import { NoteReader } from "../../src/phenotype/reader.js";

const MARK = /«([^|»]+)\|[^»]*»/g;
const reader = new NoteReader(builtInKnowledge);

/** One test for each case. `answer` is given the page, the first token of the marked words, and the mention there if there is one. */
export function testMarked(answer, cases) {
  test.each(cases)("%j", (marked) => {
    expect(marked).toMatch(MARK);
    const plain = (text) => text.replace(MARK, "$1");
    const { mentions } = reader.read({ text: plain(marked) });
    const { page } = reader;
    const answered = marked.replace(MARK, (_, words, at) => {
      const token = page.tokens.start.subarray(0, page.tokens.count).indexOf(plain(marked.slice(0, at)).length);
      const mention = mentions.find(({ from }) => from === token);
      return `«${words}|${answer({ page, token, mention })}»`;
    });
    expect(answered).toBe(marked);
  });
}

/** What a mention says of the patient, or why it says nothing. */
export const saying = ({ mention }) => mention?.aside ?? mention?.says;
