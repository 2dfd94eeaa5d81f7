/** One line on each tool and hazard, given the first time that it is at hand. */
import {
  type Cell,
  type Def,
  type Direction,
  distance,
  innateTags,
  isRefusal,
  type View,
} from "../../core/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { isKeyForsworn } from "./bargains.ts";
import { featuresInSight } from "./sights.ts";
import { whereIs } from "./words.ts";

type Lesson = Def<"lesson">;

/** The cue of a threat that stands at an edge. It holds only for as long as that lasts. */
const LEDGE = "ledge";
/** The cue of moving air at the delver's feet. */
const DRAFT = "draft";
const NEAR = 3;
/** A lesson stays up for about ten steps. */
const SHOWN_TICKS = 30;

/** With a hunter in sight, a lesson must be about it or this urgent; with one near, more urgent still. */
const URGENT = 3;

/** Whether what a lesson says could be put to use here and now. */
function isTimely(view: View, { law, urgency, cue }: Lesson): boolean {
  const { content, threats } = view;
  const { reaction } = content.law[law];
  const hunters = threats.filter(({ mind }) => mind.mood === "hunting");
  if (reaction?.when === "hears") {
    return (hunters.length > 0 ? hunters : threats).some(({ kind, cell }) => {
      if (distance(cell, view.delver.cell) > content.balance.throw_range) return false;
      const tags = ["creature", ...innateTags(content, view.bodies[kind])];
      return reaction.subject.every((tag) => tags.includes(tag));
    });
  }
  const isPressed = hunters.some(({ cell }) => distance(cell, view.delver.cell) <= NEAR);
  if (hunters.length > 0 && urgency < URGENT || isPressed && urgency <= URGENT) return false;
  const isEmptied = Object.values(content.item).some(({ holds }) => holds?.empties_to === cue);
  return !isEmptied ||
    view.options((action) =>
        action.verb === "fill" && view.pack.some(({ id, kind }) => id === action.item && kind === cue)
      ).length > 0;
}

/** The nearest matter that is a lesson's cue. */
const placeOfCue = (view: View, { cue }: Lesson): Cell | undefined =>
  featuresInSight(view, NEAR).find(({ id, tags }) => id === cue || tags.includes(cue))?.cell;

function cuesOf(view: View): Set<string> {
  const near = view.things.filter(({ cell }) => distance(cell, view.delver.cell) <= NEAR);
  const items = [...view.pack, ...near].map(({ kind }) => view.content.item[kind]);
  const atEdge = view.threats.some(({ cell }) => {
    const forecast = view.forecast({ verb: "shove", cell });
    const fall = !isRefusal(forecast) && forecast.shove?.fall;
    return fall && (fall.blind || fall.damage > 0);
  });
  const cues = [...items, ...featuresInSight(view, NEAR)].flatMap(({ id, tags }) => [id, ...tags]);
  if (view.draftAt(view.delver.cell) !== 0) cues.push(DRAFT);
  return new Set(atEdge ? [LEDGE, ...cues] : cues);
}

/** Gives the lessons one at a time, each once in a sitting. */
export class Tutor {
  readonly #given = new Set<Lesson>();
  #current?: { lesson: Lesson; until: number; cell?: Cell };
  #askedAt = -1;

  constructor(private readonly view: View, private readonly keys: { keymap: Keymap }) {
    // One who resumes below ground has been told already about what is in the pack.
    if (view.depth === 0 || view.delver.trail.length === 0) return;
    const cues = view.pack.flatMap(({ kind }) => [kind, ...view.content.item[kind].tags]);
    for (const lesson of Object.values(view.content.lesson)) {
      if (cues.includes(lesson.cue)) this.#given.add(lesson);
    }
  }

  /** The lesson to show now. It counts as given from the first time that it is asked for. */
  lesson(facing: Direction): string | undefined {
    const { view } = this;
    if (this.#askedAt !== view.tick) this.#review();
    this.#askedAt = view.tick;
    // The warning stands, but not the advice that a bargain forbids.
    const isAllowed = (sentence: string): boolean =>
      !isKeyForsworn(view, /\{(.+?)\}/.exec(sentence)?.[1] ?? "");
    return this.#current?.lesson.text.split(/(?<=\.) /).filter(isAllowed).join(" ").replace(
      /\{(.+?)\}/g,
      (_, word) =>
        word === "where"
          ? whereIs(view, facing, this.#current!.cell ?? view.delver.cell)
          : this.keys.keymap.label(word as Input),
    );
  }

  /** A lesson that warns of nothing has been read by the time that the player turns to a menu. */
  dismiss(): void {
    if (this.#current && this.#current.lesson.urgency <= URGENT) this.#current = undefined;
  }

  #review(): void {
    const { view } = this;
    if (this.#current && view.tick < this.#current.until && isTimely(view, this.#current.lesson)) return;
    const cues = view.depth > 0 ? cuesOf(view) : new Set();
    const lesson = Object.values(view.content.lesson).sort((a, b) => b.urgency - a.urgency).find((lesson) =>
      cues.has(lesson.cue) && !this.#given.has(lesson) && !view.laws.includes(lesson.law) &&
      isTimely(view, lesson)
    );
    if (lesson) this.#given.add(lesson);
    this.#current = lesson &&
      { lesson, until: view.tick + (lesson.cue === LEDGE ? 1 : SHOWN_TICKS), cell: placeOfCue(view, lesson) };
  }
}
