import { COMPASS } from "../../core/mod.ts";

/** Steps relative to the way that the delver faces, clockwise from straight ahead. */
export const RELATIVE = [
  "forward",
  "forward-right",
  "right",
  "back-right",
  "back",
  "back-left",
  "left",
  "forward-left",
] as const;

export const PICKS = ["pick1", "pick2", "pick3", "pick4", "pick5", "pick6"] as const;

/** The inputs that open a screen. The same input closes it again. */
export const SCREENS = [
  "actions",
  "inventory",
  "character",
  "tricks",
  "hymns",
  "throw",
  "pour",
  "look",
  "around",
  "travel",
  "map",
  "contracts",
  "chapel",
  "journal",
  "gods",
  "repute",
  "settings",
  "help",
] as const;
export type ScreenName = typeof SCREENS[number];

/** Everything that a key or a script's `input` line can send. */
export const INPUTS = [
  ...COMPASS,
  ...RELATIVE,
  ...PICKS,
  ...SCREENS,
  ...["turn-left", "turn-right", "confirm", "escape", "wait", "hold", "lantern", "take", "explore"] as const,
  ...["ascend", "descend", "shove", "crouch", "lie", "rest", "search", "listen", "shutter"] as const,
  ...["zoom-in", "zoom-out", "face", "camera", "pause-step", "quit"] as const,
  ...["look-left", "look-right", "look-up", "look-down"] as const,
  // These mean something only in the arena.
  ...["palette", "again", "erase", "cursor", "reset"] as const,
];
export type Input = typeof INPUTS[number];

/** The place of an input in one of the lists above, or -1. */
export const indexIn = (list: readonly Input[], input: Input): number => list.indexOf(input);

/** A cursor does not turn, so the keys that would turn move it sideways. */
export const SIDEWAYS: Partial<Record<Input, Input>> = { "turn-left": "left", "turn-right": "right" };
