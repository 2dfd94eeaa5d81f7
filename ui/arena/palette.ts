/** The menus of what can be placed or carried. They list the content, so a mod's entries are there too. */
import { type Def, DELVER, FULL, type View } from "../../core/mod.ts";
import type { Call, Code } from "../app/app.ts";
import { aboutItem } from "../screens/items.ts";
import type { Entry, Menu } from "../screens/menu.ts";
import { capital } from "../screens/words.ts";

/** What was last picked. A fluid takes its amount when it is placed. */
export type Placeable =
  | { op: "creature" | "item" | "material" | "fluid"; id: string; name: string }
  | { op: "fire"; name: string };

export const AMOUNTS = [
  { id: "splash", name: "a splash", liquid: FULL / 10, gas: FULL },
  { id: "barrel", name: "a barrel", liquid: FULL / 2, gas: 4 * FULL },
  { id: "flood", name: "a flood", liquid: 8 * FULL, gas: 24 * FULL },
] as const;
export type Amount = typeof AMOUNTS[number];

/** What the palette's entries do. */
export interface Placer {
  readonly view: View;
  amount: Amount;
  open(menu: Menu<Call>): Code;
  place(pick: Placeable): Code;
  erase(): Code;
}

interface Listed {
  id: string;
  name: string;
  about?: string;
}

/** In the order of their names. Two of one name are told apart by their ids. */
function listOf<T extends Listed>(defs: readonly T[], take: (def: T) => Code): Entry<Call>[] {
  const labelOf = ({ id, name }: T): string =>
    capital(name) + (defs.some((other) => other.name === name && other.id !== id) ? ` (${id})` : "");
  return defs.map((def) => ({
    id: def.id,
    label: labelOf(def),
    detail: def.about,
    choice: { call: () => take(def) },
  }))
    .sort((a, b) => a.label < b.label ? -1 : 1);
}

const itemsOf = (view: View, fixed: boolean): Listed[] =>
  Object.values(view.content.item).filter((def) => def.fixed === fixed && !view.content.guise[def.id])
    .map((def) => ({ ...def, about: aboutItem(view, { kind: def.id, make: null }) }));

function aboutMaterial({ shape, tags, burns, span, bears }: Def<"material">): string {
  return [
    `${capital([shape, ...tags].join(", "))}.`,
    burns && "It burns.",
    span && `It reaches ${span} m from a support.`,
    bears && `It bears ${bears} stones.`,
  ].filter(Boolean).join(" ");
}

const isWorks = ({ swings_to, tags, shape }: Def<"material">): boolean =>
  swings_to !== undefined || tags.includes("conductive") || shape === "ladder" || shape === "rope";

export function paletteMenu(placer: Placer, where: string): Menu<Call> {
  const { view } = placer;
  const { content } = view;
  const all = (op: Exclude<Placeable["op"], "fire">, defs: readonly Listed[]): Entry<Call>[] =>
    listOf(defs, ({ id, name }) => placer.place({ op, id, name }));
  const materials = (suits: (def: Def<"material">) => unknown): Entry<Call>[] =>
    all(
      "material",
      Object.values(content.material).filter(suits).map((def) => ({ ...def, about: aboutMaterial(def) })),
    );
  const group = (id: string, title: string, entries: () => Entry<Call>[]): Entry<Call> => ({
    id,
    label: `${title}...`,
    choice: { call: () => placer.open({ id, title, body: [], entries: entries() }) },
  });
  const amounts = (): Entry<Call>[] =>
    AMOUNTS.map((amount) => ({
      id: amount.id,
      label: `${capital(amount.name)}: ${amount.liquid} measures of a liquid, or ${amount.gas} of a gas`,
      choice: {
        call() {
          placer.amount = amount;
          return placer.open(paletteMenu(placer, where));
        },
      },
    }));
  const entries = [
    {
      id: "fire",
      label: "Fire, to whatever burns there",
      choice: { call: () => placer.place({ op: "fire", name: "fire" }) },
    },
    group("liquid", "Liquids", () => all("fluid", Object.values(content.liquid))),
    group("gas", "Gases", () => all("fluid", Object.values(content.gas))),
    group("creature", "Creatures", () => {
      const beings = Object.values(view.bodies).filter(({ id }) => id !== DELVER);
      return [false, true].flatMap((person) =>
        all("creature", beings.filter((body) => body.person === person))
      );
    }),
    group("item", "Items", () => all("item", itemsOf(view, false))),
    group("fuel", "Materials that burn", () => materials(({ burns }) => burns)),
    group("works", "Doors, ropes, wires and gates", () => materials(isWorks)),
    group("material", "Any material", () => materials(() => true)),
    group("fixture", "Lamps, dynamos and other fixtures", () => all("item", itemsOf(view, true))),
    group("amount", `Liquids and gases come as ${placer.amount.name}`, amounts),
    { id: "erase", label: "Erase", choice: { call: () => placer.erase() } },
  ];
  return { id: "palette", title: `Place ${where}`, body: [], entries };
}

export function giveMenu(view: View, give: (id: string) => Code): Menu<Call> {
  return {
    id: "give",
    title: "Into the pack",
    body: [],
    entries: listOf(itemsOf(view, false), ({ id }) => give(id)),
  };
}
