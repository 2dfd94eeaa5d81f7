/** The names of keys, and the tables that lead to them from what terminals send. */
import type { MouseEvent } from "./mouse.ts";

/**
 * A key press. The name is the typed character ("a", "A", "é", "?") or a word ("up", "space", "f1"),
 * after any of "ctrl+", "alt+", "shift+" and "super+", in that order.
 */
export interface KeyEvent {
  readonly kind: "key";
  readonly name: string;
}

/** The terminal's window gained or lost the focus. */
export interface FocusEvent {
  readonly kind: "focus";
  readonly focused: boolean;
}

/** The terminal has come to a request for its status, and so has shown all that was sent before it. */
export interface AnswerEvent {
  readonly kind: "answer";
}

export type InputEvent = KeyEvent | FocusEvent | MouseEvent | AnswerEvent;

type Names = Readonly<Record<string, string | undefined>>;

/** The bits of a sequence's modifier parameter, less one. Caps Lock and Num Lock lie above these. */
export const Modifier = { None: 0, Shift: 1, Alt: 2, Ctrl: 4, Super: 8 } as const;

const PREFIXES = [
  [Modifier.Ctrl, "ctrl+"],
  [Modifier.Alt, "alt+"],
  [Modifier.Shift, "shift+"],
  [Modifier.Super, "super+"],
] as const;

/** Names for consecutive codes. */
function numbered(first: number, names: string): Names {
  return Object.fromEntries(names.split(" ").map((name, i) => [first + i, name]));
}

/** By code point. The kitty protocol gives the keypad code points of its own, in a private-use area. */
const CODE_KEYS: Names = {
  ...numbered(8, "backspace tab enter"),
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  ...numbered(57399, "0 1 2 3 4 5 6 7 8 9 . / * - + enter = ,"),
  ...numbered(57417, "left right up down pageup pagedown home end insert delete begin"),
};

/** By the number in `CSI number ~`. */
const TILDE_KEYS: Names = {
  ...numbered(1, "home insert delete end pageup pagedown home end"),
  ...numbered(11, "f1 f2 f3 f4 f5"),
  ...numbered(17, "f6 f7 f8 f9 f10"),
  ...numbered(23, "f11 f12"),
  57427: "begin",
};

const CURSOR_KEYS: Names = { A: "up", B: "down", C: "right", D: "left", E: "begin", F: "end", H: "home" };

/** By the last letter of a CSI sequence. `R` is missing because it also ends a cursor position report. */
const CSI_KEYS: Names = { ...CURSOR_KEYS, G: "begin", P: "f1", Q: "f2", S: "f4" };

/** By the last letter of an SS3 sequence. The small letters are the application keypad. */
const SS3_KEYS: Names = {
  ...CURSOR_KEYS,
  ...{ P: "f1", Q: "f2", R: "f3", S: "f4", M: "enter", X: "=" },
  ...Object.fromEntries([..."*+,-./0123456789"].map((name, i) => ["jklmnopqrstuvwxy"[i], name])),
};

/** CSI sequences that follow no pattern: back-tab, the Linux console's F1 to F5 and rxvt's arrows. */
const IRREGULAR_KEYS: Names = {
  Z: "shift+tab",
  ...{ "[A": "f1", "[B": "f2", "[C": "f3", "[D": "f4", "[E": "f5" },
  ...{ a: "shift+up", b: "shift+down", c: "shift+right", d: "shift+left" },
};

/** `code:shifted:base ; modifiers:action ; text final`, where all but the final letter is optional. */
const CSI_KEY = /^(\d*)(?::(\d*))?(?::\d*)?(?:;(\d*)(?::(\d))?(?:;([\d:]*))?)?([A-Z~u])$/;
const SS3_KEY = /^(?:1;)?(\d*)([A-Za-z])$/;
const KITTY_RELEASE = "3";
/** Begins xterm's `CSI 27 ; modifiers ; code ~`. */
const XTERM_OTHER_KEY = "27";

const LAST_CONTROL = 0x1f;
const LAST_CODE_POINT = 0x10ffff;
/** Controls, surrogates, private use and the mark of broken UTF-8: nothing that anyone meant to type. */
const NOT_TYPED = /[\p{Cc}\p{Cs}\p{Co}\ufffd]/u;

/** The key that sends a code point. */
export function characterKey(code: number, modifiers: number): KeyEvent | undefined {
  if (code in CODE_KEYS) return key(CODE_KEYS[code], modifiers);
  if (code <= LAST_CONTROL) {
    const letter = code === 0 ? "space" : String.fromCharCode("@".charCodeAt(0) + code).toLowerCase();
    return key(letter, modifiers | Modifier.Ctrl);
  }
  if (code > LAST_CODE_POINT) return undefined;
  const character = String.fromCodePoint(code);
  if (NOT_TYPED.test(character)) return undefined;
  // Shift is part of the character.
  return key(modifiers & Modifier.Shift ? character.toUpperCase() : character, modifiers & ~Modifier.Shift);
}

/** What a CSI sequence means, given all that follows `ESC [`. */
export function csiEvent(body: string): InputEvent | undefined {
  if (body === "I" || body === "O") return { kind: "focus", focused: body === "I" };
  if (body === "0n") return { kind: "answer" };
  if (Object.hasOwn(IRREGULAR_KEYS, body)) return key(IRREGULAR_KEYS[body], Modifier.None);
  const match = CSI_KEY.exec(body);
  if (!match) return undefined;

  const [, code, shifted, held, action, text, final] = match;
  const modifiers = modifiersOf(held);
  if (action === KITTY_RELEASE) return undefined;
  if (final === "u") return code ? characterKey(Number(shifted || code), modifiers) : undefined;
  if (final !== "~") return code === "" || code === "1" ? key(CSI_KEYS[final], modifiers) : undefined;
  if (code === XTERM_OTHER_KEY && Number(text) > 0) return characterKey(Number(text), modifiers);
  return key(TILDE_KEYS[code], modifiers);
}

/** What an SS3 sequence means, given all that follows `ESC O`. */
export function ss3Event(body: string): KeyEvent | undefined {
  const match = SS3_KEY.exec(body);
  return match ? key(SS3_KEYS[match[2]], modifiersOf(match[1])) : undefined;
}

function modifiersOf(parameter: string | undefined): number {
  return (Number(parameter) || 1) - 1;
}

function key(name: string | undefined, modifiers: number): KeyEvent | undefined {
  if (name === undefined) return undefined;
  const prefix = PREFIXES.map(([bit, text]) => modifiers & bit ? text : "").join("");
  return { kind: "key", name: prefix + name };
}
