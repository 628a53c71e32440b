/** The answers on a PDF form. They lie over the page, whose own text is only the questions. */
import type { Page } from "./pdf-page.js";
import { boxText } from "./word-field.js";

/** Text and its place, as pdf.js gives it. */
export interface Placed {
  str: string;
  transform: number[];
  width: number;
}

/** What we use of an annotation. */
interface Annotation {
  subtype: string;
  rect: number[];
  hidden?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  pushButton?: boolean;
  fieldValue?: string | string[] | null;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
  contentsObj?: { str: string };
}

/** In points. */
const LINE_HEIGHT = 10;
const SAME_LINE = 6;

/** The page's text with the answers among it. A page that has any is read row by row, since they have no drawing order. */
export async function withAnswers(page: Page, text: Placed[]): Promise<Placed[]> {
  const answers = ((await page.getAnnotations()) as Annotation[]).flatMap((annotation) => {
    const str = annotation.hidden ? "" : answerOf(annotation).replace(/\r\n?/g, "\n").trim();
    const [left, bottom, right, top] = annotation.rect;
    const baseline = top - bottom > 3 * LINE_HEIGHT ? top - LINE_HEIGHT : (top + bottom) / 2 - LINE_HEIGHT / 3;
    return str ? { str, transform: [LINE_HEIGHT, 0, 0, LINE_HEIGHT, left, baseline], width: right - left } : [];
  });
  if (answers.length === 0) return text;
  const rows: Placed[][] = [];
  for (const item of [...text, ...answers].sort((a, b) => b.transform[5] - a.transform[5])) {
    const row = rows.at(-1);
    if (row && row[0].transform[5] - item.transform[5] < SAME_LINE) row.push(item);
    else rows.push([item]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.transform[4] - b.transform[4]));
}

function answerOf(annotation: Annotation): string {
  const { subtype, fieldValue, options } = annotation;
  if (subtype === "FreeText") return annotation.contentsObj?.str ?? "";
  if (subtype !== "Widget" || annotation.pushButton) return "";
  if (annotation.checkBox || annotation.radioButton) {
    return boxText(
      !!fieldValue && fieldValue !== "Off" && fieldValue === (annotation.exportValue ?? annotation.buttonValue),
    );
  }
  const shown = (value: string) => options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(shown).join(", ");
}
