import type { Action, Refusal, Run } from "../../core/mod.ts";
import { overWorkLimit } from "../../save/mod.ts";
import { Session } from "../app/session.ts";

/** A session in memory whose work limit counts the ticks of earlier scenes too. */
export class MeteredSession extends Session {
  constructor(run: Run, private readonly earlier: number, private readonly limit: number) {
    super(run);
  }

  get spent(): number {
    return this.earlier + this.view.tick;
  }

  override act(action: Action): Refusal | null {
    this.#meter();
    return super.act(action);
  }

  override tick(): void {
    this.#meter();
    super.tick();
  }

  #meter(): void {
    if (this.spent >= this.limit) throw overWorkLimit(this.limit);
  }
}
