/**
 * The terminal and the process around it: raw mode, keys, colour depth and signals. It knows nothing of
 * the game.
 *
 * @module
 */
export { colourDepth, type Environment, isInteractive } from "./capabilities.ts";
export { writeAll } from "./output.ts";
export { latchSignals, type SignalLatch } from "./signals.ts";
export { type Size, Terminal, type TerminalEvent } from "./terminal.ts";
export { BELL, tonesOf } from "./sound.ts";
