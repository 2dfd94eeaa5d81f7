import { stringify } from "smol-toml";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { parseToml, type TextFile } from "../../core/content/toml.ts";

/** The town and the cellars, then eleven floors that hold the rooms at both ends of the cellars' ways down. */
export function twelveFloors(): TextFile[] {
  const [cellars, grates] = ["granary_cellars", "grateworks"]
    .map((name) => parseToml(CONTENT_FILES.find((file) => file.name.includes(name))!));
  const { floor: { granary_cellars: upper }, room: heads } = JSON.parse(JSON.stringify(cellars));
  const { floor: { grateworks: lower }, room: feet } = JSON.parse(JSON.stringify(grates));
  const deep = Array.from({ length: 11 }, (_, index) => {
    const [depth, floor] = [index + 2, `deep_${index}`];
    const copies = (rooms: Record<string, { tiles?: object }>, tiles: object) =>
      Object.entries(rooms).map((
        [id, room],
      ) => [`${id}_${depth}`, { ...room, floor, tiles: { ...tiles, ...room.tiles } }]);
    const text = stringify({
      floor: { [floor]: { ...lower, depth, rooms: 4, ways_down: depth < 12 ? upper.ways_down : [] } },
      room: Object.fromEntries([
        ...copies(feet, {}),
        ...copies(heads, upper.tiles).filter(([, room]) => JSON.stringify(room).includes("head_of")),
      ]),
    });
    return { name: `${floor}.toml`, text };
  });
  return [...CONTENT_FILES.filter(({ name }) => !name.includes("grateworks")), ...deep];
}
