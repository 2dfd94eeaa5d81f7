/** Whether every townsperson's day can be lived. */
import type { Problems } from "./check.ts";
import { DUTIES, OUTDOORS } from "./folk.ts";
import { landmarkRooms } from "./rooms.ts";
import type { Content } from "./schema.ts";

export function* checkFolk(content: Content): Problems {
  const { room, floor, townsperson } = content;
  const rooms = landmarkRooms(content);
  for (const { id, home, post, day, heir } of Object.values(townsperson)) {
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
    if (!!post !== Object.values(day).includes("post")) {
      yield [[...at, "day"], 'one with a `post`, and no other, gives some hour to "post"'];
    }
    if (!Object.values(day).includes("bed")) yield [[...at, "day"], 'gives no hour to "bed"'];
    for (const [hour, stint] of Object.entries(day)) {
      if (DUTIES.includes(stint) || isNear(stint)) continue;
      yield [[...at, "day", hour], `"${stint}" is not ${DUTIES.join(", ")} or a place near their home`];
    }
    if (heir && (!post || heir === id || townsperson[heir].post || !isNear(townsperson[heir].home))) {
      yield [[...at, "heir"], "must be a neighbour with no post, who inherits this one's"];
    }
  }
}
