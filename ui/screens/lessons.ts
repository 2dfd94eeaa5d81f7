/** One line on each tool and hazard, given the first time that it is at hand. */
import { distance, isRefusal, type View } from "../../core/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { featuresInSight } from "./sights.ts";

interface Lesson {
  /** The id or tag of an item, a liquid, a gas or a material that calls for it. */
  cue: string;
  /** One who has learnt this law needs no telling. */
  law: string;
  /** An input in braces stands for its key. */
  text: string;
}

/** The more pressing come first. */
const LESSONS: Lesson[] = [
  {
    cue: "current",
    law: "current_shocks",
    text: "That is live. Keep off it, or {shove} shove something onto it.",
  },
  {
    cue: "explosive",
    law: "lamps_set_off_dust",
    text: "That cloud explodes at any flame. {lantern} snuffs your lantern.",
  },
  {
    cue: "airless",
    law: "chokedamp_takes_breath",
    text: "Chokedamp lies low. Stay upright, and out of hollows.",
  },
  { cue: "fire", law: "flames_catch", text: "Fire spreads to straw, wood and oil. Rats will not cross it." },
  { cue: "acrid", law: "smoke_chokes", text: "Smoke rises. {crouch} crouches under it." },
  {
    cue: "rotten_boards",
    law: "overload_breaks",
    text: "Those boards are rotten. They bear a rat, but not you.",
  },
  {
    cue: "bagged",
    law: "sacks_burst",
    text: "Flour explodes at a flame. {throw} Throw a sack at a torch, from well back.",
  },
  {
    cue: "slippery",
    law: "grease_is_slippery",
    text: "Oil throws a walker down, but not one who {crouch} crouches. It burns, too.",
  },
  {
    cue: "handle",
    law: "metal_conducts",
    text: "A lever makes or breaks a circuit. Face it, and {confirm} pulls it.",
  },
  {
    cue: "plate",
    law: "weight_presses_plates",
    text: "A plate closes a circuit while anything heavy is on it.",
  },
  {
    cue: "lift_car",
    law: "lifts_balance",
    text: "Stand on the lift's car, and {ascend} or {descend} rides it.",
  },
  {
    cue: "ladder",
    law: "ropes_hold",
    text: "Walk into a ladder to climb it. {ascend} and {descend} go all the way.",
  },
  { cue: "rope", law: "ropes_hold", text: "Step onto a rope, and {ascend} or {descend} climbs it." },
  {
    cue: "rope_coil",
    law: "ropes_hold",
    text: "A rope is a way down and back. Stand at an edge, and {actions} ties it.",
  },
  {
    cue: "digging",
    law: "spades_dig_earth",
    text: "A spade digs clay, mud and salt. {actions} offers it at such a wall.",
  },
  { cue: "hand_bell", law: "bells_rout_vermin", text: "Rats run from a bell. {throw} Throw it among them." },
  { cue: "wire", law: "blades_cut_wire", text: "A blade cuts wire, and so the circuit: see {actions}." },
  { cue: "plank", law: "jams_hold", text: "A plank jams a door, a gate or a lift: see {actions}." },
  {
    cue: "flask",
    law: "vessels_spill",
    text: "An empty flask fills from any pool: see {actions}. {pour} pours it out.",
  },
];
const SHOVE: Lesson = {
  cue: "ledge",
  law: "shoves_stagger",
  text: "It stands at an edge. {shove} shoves it over.",
};

const NEAR = 3;
/** A lesson stays up for about ten steps. */
const SHOWN_TICKS = 30;

function cuesOf(view: View): Set<string> {
  const near = view.things.filter(({ cell }) => distance(cell, view.delver.cell) <= NEAR);
  const items = [...view.pack, ...near].map(({ kind }) => view.content.item[kind]);
  const atEdge = view.threats.some(({ cell }) => {
    const forecast = view.forecast({ verb: "shove", cell });
    return !isRefusal(forecast) && forecast.shove?.fall;
  });
  const cues = [...items, ...featuresInSight(view, NEAR)].flatMap(({ id, tags }) => [id, ...tags]);
  return new Set(atEdge ? [SHOVE.cue, ...cues] : cues);
}

/** Gives the lessons one at a time, each once in a sitting. */
export class Tutor {
  readonly #given = new Set<Lesson>();
  #current?: { lesson: Lesson; until: number };
  #askedAt = -1;

  constructor(private readonly view: View, private readonly keymap: Keymap) {}

  /** The lesson to show now. It counts as given from the first time that it is asked for. */
  lesson(): string | undefined {
    const { view } = this;
    if (this.#askedAt !== view.tick) this.#review();
    this.#askedAt = view.tick;
    return this.#current?.lesson.text.replace(/\{(.+?)\}/g, (_, input) => this.keymap.label(input as Input));
  }

  #review(): void {
    const { view } = this;
    if (this.#current && view.tick < this.#current.until) return;
    const cues = view.depth > 0 ? cuesOf(view) : new Set();
    const lesson = [SHOVE, ...LESSONS].find((lesson) =>
      cues.has(lesson.cue) && !this.#given.has(lesson) && !view.laws.includes(lesson.law)
    );
    if (lesson) this.#given.add(lesson);
    this.#current = lesson && { lesson, until: view.tick + (lesson === SHOVE ? 1 : SHOWN_TICKS) };
  }
}
