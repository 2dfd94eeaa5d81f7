/** The sounds that a terminal can make. */

export const BELL = "\x07";

/** Of 7, and in thirty-seconds of a second. A terminal draws nothing while it plays, so notes are short. */
const [VOLUME, LENGTH] = [3, 2];

/** DECPS, for notes in semitones above C5. A terminal that does not know it plays and shows nothing. */
export const tonesOf = (notes: readonly number[]): string =>
  notes.map((note) => `\x1b[${VOLUME};${LENGTH};${note + 1},~`).join("");
