/** Whether every townsperson's day can be lived. */
import { type Day, DUTIES, OUTDOORS } from "../folk.ts";
import { landmarkRooms } from "../rooms.ts";
import type { Content } from "../schema.ts";
import type { KeyPath } from "../toml.ts";
import type { Problems } from "./problems.ts";

export function* checkFolk(content: Content): Problems {
  const { room, floor, townsperson } = content;
  const rooms = landmarkRooms(content);
  for (const { id, home, post, day, after, heir } of Object.values(townsperson)) {
    const at = ["townsperson", id];
    const own = room[home].floor;
    const isTown = floor[own!]?.layout === "street";
    const isNear = (place: string): boolean =>
      OUTDOORS.includes(place) ? isTown : room[place]?.floor === own && (isTown || place === home);
    if (!own || !isTown && room[home].role !== "camp") {
      yield [[...at, "home"], "must be a house in town, or a camp"];
    }
    if (post && !isNear(rooms[post])) {
      yield [[...at, "post"], `no room near their home has the landmark "${post}"`];
    }
    yield* checkDay(day, [...at, "day"], !!post, isNear);
    for (const [index, other] of after.entries()) {
      yield* checkDay(other.day, [...at, "after", index, "day"], !!post, isNear);
    }
    if (heir && (!post || heir === id || townsperson[heir].post || !isNear(townsperson[heir].home))) {
      yield [[...at, "heir"], "must be a neighbour with no post, who inherits this one's"];
    }
  }
}

function* checkDay(day: Day, path: KeyPath, hasPost: boolean, isNear: (place: string) => boolean): Problems {
  const stints = Object.values(day);
  if (hasPost !== stints.includes("post")) {
    yield [path, 'one with a `post`, and no other, gives some hour to "post"'];
  }
  if (!stints.includes("bed")) yield [path, 'gives no hour to "bed"'];
  for (const [hour, stint] of Object.entries(day)) {
    if (DUTIES.includes(stint) || isNear(stint)) continue;
    yield [[...path, hour], `"${stint}" is not ${DUTIES.join(", ")} or a place near their home`];
  }
}
