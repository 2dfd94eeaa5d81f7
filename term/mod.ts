/**
 * The terminal and the process around it: raw mode, keys, colour depth and signals. It knows nothing of
 * the game.
 *
 * @module
 */
export { type ColourDepth, colourDepth, type Environment, isInteractive } from "./capabilities.ts";
export { KeyDecoder } from "./decoder.ts";
export type { FocusEvent, InputEvent, KeyEvent } from "./keys.ts";
export { type SyncStream, writeAll } from "./output.ts";
export { latchSignals, type SignalLatch, type StopSignal } from "./signals.ts";
export { type Size, Terminal, type TerminalEvent } from "./terminal.ts";
export { BELL, tonesOf } from "./sound.ts";
