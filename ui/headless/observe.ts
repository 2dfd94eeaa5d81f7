/** The answers to `observe`. */
import { type Cell, COMPASS, distance, isRefusal, type View } from "../../core/mod.ts";
import { Grid, Picture } from "../../render/mod.ts";
import type { App } from "../app/app.ts";
import { warningOf } from "../app/caution.ts";
import { drawApp, ribbonOf } from "../app/draw.ts";
import { placesOf } from "../knowledge/places.ts";
import { actionsOnOffer, commandOf, offsetOf } from "../screens/commands.ts";
import { describeAction } from "../screens/describe.ts";
import { draftOn } from "../screens/look.ts";
import { featuresInSight, thingsInSight } from "../screens/sights.ts";
import { compassTo } from "../screens/words.ts";
import { type Counts, positionOf, stateOf } from "./records.ts";

export interface Size {
  cols: number;
  rows: number;
}

export const USUAL_SIZE: Size = { cols: 120, rows: 36 };

export const countsOf = ({ refusedInputs, session }: App): Counts => ({
  refusedInputs,
  saveRefusals: session.saveRefusals,
});

function located({ delver }: View, cell: Cell): object {
  const from = delver.cell;
  return { offset: offsetOf(from, cell), direction: compassTo(from, cell), distance: distance(from, cell) };
}

export const OBSERVATIONS = {
  state: (app) => stateOf(app.session.run, countsOf(app)),

  inventory: ({ view }) => ({
    items: view.pack.map((item) => {
      const { id, kind, lit, fuel, worn, make, wear, charges } = item;
      return {
        ...{ id, kind, name: view.content.item[kind].name, wielded: item === view.weapon, lit, fuel },
        ...{ worn, make, wear, charges, conditions: item.conditions.map(({ id }) => id) },
      };
    }),
  }),

  knowledge: ({ view }) => ({
    laws: view.laws.map((id) => ({ id, text: view.content.law[id].text })),
    places: placesOf(view).map(({ id, name, sign }) => ({ id, name, ...located(view, sign) })),
    contracts: view.contracts.map(({ def, status, due }) => ({ id: def.id, from: def.from, status, due })),
    objectives: view.objectives.map(({ contract, goal, cell, progress, of }) => ({
      ...{ contract: contract.id, do: goal.do, text: goal.text, depth: goal.depth, progress, of },
      ...cell === null ? {} : located(view, cell),
    })),
    standing: view.ledger.standing,
    kinds: view.knownKinds,
    recipes: view.recipes,
    hymns: view.hymnal,
    upgrades: view.growth.upgrades,
    skills: view.growth.pips,
    connectors: view.connectors.map(({ kind, top, foot }) => ({
      kind,
      top: positionOf(top),
      foot: positionOf(foot),
    })),
    lineage: view.identity.lineage,
  }),

  artifacts: ({ session }) => ({ files: session.files() }),

  around: (app) => {
    const { view } = app;
    return {
      floor: view.floor.name,
      facing: COMPASS[app.facing],
      lit: view.isLit,
      stance: view.delver.stance,
      conditions: view.delver.conditions.map(({ id }) => id),
      breath: Math.max(0, view.body.breath - view.delver.airless),
      burden: view.burden,
      draft: draftOn(view),
      hint: ribbonOf(app),
      creatures: view.creatures.map(({ id, kind, hp, cell, mind, windUp, stance, conditions }) => ({
        ...{ id, kind, name: view.bodies[kind].name, hp, mood: mind.mood, ...located(view, cell) },
        stance,
        conditions: conditions.map(({ id }) => id),
        wind_up: windUp &&
          {
            attack: view.bodies[kind].attacks[windUp.slot].name,
            offset: offsetOf(view.delver.cell, windUp.cell),
            cells: windUp.cells.map((cell) => offsetOf(view.delver.cell, cell)),
            ticks: windUp.landsAt - view.tick + 1,
          },
      })),
      things: thingsInSight(view).map(({ id, kind, cell }) => ({
        ...{ id, kind, name: view.content.item[kind].name },
        ...located(view, cell),
      })),
      features: featuresInSight(view).map(({ id, name, cell }) => ({ id, name, ...located(view, cell) })),
      open: COMPASS.filter((_, direction) => !isRefusal(view.forecast({ verb: "step", direction }))),
    };
  },

  actions: ({ view }) => ({
    actions: (view.outcome === "alive" ? actionsOnOffer(view) : []).map((action) => {
      const forecast = view.forecast(action);
      const { ticks = 0, harm = 0 } = isRefusal(forecast) ? {} : forecast;
      return {
        act: commandOf(view, action).join(" "),
        text: describeAction(view, action),
        ticks,
        harm,
        asks: warningOf(view, action) !== null,
      };
    }),
  }),

  menu: ({ menus: { top } }) => ({
    id: top?.menu.id ?? null,
    title: top?.menu.title ?? null,
    text: top?.menu.body.map(({ text }) => text) ?? [],
    entries: top?.menu.entries.map(({ id, label, detail = "", choice }) => ({
      id,
      label,
      detail,
      available: choice !== null,
    })) ??
      [],
  }),

  log: ({ log }) => ({ messages: log.messages.map(({ text }) => text) }),

  screen: (app, { cols, rows }) => {
    const grid = new Grid(cols, rows);
    drawApp(grid, app, new Picture(), null);
    return { lines: grid.lines() };
  },
} satisfies Record<string, (app: App, size: Size) => object>;

export type Observation = keyof typeof OBSERVATIONS;
