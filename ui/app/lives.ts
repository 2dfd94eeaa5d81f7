import { bearing, NORTH } from "../../core/mod.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { BLANK } from "../screens/menu.ts";
import { narrate } from "../screens/narrate.ts";
import { TONES } from "../screens/theme.ts";
import { App } from "./app.ts";
import { nearestAxis } from "./obvious.ts";
import type { Session } from "./session.ts";

/** A session's controllers, one for each life. No key, menu or route outlives a death. */
export class Lives {
  app: App;

  constructor(
    readonly session: Session,
    private readonly preferences: Preferences,
    private readonly clock = false,
  ) {
    this.app = new App(session, preferences, clock);
  }

  /** Wakes the delver in the chapel, yielding as `Session.revive` does. Returns the messages of the waking. */
  *revive(): Generator<number, string[]> {
    const { live, vantage, refusedInputs } = this.app;
    yield* this.session.revive();
    this.app = Object.assign(new App(this.session, this.preferences, this.clock), {
      live,
      vantage,
      refusedInputs,
    });
    const { view } = this.session;
    const altar = view.things.find(({ kind }) => view.content.item[kind].landmark === "chapel");
    this.app.facing = nearestAxis(NORTH, bearing(view.delver.cell, altar?.cell ?? view.delver.cell) ?? NORTH);
    const facts = view.factsAfter(0);
    return facts.slice(facts.findLastIndex(({ kind }) => kind === "raised"))
      .flatMap((fact) => narrate(view, fact)?.text ?? []);
  }

  /** Says something in the log or, since that is covered after a death, on the death page too. */
  tell(notices: readonly string[]): void {
    const { log, menus, view } = this.app;
    for (const text of notices) log.say(text, "notice");
    if (view.outcome === "alive" || !menus.top || notices.length === 0) return;
    menus.top.menu.body.push(BLANK, ...notices.map((text) => ({ text, style: TONES.notice })));
  }
}
