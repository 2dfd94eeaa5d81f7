/** The small tells of what cannot itself be seen: sparks for current, and motes for a draft. */
import { type Cell, FULL, has, LAYER, OPAQUE, SIDE, type Terrain, xOf, yOf, zOf } from "../../../core/mod.ts";
import type { Colour } from "../../colour.ts";
import { Role } from "../../grid.ts";
import { blend, WHOLE } from "../tone.ts";
import { type Easel, hashOf, shareOf } from "./easel.ts";
import { wireHeight } from "./fittings.ts";
import { Shows } from "./gather.ts";

const SPARK = { ink: 0xe8ffff, ground: 0x2890e8 } as const;
const ARCS = ["-/\\/-", "\\/\\", "/\\/", "-z-"];
const MOTE_INK: Colour = 0x90a4a4;
/** Motes show this many metres round the delver. One in so many is at the height of the head. */
const MOTES = { reach: 5, raised: 3 } as const;
const TICKS_ADRIFT = 8;

/** Sparks on the live liquids and fittings that are in `shows`, and on live faces. They move with the run. */
export function paintCurrent(easel: Easel, shows: ReadonlyMap<Cell, number>): void {
  const { view, faces, voxels } = easel.scene;
  const { charged, depth } = view.matter;
  if (charged.length === 0) return;
  for (const [cell, bits] of shows) {
    if (!(bits & (Shows.Liquid | Shows.Fitting)) || !charged.has(cell) || !easel.take(cell)) continue;
    if (view.knowledgeOf(cell) !== "seen" || (shows.get(cell + LAYER) ?? 0) & Shows.Liquid) continue;
    const isWire = bits & Shows.Fitting && view.terrain.materials[voxels.cells[cell]]!.pattern === "wire";
    const height = bits & Shows.Liquid ? depth[cell] / FULL : isWire ? wireHeight(easel) : null;
    crackle(easel, (hash) => {
      const spread = isWire ? 0.4 : 0.9;
      const x = easel.x + 0.5 + (shareOf(hash, 0) - 0.5) * spread,
        y = easel.y + 0.5 + (shareOf(hash, 1) - 0.5) * spread;

      return easel.brush.moveTo(x, y, easel.z + (height ?? 0.7 + 0.3 * shareOf(hash, 2)));
    });
  }
  for (const { cell, facet: { origin, across, up, front }, plane } of faces.list.slice(0, faces.count)) {
    if (plane === 0 || !charged.has(cell) || view.knowledgeOf(cell + front) !== "seen" || !easel.take(cell)) {
      continue;
    }
    crackle(easel, (hash) => {
      const u = shareOf(hash, 0), v = shareOf(hash, 1);
      return easel.brush.moveTo(
        easel.x + origin.x + across.x * u + up.x * v,
        easel.y + origin.y + across.y * u + up.y * v,
        easel.z + origin.z + across.z * u + up.z * v,
      );
    });
  }
}

/** `place` moves the brush to a point for a hash, and says whether that is before the eye. */
function crackle(easel: Easel, place: (hash: number) => boolean): void {
  const { brush, cell, area, scene: { view, canvas } } = easel;
  brush.ink = SPARK.ink;
  brush.role = Role.Sprite;
  for (let index = area > 150 ? 2 : 1; index > 0; index--) {
    const hash = hashOf(cell, view.tick * 4 + index);
    // Far off the sparks would run together, so there they take turns.
    if (area < 30 && cell + yOf(cell) + view.tick & 1 || !place(hash)) continue;
    const arc = area < 50 ? "z" : ARCS[hash % ARCS.length], { x, y, z } = brush.at;
    for (let part = 0; part < arc.length; part++) {
      const at = brush.put(
        Math.floor(x) - (arc.length >> 1) + part,
        Math.floor(y),
        z - 0.3,
        arc.charCodeAt(part),
      );
      if (at >= 0) canvas.ground[at] = blend(canvas.ground[at], SPARK.ground, WHOLE * 0.7 | 0);
    }
  }
}

/** Motes that drift with the run, each pointing the way that the air goes on screen. */
export function paintDrafts(easel: Easel): void {
  const { view, voxels } = easel.scene;
  const { cell: here } = view.delver;
  const reach = Math.min(
    MOTES.reach,
    xOf(here) - 1,
    yOf(here) - 1,
    SIDE - 2 - xOf(here),
    SIDE - 2 - yOf(here),
  );
  easel.brush.ink = MOTE_INK;
  easel.brush.role = Role.Mark;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      // In a room, a mote to every other square is enough.
      const square = here + dx + dy * SIDE, hash = hashOf(square % LAYER, 2);
      const cell = square + (hash % MOTES.raised === 0 ? LAYER : 0);
      if (
        (xOf(cell) + yOf(cell)) % 2 === 1 && !isNarrow(view.terrain, cell) ||
        has(view.terrain, cell, OPAQUE) || voxels.fitted[voxels.cells[cell]]
      ) {
        continue;
      }
      const draft = easel.take(cell) ? view.draftAt(cell) : 0;
      if (draft !== 0 && view.matter.depth[cell] < FULL / 2 && view.knowledgeOf(cell) === "seen") {
        mote(easel, draft, hash);
      }
    }
  }
}

const isNarrow = (terrain: Terrain, cell: Cell): boolean =>
  has(terrain, cell + 1, OPAQUE) && has(terrain, cell - 1, OPAQUE) ||
  has(terrain, cell + SIDE, OPAQUE) && has(terrain, cell - SIDE, OPAQUE);

function mote({ brush, cell, x, y, z, scene: { view, canvas } }: Easel, draft: number, hash: number): void {
  const east = xOf(cell + draft) - x, south = yOf(cell + draft) - y, up = zOf(cell + draft) - z;
  const place = (along: number): boolean =>
    brush.moveTo(
      x + (east ? 0.5 + east * along : 0.15 + 0.7 * shareOf(hash, 0)),
      y + (south ? 0.5 + south * along : 0.15 + 0.7 * shareOf(hash, 1)),
      z + (up ? 0.5 + up * along : 0.15 + 0.7 * shareOf(hash, 2)),
    );
  const along = (shareOf(hash, 2) + view.tick / TICKS_ADRIFT) % 1 - 0.5;
  if (!place(along - 0.2)) return;
  const { x: col, y: row } = brush.at;
  if (!place(along) || canvas.role[(brush.at.y | 0) * canvas.cols + (brush.at.x | 0)] === Role.Sprite) return;
  const across = brush.at.x - col, down = 2 * (brush.at.y - row);
  brush.word(Math.abs(across) > Math.abs(down) ? (across > 0 ? ".->" : "<-.") : down > 0 ? "v" : "^");
}
