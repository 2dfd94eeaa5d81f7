/** Whether each contract can be come by, and names only places, quarry and works that the world will have. */
import { CONTRACT_TYPES, type Goal, LED, LIFT, putOf, STAIR } from "../contracts.ts";
import { openingsOf } from "../openings.ts";
import { endsOn, floorsOf, holdsAnEnd, possibleRooms, roomsAs, tilesIn, tilesOf } from "../rooms.ts";
import type { Content, Def } from "../schema.ts";
import type { Problems } from "./problems.ts";

type Contract = Def<"contract">;
type Floor = Def<"floor">;
type Complaint = [key: string, problem: string];

export function* checkContracts(content: Content): Problems {
  for (const contract of Object.values(content.contract)) {
    const at = ["contract", contract.id];
    for (const [key, problem] of wholeOf(content, contract)) yield [[...at, key], problem];
    for (const [index, goal] of contract.goals.entries()) {
      for (const [key, problem] of goalOf(content, contract, goal)) {
        yield [[...at, "goals", index, key], problem];
      }
    }
  }
  for (const { id } of Object.values(content.companion)) {
    if (id in content.creature || id in content.townsperson || id === "delver") {
      yield [["companion", id], "this id is taken"];
    }
    if (!content.condition[LED]) yield [["condition", LED], "is missing"];
  }
}

function* wholeOf(content: Content, contract: Contract): Iterable<Complaint> {
  const { type, goals, from, companion } = contract;
  const wanted: readonly string[] = CONTRACT_TYPES[type];
  if (!goals.some((goal) => wanted.includes(goal.do))) {
    yield ["type", `needs a goal that does ${wanted.join(" or ")}`];
  }
  if (goals.some((goal) => goal.do === "lead") !== !!companion) {
    yield ["goals", "a companion and a goal that does lead go together"];
  }
  if (type === "rescue" && (goals[0].do === "lead" || !goals[0].at)) {
    yield ["goals", "a rescue begins at the place where its companion is found"];
  }
  if (goals.slice(0, -1).some((goal) => goal.do === "bring")) {
    yield ["goals", "only the last goal can do bring"];
  }
  if (goals.at(-1)!.do === "bring" && contract.aftermath.length > 0) {
    yield ["aftermath", "what is brought back is not done until it is paid: use reward"];
  }
  const isBoard = Object.values(content.item).some(({ service, landmark }) =>
    service === "contracts" && landmark === from
  );
  if (!isBoard && !content.townsperson[from]) yield ["from", `there is no board or townsperson "${from}"`];
  if (forerunnersOf(content, contract).has(contract)) {
    yield ["terms", "it waits on itself, and so is never offered"];
  }
}

/** The contracts that must be taken before one is offered. */
function forerunnersOf(content: Content, contract: Contract): Set<Contract> {
  const before = ({ terms }: Contract): Contract[] =>
    terms.flatMap((term) =>
      term.of === "contract" && term.to === undefined ? content.contract[term.contract] : []
    );
  const found = new Set(before(contract));
  for (const earlier of found) for (const other of before(earlier)) found.add(other);
  return found;
}

/** The rooms that a floor has on every seed. */
function sureRooms(content: Content, floor: Floor): Def<"room">[] {
  const rooms = possibleRooms(content, floor);
  return floor.layout === "street"
    ? rooms
    : rooms.filter((room) =>
      room.role ? roomsAs(content, floor, room.role).length === 1 : room.always && !holdsAnEnd(floor, room)
    );
}

function* goalOf(content: Content, contract: Contract, goal: Goal): Iterable<Complaint> {
  const floor = floorsOf(content).find(({ depth }) => depth === goal.depth);
  if (!floor) return yield ["depth", `there is no floor ${goal.depth}`];
  const rooms = sureRooms(content, floor);
  const drawn = [
    ...rooms.flatMap((room) => tilesIn(room.plan, tilesOf(floor, room))),
    ...floor.layout === "street" ? tilesIn([...floor.square, ...floor.yard ?? []], floor.tiles) : [],
  ];
  const { at } = goal;
  if (at === LIFT) {
    const winches = endsOn(content, floor)
      .flatMap(([end, way]) =>
        end === "foot_of" && way.way === "lift_car" ? Object.values(way.winch ?? {}) : []
      );
    if (goal.do !== "mend" || !winches.includes(goal.material)) {
      yield ["at", `floor ${goal.depth} has no lift with such a winch to mend`];
    }
  } else if (at && at !== STAIR && !drawn.some(({ item }) => item && content.item[item].landmark === at)) {
    const room = rooms.find(({ id }) => id === at);
    if (!room) yield ["at", `floor ${goal.depth} has no room or landmark "${at}" on every seed`];
    else if (room.role === "secret") yield ["at", `${room.name} is sealed, and cannot be reached`];
  }
  if (!at && goal.put.length > 0) yield ["put", "needs an at"];
  if (goal.do === "slay") {
    const nests = floor.layout === "rooms"
      ? floor.creatures.filter(({ kind }) => kind === goal.creature)
      : [];
    const natives = nests.reduce((sum, { group }) => sum + Math.min(...group), 0) +
      drawn.filter(({ creature }) => creature === goal.creature).length;
    const placed = putOf(goal, goal.creature) || natives;
    if (placed < goal.count) {
      yield ["count", `floor ${goal.depth} holds only ${placed} of "${goal.creature}"`];
    }
  }
  if ("item" in goal) {
    const { fixed, family } = content.item[goal.item];
    if (fixed || family) yield ["item", "must be a thing that can be carried, and is known at sight"];
    if (supplyOf(content, contract, floor, goal.item) < goal.count) {
      yield ["item", `nothing gives, sets out or leaves ${goal.count} of "${goal.item}"`];
    }
  }
  if (goal.do === "fill" && !content.liquid[goal.substance]) yield ["substance", "must be a liquid"];
  if ("material" in goal) {
    const def = content.material[goal.material];
    const ways = new Set(openingsOf(content, def).map(({ by }) => by)).size;
    if (goal.do === "mend" && !def.tags.includes("broken")) yield ["material", 'needs the tag "broken"'];
    if (goal.do === "wreck" && ways < 2) yield ["material", "needs two laws that destroy it"];
  }
}

/** How many of an item a contract is sure of: advanced, set out, among the floor's supplies, or left by the dead. */
function supplyOf(content: Content, { advance, goals }: Contract, floor: Floor, item: string): number {
  const bearers = Object.values(content.creature).filter(({ remains, hoard }) =>
    remains === item || hoard.includes(item)
  );
  const inGoal = (goal: Goal): number =>
    putOf(goal, item) +
    bearers.reduce((sum, { id }) =>
      sum + (putOf(goal, id) || (goal.do === "slay" && goal.creature === id ? goal.count : 0)), 0);
  return advance.filter((dealing) => dealing.op === "give" && dealing.item === item).length +
    goals.reduce((sum, goal) => sum + inGoal(goal), 0) +
    (floor.layout === "rooms" ? floor.supplies.filter((id) => id === item).length : 0);
}
