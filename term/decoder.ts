import { characterKey, csiEvent, type InputEvent, Modifier, ss3Event } from "./keys.ts";
import { Mouse } from "./mouse.ts";

const ESC = 0x1b;
const BEL = 0x07;
const SPACE = 0x20;
const DEL = 0x7f;
/** Bytes from here to `~` end a control sequence; those below are its parameters. */
const FIRST_FINAL = 0x40;

const PASTE_START = "200~";
const PASTE_END = "\x1b[201~";
/** An old-style mouse report is `CSI M` and then three raw bytes. */
const MOUSE_START = "M";
const MOUSE_BYTES = 3;
/** No key's sequence is this long, so the rest of one that is need not be kept. */
const MAX_BODY = 64;

type State = "text" | "escape" | "csi" | "ss3" | "string" | "mouse" | "paste";

/** Where each character leads after ESC. Strings (OSC, DCS, APC) are the terminal's replies. */
const INTRODUCERS: Readonly<Record<string, State | undefined>> = {
  "[": "csi",
  "O": "ss3",
  "]": "string",
  "P": "string",
  "_": "string",
};

/** Escape must feel instant. The rest of a sequence is sure to come, so it can be waited for. */
const PATIENCE_MS: Readonly<Record<State, number | undefined>> = {
  text: undefined,
  escape: 20,
  csi: 500,
  ss3: 500,
  string: 500,
  mouse: 500,
  paste: 2000,
};

/**
 * Turns a terminal's input into events, however it is split across reads. Unknown sequences
 * and pastes yield nothing. It has no clock: call `flush` after `patience` ms without input.
 */
export class KeyDecoder {
  readonly #utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
  readonly #mouse = new Mouse();
  #state: State = "text";
  /** The sequence so far, after its introducer. In a paste, only the last few bytes. */
  #body = "";
  #modifiers: number = Modifier.None;
  #events: InputEvent[] = [];

  /** How many milliseconds to wait for the rest of a sequence; undefined when none has begun. */
  get patience(): number | undefined {
    return PATIENCE_MS[this.#state];
  }

  /** The events that these bytes complete. */
  push(bytes: Uint8Array): InputEvent[] {
    for (const byte of bytes) this.#step(byte);
    return this.#events.splice(0);
  }

  /** Stops waiting: a lone ESC is the Escape key, and any other unfinished sequence is dropped. */
  flush(): InputEvent[] {
    if (this.#state === "escape") this.#emit(characterKey(ESC, Modifier.None));
    this.#enter("text");
    return this.#events.splice(0);
  }

  #step(byte: number): void {
    switch (this.#state) {
      case "text":
        return this.#inText(byte);
      case "escape":
        return this.#afterEscape(byte);
      case "csi":
      case "ss3":
        return this.#inSequence(byte);
      case "string":
        return this.#inString(byte);
      case "mouse":
        return this.#inMouseReport(byte);
      case "paste":
        return this.#inPaste(byte);
    }
  }

  #inText(byte: number): void {
    for (const character of this.#utf8.decode(Uint8Array.of(byte), { stream: true })) {
      const code = character.codePointAt(0)!;
      if (code === ESC) this.#enter("escape");
      else this.#emit(characterKey(code, this.#modifiers));
      this.#modifiers = Modifier.None;
    }
  }

  #afterEscape(byte: number): void {
    const introduced = INTRODUCERS[String.fromCharCode(byte)];
    if (introduced) return this.#enter(introduced);
    // Before a control character, ESC is likelier the Escape key than Alt, and Ctrl-C must get through.
    if (byte < SPACE) this.#emit(characterKey(ESC, Modifier.None));
    else this.#modifiers = Modifier.Alt;
    this.#resumeText(byte);
  }

  #inSequence(byte: number): void {
    if (byte < SPACE || byte >= DEL) return this.#resumeText(byte);
    const body = this.#body + String.fromCharCode(byte);
    if (!isComplete(body, byte)) this.#body = body.slice(0, MAX_BODY);
    else if (this.#state === "ss3") this.#finish(ss3Event(body));
    else if (body === PASTE_START) this.#enter("paste");
    else if (body === MOUSE_START) this.#enter("mouse");
    else if (body.length > MAX_BODY) this.#enter("text");
    else this.#finish(body.startsWith("<") ? this.#mouse.read(body) : csiEvent(body));
  }

  /** A string ends with BEL or `ESC \`. Any other control character breaks it off. */
  #inString(byte: number): void {
    if (this.#body !== "") {
      if (String.fromCharCode(byte) === "\\") this.#enter("text");
      else this.#afterEscape(byte);
    } else if (byte === ESC) this.#body = String.fromCharCode(byte);
    else if (byte === BEL) this.#enter("text");
    else if (byte < SPACE) this.#resumeText(byte);
  }

  #inMouseReport(byte: number): void {
    this.#body += String.fromCharCode(byte);
    if (this.#body.length === MOUSE_BYTES) this.#enter("text");
  }

  #inPaste(byte: number): void {
    this.#body = (this.#body + String.fromCharCode(byte)).slice(-PASTE_END.length);
    if (this.#body === PASTE_END) this.#enter("text");
  }

  #resumeText(byte: number): void {
    this.#enter("text");
    this.#inText(byte);
  }

  #finish(event: InputEvent | undefined): void {
    this.#emit(event);
    this.#enter("text");
  }

  #enter(state: State): void {
    this.#state = state;
    this.#body = "";
  }

  #emit(event: InputEvent | undefined): void {
    if (event) this.#events.push(event);
  }
}

/** Two terminals break the rule: the Linux console sends `CSI [ A`, and rxvt `CSI 7 $`. */
function isComplete(body: string, last: number): boolean {
  return last >= FIRST_FINAL ? body !== "[" : /^\d+\$$/.test(body);
}
