import { blue, green, red } from "./colour.ts";
import { type Depth, Emphasis } from "./depth.ts";

/** Up to four ASCII characters as one little-endian word, which a single store writes. */
function word(text: string): number {
  return [...text].reduceRight((packed, char) => packed << 8 | char.charCodeAt(0), 0);
}

const CSI = word("\x1b[");
const NEW_LINE = word("\r\n");
const SEMICOLON = word(";");
const END_STYLE = word("m");
const END_MOVE = word("H");
const END_FORWARD = word("C");

/** Each number below 256 as a parameter with its semicolon, and the length of that. */
const PARAMETERS = Int32Array.from({ length: 256 }, (_, n) => word(`${n};`));
const PARAMETER_LENGTHS = Uint8Array.from({ length: 256 }, (_, n) => `${n};`.length);

// Parameters of "select graphic rendition".
const INK = 30;
const GROUND = 40;
const EXTENDED = 8;
const EXTENDED_RGB = 2;
const EXTENDED_INDEXED = 5;
const BRIGHT_OFFSET = 60;
const EMPHASIS_ON: Record<number, number> = { [Emphasis.Bold]: 1, [Emphasis.Reverse]: 7 };
const EMPHASIS_OFF: Record<number, number> = { [Emphasis.Bold]: 22, [Emphasis.Reverse]: 27 };

/** Stands for a colour that a change of style leaves as it is. */
export const KEEP = -1;

/** Spells out characters and control sequences in a buffer of fixed size. Positions count from 0. */
export class AnsiWriter {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #depth: Depth;
  #length = 0;

  constructor(depth: Depth, capacity: number) {
    this.#depth = depth;
    // A word is always stored whole, even when only its first byte counts.
    this.#bytes = new Uint8Array(capacity + Int32Array.BYTES_PER_ELEMENT);
    this.#view = new DataView(this.#bytes.buffer);
  }

  /** Hands over what was written, as a view that the next write spoils, and starts again. */
  take(): Uint8Array {
    const written = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return written;
  }

  byte(code: number): void {
    this.#bytes[this.#length++] = code;
  }

  bytes(bytes: Uint8Array): void {
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** Moves the cursor to the start of the next row. */
  newLine(): void {
    this.#word(NEW_LINE, 2);
  }

  moveTo(x: number, y: number): void {
    this.#word(CSI, 2);
    this.#count(y + 1);
    if (x > 0) {
      this.byte(SEMICOLON);
      this.#count(x + 1);
    }
    this.byte(END_MOVE);
  }

  moveRight(cols: number): void {
    this.#word(CSI, 2);
    this.#count(cols);
    this.byte(END_FORWARD);
  }

  /** Changes at least one of ink, ground and emphasis, in a single sequence. */
  style(ink: number, ground: number, oldEmphasis: number, emphasis: number): void {
    this.#word(CSI, 2);
    if (emphasis !== oldEmphasis) {
      if (oldEmphasis !== Emphasis.Plain) this.#parameter(EMPHASIS_OFF[oldEmphasis]);
      if (emphasis !== Emphasis.Plain) this.#parameter(EMPHASIS_ON[emphasis]);
    }
    if (ink !== KEEP) this.#colour(INK, ink);
    if (ground !== KEEP) this.#colour(GROUND, ground);
    this.#bytes[this.#length - 1] = END_STYLE;
  }

  #colour(layer: number, colour: number): void {
    if (this.#depth === "true") {
      this.#parameter(layer + EXTENDED);
      this.#parameter(EXTENDED_RGB);
      this.#parameter(red(colour));
      this.#parameter(green(colour));
      this.#parameter(blue(colour));
    } else if (this.#depth === "256") {
      this.#parameter(layer + EXTENDED);
      this.#parameter(EXTENDED_INDEXED);
      this.#parameter(colour);
    } else {
      this.#parameter(layer + colour % 8 + (colour < 8 ? 0 : BRIGHT_OFFSET));
    }
  }

  #parameter(n: number): void {
    this.#word(PARAMETERS[n], PARAMETER_LENGTHS[n]);
  }

  /** A distance or position, where 1 goes without saying. */
  #count(n: number): void {
    if (n > 1) this.#digits(n);
  }

  #digits(n: number): void {
    if (n >= 10) this.#digits(n / 10 | 0);
    this.#word(PARAMETERS[n % 10], 1);
  }

  #word(packed: number, length: number): void {
    this.#view.setInt32(this.#length, packed, true);
    this.#length += length;
  }
}
