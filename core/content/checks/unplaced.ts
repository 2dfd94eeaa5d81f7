/** An entry counts only if it turns up in generated play: a floor can hold it, or it comes of what one holds. */
import { RULE_TAGS } from "../laws.ts";
import { floorsOf, possibleRooms, type Tiles, tilesIn, tilesOf } from "../rooms.ts";
import type { Content, Def, Table } from "../schema.ts";
import type { Problems } from "./problems.ts";
import { namesIn } from "./references.ts";

const MATTER = ["material", "liquid", "gas", "item", "creature"] as const;

export function* everythingIsPlaced(content: Content): Problems {
  const found = new Found(content);
  for (const floor of floorsOf(content)) found.addFloor(floor);
  const { balance, ancestry, calling, townsperson, boon, trick, stage } = content;
  found.addNamed([balance, ancestry, calling, townsperson, boon, trick, stage]);
  found.addNamed([content.contract, content.companion]);
  found.addNamed([content.god, content.bargain]);
  found.addNamed(content.hymn);
  found.close();
  for (const table of [...MATTER, "room", "feature"] as const) {
    for (const id in content[table]) {
      if (!found.has(table, id)) yield [[table, id], "no floor can hold it, and nothing makes it"];
    }
  }
}

class Found {
  readonly #entries = new Set<string>();
  /** The tags of each thing that is found. */
  readonly #bearers: (readonly string[])[] = [];

  constructor(private readonly content: Content) {}

  has(table: Table, id: string): boolean {
    return this.#entries.has(`${table} ${id}`);
  }

  /** Adds an entry, with all that its own data makes of it by burning, swinging, breaking, pouring or dying. */
  add(table: Table, id: string): void {
    if (this.has(table, id)) return;
    this.#entries.add(`${table} ${id}`);
    if (!MATTER.some((matter) => matter === table)) return;
    const def = this.content[table as typeof MATTER[number]][id];
    this.#bearers.push(def.tags);
    this.addNamed({ ...def, disguise: null });
  }

  addNamed(value: unknown): void {
    for (const [table, id] of namesIn(this.content, value)) if (table !== "room") this.add(table, id);
  }

  addFloor(floor: Def<"floor">): void {
    const { content } = this;
    const { tiles, item_tables: _items, creature_tables: _creatures, ways_down, ...rest } = floor;
    this.addNamed([rest, ways_down]);
    const fittings = ways_down.flatMap((way) =>
      Object.values(way).flatMap((part) => typeof part === "object" ? Object.values(part) : part)
    );
    for (const id of fittings) if (id in content.material) this.add("material", `${id}`);
    for (const room of possibleRooms(content, floor)) {
      this.add("room", room.id);
      this.addNamed({ ...room, tiles: null });
      this.#addDrawing(floor, room.plan, tilesOf(floor, room));
    }
    if (floor.layout === "street") {
      return this.#addDrawing(floor, [...floor.square, ...floor.yard ?? []], tiles);
    }
    this.#addDrawing(
      floor,
      [floor.passage.section, floor.main_way?.section, floor.hall?.field].flatMap((rows) => rows ?? []),
      tiles,
    );
    for (const id in floor.features) {
      this.add("feature", id);
      this.#addDrawing(floor, content.feature[id].plan, tilesOf(floor, content.feature[id]));
    }
    for (const { id, found } of floor.loot > 0 ? Object.values(content.item) : []) {
      if (found && found.from <= floor.depth && floor.depth <= found.to) this.add("item", id);
    }
  }

  #addDrawing(floor: Def<"floor">, rows: readonly string[], tiles: Tiles): void {
    for (const tile of tilesIn(rows, tiles)) {
      this.addNamed(tile);
      for (const id of floor.item_tables[tile.item_from!] ?? []) this.add("item", id);
      for (const id of floor.creature_tables[tile.creature_from!] ?? []) this.add("creature", id);
    }
  }

  /** Adds what recipes and laws make of the things found, until nothing more comes of them. */
  close(): void {
    const { recipe, law, condition, make, ancestry, calling } = this.content;
    const lenders = [condition, make, ancestry, calling].flatMap((table) =>
      Object.values<{ tags: string[] }>(table)
    );
    const lent = new Set([...RULE_TAGS, ...Object.keys(condition), ...lenders.flatMap(({ tags }) => tags)]);
    const isBorne = (wanted: readonly string[]): boolean =>
      this.#bearers.some((tags) => wanted.every((tag) => tags.includes(tag) || lent.has(tag)));
    for (let size = 0; size < this.#entries.size;) {
      size = this.#entries.size;
      for (const { parts, product } of Object.values(recipe)) {
        if (parts.every((id) => this.has("item", id))) this.add("item", product);
      }
      for (const def of Object.values(law)) {
        if (!def.reaction || isBorne(def.reaction.subject) && isBorne(def.reaction.meets)) this.addNamed(def);
      }
    }
  }
}
