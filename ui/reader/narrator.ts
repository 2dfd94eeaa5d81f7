import type { App } from "../app/app.ts";
import { ribbonOf, tipOf } from "../app/draw.ts";
import type { Log } from "../app/log.ts";
import {
  healthSentence,
  placeSentence,
  plightSentence,
  threatSentences,
  waysSentence,
} from "../screens/around.ts";
import type { Telling } from "./reader.ts";

/** Follows a run for the `Reader`: what the log has gained, and what the play screen would show. */
export class Narrator {
  readonly #heard = new WeakMap<Log, number>();
  #pose = "";

  /** The messages that have not been told yet. Of a log that is new, those that are fresh. */
  newsIn(log: Log): string[] {
    const news = log.since(this.#heard.get(log) ?? log.total - log.fresh);
    this.#heard.set(log, log.total);
    return news.map(({ text }) => text);
  }

  tell(app: App): Telling {
    const { view, facing, log, menus, isPiloted, keymap } = app;
    const news = this.newsIn(log);
    // Once it has been said it stays in the terminal, so there is nothing to close.
    if (menus.top?.menu.id === "around") {
      news.push(...menus.top.menu.body.map(({ text }) => text));
      menus.closeAll();
    }
    const { top } = menus;
    if (view.outcome !== "alive") return { news, menu: top, wayOut: ribbonOf(app) };
    // The pilot's every step would drown out what it finds.
    if (top || isPiloted || !view.ready) return { news, menu: top };
    const pose = `${view.delver.cell} ${facing}`;
    if (pose !== this.#pose) news.push(waysSentence(view, facing));
    this.#pose = pose;
    return {
      news,
      standing: {
        place: placeSentence(view),
        health: healthSentence(view),
        plight: plightSentence(view),
        threats: threatSentences(view, facing).join(" "),
        ribbon: ribbonOf(app),
        tip: tipOf(app),
        keys: `${keymap.label("around")} looks around, ${
          keymap.label("actions")
        } lists what can be done, and ${keymap.label("escape")} opens the menu.`,
      },
    };
  }
}
