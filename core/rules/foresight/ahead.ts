/** Plays deeds out on copies of the actors, as `enact` would, to see what they lead to. It changes nothing. */
import type { Cell } from "../../base/space.ts";
import type { Actor } from "../../world/state.ts";
import { suffers } from "../../world/tags.ts";
import { materialAt } from "../../world/terrain.ts";
import type { Situation } from "../../world/world.ts";
import { landWindUp } from "../combat/attacks.ts";
import { noteWound, reactionsTo, type Wound } from "../combat/wounds.ts";
import type { Deed } from "../deed.ts";
import { leavesOf } from "../effects/cell.ts";
import { DEEPEST, isCompound, unfold } from "../effects/working.ts";

export class Ahead {
  /** The situation as the deeds played so far leave it. */
  situation: Situation;
  readonly #actors: Actor[];

  constructor(private readonly before: Situation) {
    const actors = this.#actors = before.state.actors.map((actor) => ({ ...actor }));
    this.situation = { ...before, state: { ...before.state, actors } };
  }

  /** An actor as it is by now. */
  copyOf({ id }: Actor): Actor {
    return this.#actors.find((actor) => actor.id === id)!;
  }

  /** The plain deeds that some deeds come to, and all that their wounds set off. Each names the actors as they were. */
  play(deeds: readonly Deed[], depth = 0): Deed[] {
    const wounds: Wound[] = [];
    const done = deeds.flatMap((deed) => {
      const bound = this.#with(deed, this.#actors);
      if (isCompound(deed)) return depth < DEEPEST ? this.play(unfold(this.situation, bound), depth + 1) : [];
      if (deed.effect.op === "hurt") noteWound(wounds, bound, bound.to!, deed.effect.amount);
      this.#apply(bound);
      const { actors } = this.before.state;
      return [deed.by, deed.to].every((actor) => !actor || actors.includes(actor))
        ? deed
        : this.#with(deed, actors);
    });
    return done.concat(wounds.flatMap((wound) => {
      const { deeds, at } = reactionsTo(this.situation, wound, depth);
      return this.play(deeds, at);
    }));
  }

  /** Lands the wind-ups that are due before a tick, in their order, each with who struck it. */
  land(until: number): { by: Actor; deeds: Deed[] }[] {
    const due = this.#actors.filter(({ windUp }) => windUp && windUp.landsAt < until)
      .sort((a, b) => a.windUp!.landsAt - b.windUp!.landsAt);
    return due.flatMap((actor) =>
      actor.windUp && actor.hp > 0
        ? {
          by: this.before.state.actors[this.#actors.indexOf(actor)],
          deeds: this.play(landWindUp(this.situation, actor)),
        }
        : []
    );
  }

  #with(deed: Deed, actors: readonly Actor[]): Deed {
    const twin = (actor?: Actor): Actor | undefined => actor && actors.find(({ id }) => id === actor.id);
    return { ...deed, by: twin(deed.by), to: twin(deed.to) };
  }

  #apply({ effect, to, cell }: Deed): void {
    if (effect.op === "close") this.#shut(cell);
    if (!to) return;
    const { bodies, state: { tick } } = this.situation;
    switch (effect.op) {
      case "move":
        to.cell = cell;
        return;
      case "hurt":
        to.hp -= effect.amount;
        return;
      case "heal":
        to.hp = Math.min(to.hp + effect.amount, bodies[to.kind].hp);
        return;
      case "stance":
        to.stance = effect.topic;
        return;
      case "cure":
        to.conditions = to.conditions.filter(({ id }) => id !== effect.condition);
        return;
      case "afflict":
        to.conditions = [...to.conditions, {
          id: effect.condition,
          since: tick,
          until: tick + effect.ticks,
          cause: null,
        }];
        if (suffers(this.situation, to, "stunned")) to.windUp = null;
        return;
      case "slip":
      case "topple":
        return void Object.assign(to, { stance: "prone", windUp: null, braced: true });
      case "turn": {
        const { hp } = bodies[effect.creature];
        return void Object.assign(to, {
          kind: effect.creature,
          hp: to.hp > 0 ? Math.min(to.hp, hp) : hp,
          windUp: null,
        });
      }
      case "recover":
      case "scare":
      case "hide":
        to.windUp = null;
    }
  }

  #shut(cell: Cell): void {
    const { terrain } = this.situation;
    const leaves = leavesOf(this.situation, cell);
    const shut = terrain.valueOf[materialAt(terrain, cell)!.swings_to!];
    const cells = new Proxy(terrain.cells, {
      get: (all, at) => leaves.includes(Number(at)) ? shut : all[Number(at)],
    });
    this.situation = { ...this.situation, terrain: { ...terrain, cells } };
  }
}
