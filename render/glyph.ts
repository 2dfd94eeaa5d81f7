/**
 * What one cell holds, as a number. Printable ASCII stands for itself. Any other character, with its
 * combining marks, is a cluster: it is numbered on first use, and if it is wide, `TAIL` fills the
 * further cells that it covers.
 */
import { widthOf } from "./text.ts";

export const SPACE = 0x20;
export const LAST_ASCII = 0x7e;
/** Beyond Unicode, so that a stray code point is never taken for a tail or a cluster. */
export const TAIL = 0x110000;
/** Room for the longest emoji. Only a pile of combining marks needs more. */
export const MAX_CLUSTER_BYTES = 48;

const FIRST_CLUSTER = TAIL + 1;
const UNKNOWN = "?".charCodeAt(0);

/** A character beyond ASCII, ready to be sent. */
export interface Cluster {
  readonly text: string;
  readonly bytes: Uint8Array;
  readonly width: number;
}

const clusters: Cluster[] = [];
const glyphsByText = new Map<string, number>();
const utf8 = new TextEncoder();

/** The glyph for one of the `graphemes` of a text. It is the same in every grid. */
export function glyphOf(grapheme: string): number {
  if (grapheme.length === 1 && grapheme.charCodeAt(0) <= LAST_ASCII) return grapheme.charCodeAt(0);
  const known = glyphsByText.get(grapheme);
  if (known !== undefined) return known;

  const bytes = utf8.encode(grapheme);
  if (bytes.length > MAX_CLUSTER_BYTES) return UNKNOWN;
  const glyph = FIRST_CLUSTER + clusters.length;
  clusters.push({ text: grapheme, bytes, width: widthOf(grapheme) });
  glyphsByText.set(grapheme, glyph);
  return glyph;
}

/** The cluster behind a glyph above `TAIL`. */
export function clusterOf(glyph: number): Cluster {
  return clusters[glyph - FIRST_CLUSTER];
}

/** The text of a mended glyph. A tail has none. */
export function textOf(glyph: number): string {
  if (glyph === TAIL) return "";
  return glyph > TAIL ? clusterOf(glyph).text : String.fromCharCode(glyph);
}

/**
 * Makes glyphs fit to show, in place: what is left of a wide character that was partly drawn over
 * becomes blank, and a number that is no glyph becomes `?`. Mending on the way out leaves drawing
 * code free to write straight into a grid's arrays.
 */
export function mend(glyphs: Int32Array): void {
  for (let cell = 0; cell < glyphs.length; cell++) {
    const glyph = glyphs[cell];
    if (glyph >= SPACE && glyph <= LAST_ASCII) continue;
    if (glyph < TAIL || glyph >= FIRST_CLUSTER + clusters.length) glyphs[cell] = UNKNOWN;
    else if (glyph === TAIL || !isWhole(glyphs, cell)) glyphs[cell] = SPACE;
    else cell += clusterOf(glyph).width - 1;
  }
}

function isWhole(glyphs: Int32Array, head: number): boolean {
  const end = head + clusterOf(glyphs[head]).width;
  for (let cell = head + 1; cell < end; cell++) {
    if (glyphs[cell] !== TAIL) return false;
  }
  return true;
}
