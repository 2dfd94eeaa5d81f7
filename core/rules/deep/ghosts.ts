/** A forebear's ghost waits near where the forebear fell, gives its warning, and goes when the delver moves on. */
import { type Cell, distance, squaredDistance } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { seesCell } from "../../physics/light.ts";
import { record } from "../../world/facts.ts";
import { currentId } from "../../world/names.ts";
import type { Item, Site } from "../../world/state.ts";
import { delverOf, newItem, type World } from "../../world/world.ts";

const SPEAKING_RANGE = 2;
/** A ghost is seen as a thing, but takes no id from the world, which so is the same with any lineage. */
const FIRST_FIGURE = 2 ** 30;

export const figuresOfGhosts = ({ state, content }: World): Item[] =>
  state.sites.filter((site) => site.kind === "ghost")
    .map(({ ghost, cell }) => ({ ...newItem(FIRST_FIGURE + ghost, content.balance.ghosts.item, 0), cell }));

/** Stands the newest ghosts of a floor on the `ground` nearest to their deaths. `ground` is asked only for them. */
export function raiseGhosts(world: World, depth: number, ground: () => Cell[]): void {
  const { identity: { lineage: { ghosts } }, content: { balance }, state } = world;
  const haunting = [...ghosts.keys()].filter((index) => ghosts[index].depth === depth);
  if (haunting.length === 0) return;
  const free = ground().filter((cell) => !state.items.some((item) => item.cell === cell));
  for (const ghost of haunting.slice(-balance.ghosts.most).reverse()) {
    const range = (cell: Cell): number => squaredDistance(cell, ghosts[ghost].cell);
    const cell = free.sort((a, b) => range(b) - range(a) || a - b).pop()!;
    state.sites.push({ kind: "ghost", cell, ghost });
  }
}

/** What a ghost tells goes into the journal: the law and the creature that it died by, and the kind that it carried. */
export function meetGhost(world: World, site: Extract<Site, { kind: "ghost" }>): void {
  const { state, content } = world;
  const delver = delverOf(world);
  const isDue = site.heardAt === undefined
    ? distance(site.cell, delver.cell) <= SPEAKING_RANGE && seesCell(world, delver, site.cell)
    : site.heardAt !== delver.cell;
  if (!isDue) return;
  const { item, law, killer } = world.identity.lineage.ghosts[site.ghost];
  const [thing, lesson, creature] = ([[item, "item"], [law, "law"], [killer, "creature"]] as const)
    .map(([id, table]) => id === null ? undefined : currentId(content, id, [table]));
  const { knowledge } = state;
  const told = { cell: site.cell, amount: site.ghost, noticed: true };
  if (site.heardAt === undefined) {
    site.heardAt = delver.cell;
    if (creature && !knowledge.met.includes(creature)) knowledge.met.push(creature);
    record(state, { ...told, kind: "haunt", law: lesson });
    return;
  }
  if (thing && content.item[thing].family) knowledge.kinds[thing] = "known";
  const haunting: CodedLaw = "the_dead_warn";
  record(state, { ...told, kind: "fade", law: haunting, thing });
  state.sites = state.sites.filter((other) => other !== site);
  knowledge.things = knowledge.things.filter(({ id }) => id !== FIRST_FIGURE + site.ghost);
}
