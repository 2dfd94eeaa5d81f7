/** The deeds that change what the delver has on, knows, or has become. */
import { type Cell, distance, FACES, LAYER } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { witness } from "../../physics/witness.ts";
import { isFrayed, lastsOf } from "../../world/gear.ts";
import type { Item } from "../../world/state.ts";
import { BARS, has, UNKNOWN } from "../../world/terrain.ts";
import { addItem, FOR_EVER, removeItem, type World } from "../../world/world.ts";
import type { Deed } from "../deed.ts";

/** A chart shows one floor: this far above and below the reader's feet. */
const CHART_RISE = 4;

export function applyToDelver(world: World, { effect, cell }: Deed, cause: number): void {
  const { knowledge, growth } = world.state;
  switch (effect.op) {
    case "chart":
      return chart(world, cell, effect.amount);
    case "recipe":
      knowledge.recipes.push(effect.topic);
      return;
    case "upgrade":
      growth.upgrades.push(effect.topic);
      return;
    case "make":
      addItem(world, effect.topic, null).impetus = cause;
      if (world.content.item[effect.topic].family) knowledge.kinds[effect.topic] = "known";
  }
}

export function applyToGear(world: World, { effect, cell }: Deed, item: Item, cause: number): void {
  const { state, content } = world;
  switch (effect.op) {
    case "don":
    case "doff":
      item.worn = effect.op === "don";
      item.impetus = cause;
      if (state.ledger.wielded === item.id) state.ledger.wielded = null;
      return;
    case "shutter":
      item.conditions = item.conditions.filter(({ id }) => id !== "shuttered");
      if (effect.topic === "shut") {
        item.conditions.push({ id: "shuttered", since: state.tick, until: FOR_EVER, cause });
      }
      world.revision++;
      return;
    case "appraise":
      item.appraised = true;
      if (content.item[item.kind].family) state.knowledge.kinds[item.kind] = "known";
      return;
    case "recharge":
      item.charges = Math.max(
        0,
        Math.min(item.charges + effect.amount, content.item[item.kind].charges ?? 0),
      );
      return;
    case "misfit":
      state.knowledge.misfits.push([item.kind, effect.topic]);
      return;
    case "fray":
      return wearDown(world, item, effect.amount, cell, cause);
  }
}

function wearDown(world: World, item: Item, amount: number, cell: Cell, cause: number): void {
  const { content, state } = world;
  const wasFrayed = isFrayed(content, item);
  item.wear = Math.max(0, item.wear + amount);
  const law: CodedLaw = "things_wear_out";
  const draft = { cell, law, cause, thing: item.kind };
  if (item.wear < lastsOf(content, item)) {
    if (!wasFrayed && isFrayed(content, item)) witness(world, { ...draft, kind: "frayed" });
  } else if (state.items.includes(item)) {
    const { id } = witness(world, { ...draft, kind: "broke" });
    const { debris } = content.item[item.kind];
    if (debris) addItem(world, debris, item.cell).impetus = id;
    removeItem(world, item);
  }
}

/** Maps all that can be come at from a cell within so many metres, through doors too. */
function chart(world: World, from: Cell, metres: number): void {
  const { terrain, fields } = world;
  const cells = new Set([from]);
  for (const cell of cells) {
    if (terrain.cells[cell] === UNKNOWN) continue;
    fields.memory.set(cell, terrain.cells[cell]);
    if (has(terrain, cell, BARS)) continue;
    for (const next of FACES.map((face) => cell + face)) {
      if (distance(next, from) <= metres && Math.abs(next - from) < (CHART_RISE + 0.5) * LAYER) {
        cells.add(next);
      }
    }
  }
  world.mapRevision++;
  world.revision++;
}
