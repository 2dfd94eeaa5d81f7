/** Measuring and fitting text in terminal columns. Every function treats its input as `plain` does. */
import { lazily } from "../core/mod.ts";
import unicode from "./unicode.cjs";

const BEYOND_ASCII = /[^ -~]/;
/** What a terminal would obey instead of showing, and halves of surrogate pairs. */
const UNPRINTABLE = /[\p{Control}\p{Bidi_Control}\p{Line_Separator}\p{Paragraph_Separator}\p{Surrogate}]/gu;

const segmenter = lazily(() => new Intl.Segmenter());
const stringWidth = lazily(unicode.loadStringWidth);
const wrapAnsi = lazily(unicode.loadWrapAnsi);

/** Whether the text is all printable ASCII, so that each character is safe and one column wide. */
export function isAscii(text: string): boolean {
  return !BEYOND_ASCII.test(text);
}

/** Makes text safe to print on one line: each control character or bidi override becomes `?`. */
export function plain(text: string): string {
  return isAscii(text) ? text : text.replace(UNPRINTABLE, "?");
}

/** Splits text into what a reader sees as single characters. */
export function graphemes(text: string): string[] {
  return Array.from(segmenter().segment(plain(text)), ({ segment }) => segment);
}

/** The number of columns that the text takes. */
export function widthOf(text: string): number {
  return isAscii(text) ? text.length : stringWidth()(plain(text));
}

/** Breaks text into lines of at most `cols` columns: at newlines, at spaces, and inside overlong words. */
export function wrap(text: string, cols: number): string[] {
  const paragraphs = text.split("\n").map(plain).join("\n");
  return wrapAnsi()(paragraphs, Math.max(cols, 1), { hard: true }).split("\n");
}
