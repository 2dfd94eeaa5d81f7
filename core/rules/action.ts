import * as v from "valibot";
import { POWER_VERBS } from "../content/gear.ts";
import { Id, whole } from "../content/values.ts";
import { CellSchema, Count } from "../world/state.ts";
import type { Deed } from "./deed.ts";

export const ITEM_VERBS = [
  ...["take", "drop", "wield", "wear", "remove", "light", "snuff", "shutter", "offer"] as const,
  ...POWER_VERBS,
] as const;
export const CELL_VERBS = [
  "strike",
  "shove",
  "open",
  "close",
  "pull",
  "light",
  "cut",
  "dig",
  "talk",
] as const;
/** These take an item and a cell. */
export const AIMED_VERBS = ["throw", "pour", "tie", "jam"] as const;
/** The verbs of the powers that may be aimed, at a cell or at another item. */
const POINTED_VERBS = ["apply", "set"] as const;
export const PLAIN_VERBS = [
  "ascend",
  "descend",
  "stand",
  "crouch",
  "lie",
  "search",
  "listen",
  "rest",
  "sleep",
  "wait",
] as const;

/** A fully specified attempt, the same for delver and creatures. Demos record these. */
export const Action = v.variant("verb", [
  v.strictObject({ verb: v.literal("step"), direction: whole(0, 7) }),
  v.strictObject({ verb: v.picklist(PLAIN_VERBS) }),
  v.strictObject({
    verb: v.literal("deal"),
    shop: Id,
    offer: v.pipe(v.string(), v.maxLength(64)),
    goods: Count,
  }),
  v.strictObject({ verb: v.picklist([...CELL_VERBS, "claw"]), cell: CellSchema }),
  v.strictObject({ verb: v.picklist(ITEM_VERBS), item: Count }),
  v.strictObject({ verb: v.picklist([...AIMED_VERBS, ...POINTED_VERBS]), item: Count, cell: CellSchema }),
  v.strictObject({ verb: v.picklist(["apply", "combine"]), item: Count, other: Count }),
  v.strictObject({ verb: v.literal("study"), hymn: Id }),
  v.strictObject({ verb: v.literal("sing"), hymn: Id }),
  v.strictObject({ verb: v.literal("sing"), hymn: Id, cell: CellSchema }),
  /** `cell` is where the creature was at the first note. */
  v.strictObject({ verb: v.literal("sing"), hymn: Id, cell: CellSchema, whom: Count }),
  v.strictObject({ verb: v.literal("sing"), hymn: Id, other: Count }),
  v.strictObject({ verb: v.literal("trick"), trick: Id }),
  v.strictObject({ verb: v.literal("trick"), trick: Id, cell: CellSchema }),
  v.strictObject({ verb: v.literal("trick"), trick: Id, other: Count }),
  v.strictObject({ verb: v.picklist(["accept", "turn_in", "abandon"]), contract: Id }),
  v.strictObject({ verb: v.literal("plead"), plea: Id }),
  v.strictObject({ verb: v.literal("answer"), sequence: Count, option: Id }),
]);
export type Action = v.InferOutput<typeof Action>;

export const VERBS: readonly Action["verb"][] = [
  ...new Set(
    Action.options.flatMap(({ entries: { verb } }) => "options" in verb ? verb.options : verb.literal),
  ),
];

/** Why an action cannot be done. */
export type Refusal =
  | "blocked"
  | "occupied"
  | "nothing-there"
  | "out-of-reach"
  | "unheeding"
  | "not-carried"
  | "no-use"
  | "no-oil"
  | "no-tool"
  | "too-heavy"
  | "too-mean"
  | "too-dark"
  | "unlearned"
  | "unheard"
  | "hoarse"
  | "no-breath"
  | "cursed"
  | "worn"
  | "spent"
  | "not-ready"
  | "jammed"
  | "broken"
  | "on-the-weight"
  | "braced"
  | "shut"
  | "unwelcome"
  | "sold-out"
  | "in-debt"
  | "lent"
  | "unlawful"
  | "not-wanted"
  | "till-empty"
  | "no-service"
  | "not-on-offer"
  | "not-done"
  | "hands-full"
  | "too-poor"
  | "busy"
  | "dead";

/** All that a legal action will do, and how long it keeps its actor busy. */
export interface Outcome {
  ticks: number;
  deeds: Deed[];
}

export type Verdict = Outcome | Refusal;

export const isRefusal = (verdict: object | Refusal): verdict is Refusal => typeof verdict === "string";
