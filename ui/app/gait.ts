/** What a press towards a direction means where there are ladders, ropes, lifts and low gaps. */
import {
  type Action,
  type Direction,
  isRefusal,
  NOWHERE,
  stepTo,
  STRIDE,
  turned,
  type View,
} from "../../core/mod.ts";
import { ifSafe } from "../knowledge/safety.ts";
import { type Climb, isRide } from "../pilot/routines.ts";

const OTHER_WAY = { ascend: "descend", descend: "ascend" } as const;

export class Gait {
  /** The press that last climbed, and which way it went. The same press goes on; its opposite goes back. */
  #climbing?: { direction: Direction; verb: Climb };
  /** Whether the delver crouched only to get under something, and so stands again without being told. */
  #hasDucked = false;

  constructor(private readonly view: View) {}

  /** The way that the delver was last climbing. */
  get heading(): Climb | undefined {
    return this.#climbing?.verb;
  }

  /** Takes note of an action that has been done, facing a direction. */
  note({ verb }: Action, facing: Direction): void {
    if (verb === "ascend" || verb === "descend") {
      if (verb !== this.heading) this.#climbing = { direction: facing, verb };
    } else if (verb === "step") this.#climbing = undefined;
    else if (verb === "stand" || verb === "lie") this.#hasDucked = false;
  }

  /** The change of stance that a step calls for first. */
  postureFor(direction: Direction): Action | undefined {
    const { view } = this;
    const { cell, stance } = view.delver;
    const fits = (height: number): boolean => stepTo(view.terrain, cell, direction, height) !== NOWHERE;
    if (view.bump(direction).verb !== "step") return;
    if (fits(view.body.height)) {
      return this.#hasDucked && stance === "crouch" ? ifSafe(view, { verb: "stand" }) : undefined;
    }
    if (stance !== "stand" || direction % 2 === 1 || !fits(1)) return;
    this.#hasDucked = true;
    return { verb: "crouch" };
  }

  actionFor(direction: Direction): Action {
    const { view } = this;
    const action = view.bump(direction);
    if (action.verb !== "step") return action;
    const call: Action = { verb: "pull", cell: view.delver.cell + STRIDE[direction] };
    const pull = view.forecast(call);
    if (!isRefusal(pull) && pull.deeds[0].effect.op === "haul") return call;
    const step = view.forecast(action);
    const isHanging = view.delver.stance === "climb" || view.delver.stance === "rope";
    const leadsNowhere = step === "blocked" || isHanging && !isRefusal(step) && step.fall !== null;
    const verb = leadsNowhere && view.delver.stance !== "swim" ? this.#wayFor(direction) : undefined;
    if (!verb) return action;
    this.#climbing = { direction, verb };
    return { verb };
  }

  #wayFor(direction: Direction): Climb | undefined {
    const { view } = this;
    const legal = (["ascend", "descend"] as const).filter((verb) => !isRefusal(view.forecast({ verb })));
    const rides = legal.filter((verb) => isRide(view, verb));
    const ways = rides.length > 0 ? rides : legal;
    const last = this.#climbing;
    // One who has just stepped off an edge means to go down, and one on the ground to go up.
    if (!last) {
      return view.delver.stance === "stand" || view.delver.stance === "crouch" ? ways[0] : ways.at(-1);
    }
    const turn = turned(direction, -last.direction);
    return ways.find((verb) =>
      turn === 0 && verb === last.verb || turn === 4 && verb === OTHER_WAY[last.verb]
    );
  }
}
