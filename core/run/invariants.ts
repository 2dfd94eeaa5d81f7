/** What must be true of a state beyond its schema. A save that breaks any of it is refused. */
import { Fault } from "../base/fault.ts";
import { type Cell, isOnRim, LAYER } from "../base/space.ts";
import { signed } from "../rules/effects/choices.ts";
import { SLOT_BITS } from "../world/matter.ts";
import { isDefined, renamed } from "../world/names.ts";
import { DELVER, State } from "../world/state.ts";
import { BLOCKS, has, UNKNOWN } from "../world/terrain.ts";
import { actorIn, heightOf, type World } from "../world/world.ts";
import { floorAt } from "../worldgen/generate.ts";

export const hasTwins = (values: readonly number[]): boolean => new Set(values).size < values.length;

export function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Fault("invalid", "corrupt", problem);
}

/** What must be true of every state between ticks, beyond its schema. */
export function checkInvariants(world: World): void {
  const { actors, items, nextId } = world.state;
  const ids = [...actors, ...items, ...actors.flatMap(({ loot }) => loot)].map(({ id }) => id);
  demand(!hasTwins(ids) && ids.every((id) => id < nextId), "it uses an id twice");
  const { ghosts } = world.identity.lineage;
  demand(
    world.state.sites.every((site) => site.kind !== "ghost" || site.ghost in ghosts),
    "a ghost is of no forebear",
  );
  demand(
    world.state.ledger.market.lots.every((index) => index in world.lots),
    "a lot is of no forebear",
  );
  const { contracts, jobs } = world.state.ledger;
  demand(
    Object.keys({ ...contracts, ...jobs }).every((id) =>
      contracts[id] === "accepted" === Object.hasOwn(jobs, id)
    ),
    "the contracts in hand do not match their records",
  );
  checkNames(world);
  checkActors(world);
  checkItems(world);
  checkWorks(world);
  const { continuation } = world.state;
  demand(
    !continuation || continuation.signature === signed(world.state, continuation).signature,
    "its waiting choice does not fit its state",
  );
}

/** All that the state names is in the content, so nothing that reads it has to doubt a look-up. */
function checkNames({ state, content }: World): void {
  renamed(State, state, (id, tables) => {
    demand(isDefined(content, id, tables), `it names an unknown ${tables[0]}`);
    return id;
  });
  demand(floorAt(content, state.knowledge.depth) !== undefined, "the delver is on no floor");
}

function checkActors(world: World): void {
  const { state: { actors, outcome, ending }, bodies, terrain } = world;
  demand(actors[0].hp > 0 === (outcome !== "died"), "the delver's HP and outcome disagree");
  demand((ending !== null) === (outcome === "won"), "its ending and outcome disagree");
  for (const [index, actor] of actors.entries()) {
    const { hp, attacks, habits, tell } = bodies[actor.kind];
    demand((actor.kind === DELVER) === (index === 0), "it needs exactly one delver");
    demand(actor.hp <= hp, "an actor has too much HP");
    demand(!has(terrain, actor.cell, BLOCKS), "an actor is inside a wall");
    demand(
      actor.hp <= 0 || !actorIn(world, actor.cell, heightOf(world, actor), actor),
      "two actors are in one place",
    );
    demand(!actor.windUp || actor.windUp.slot < attacks.length, "an actor with no attack is winding up");
    const { waits, told, mood, goal } = actor.mind;
    demand(
      waits.length === attacks.length + habits.length && told.length === tell.length,
      "a mind does not fit its body",
    );
    demand(mood !== "hunting" || goal !== null, "a hunter has nowhere to go");
  }
}

/** Fires, lifts, batches, facts and the circuit. */
function checkWorks({ state, terrain, queues }: World): void {
  const { fires, lifts, batches, facts, tick, nextFact } = state;
  const isFormed = (cell: Cell): boolean => terrain.cells[cell] !== UNKNOWN;
  demand(!hasTwins(fires.map(({ cell }) => cell)), "two fires are in one place");
  demand([...fires.map(({ cell }) => cell), ...state.plumes].every(isFormed), "a fire is outside the world");
  demand(fires.every(({ litAt }) => litAt <= tick), "a fire is not lit yet");
  demand(queues.charged.toArray().every(isFormed), "there is current outside the world");
  for (const { car, weight, top, foot } of lifts) {
    const isInShaft = (top - car) % LAYER === 0 && (car - foot) % LAYER === 0 && foot <= car && car <= top;
    const isInside = ![weight, top, foot].some(isOnRim);
    demand(isInShaft && isInside && (car - weight) % LAYER !== 0, "a lift is off its run");
  }
  demand(!hasTwins(lifts.map(({ top }) => top)), "two lifts share a shaft");
  for (const phase of ["liquid", "gas"] as const) {
    for (const [byte, { madeAt }] of Object.entries(batches[phase])) {
      const isKnown = /^[1-9]\d{0,2}$/.test(byte) && state.palette[phase][(+byte >> SLOT_BITS) - 1];
      demand(!!isKnown && madeAt <= tick, `a batch of ${phase} was never spilt`);
    }
  }
  const lasting = [fires, lifts, state.changes, Object.values(batches.liquid), Object.values(batches.gas)];
  demand(lasting.flat().every(({ cause }) => (cause ?? 0) < nextFact), "a cause has not happened yet");
  demand(
    facts.every(({ id }, index) => id < (facts[index + 1]?.id ?? nextFact)),
    "its facts are out of order",
  );
}

/** What must be true of the voxel fields. It reads every chunk in use, so it is not among the invariants. */
export function checkFields({ fields, matter, terrain }: World): void {
  const { liquid, depth, film, filmDepth, gas, density } = matter;
  const isSound = (cell: Cell): boolean =>
    terrain.cells[cell] !== UNKNOWN &&
    (depth[cell] === 0 ? liquid[cell] === 0 : liquid[cell] >> SLOT_BITS > 0) &&
    (density[cell] === 0 ? gas[cell] === 0 : gas[cell] >> SLOT_BITS > 0) &&
    (filmDepth[cell] === 0 ? film[cell] === 0 : film[cell] >> SLOT_BITS > 0 && filmDepth[cell] < depth[cell]);
  for (const name of ["liquid", "depth", "film", "filmDepth", "gas", "density"] as const) {
    demand(fields[name].every(isSound), "a liquid or gas is of no kind, of no amount, or outside the world");
  }
  demand(fields.material.isWithinFence(), "the world has no edge");
}

function checkItems({ state: { items, ledger }, content }: World): void {
  for (const { kind, lit, fuel, cell } of items) {
    demand(cell === null || !isOnRim(cell), "something lies outside the world");
    demand(!lit || !!content.item[kind].light, "something that is no lamp is lit");
    demand(fuel <= (content.item[kind].fuel ?? 0), "something holds more oil than it can");
  }
  const slots = items.flatMap(({ worn, cell, kind }) =>
    worn ? [cell === null && content.item[kind].slot] : []
  );
  demand(
    slots.every(Boolean) && new Set(slots).size === slots.length,
    "something is worn where it cannot be",
  );
  demand(
    items.every(({ kind, make }) => make === null || content.item[kind].makes.includes(make)),
    "something is of a make that its kind does not come in",
  );
  const weapon = items.find(({ id, cell }) => id === ledger.wielded && cell === null);
  demand(
    ledger.wielded === null || !!(weapon && content.item[weapon.kind].blow),
    "the weapon is not in the pack",
  );
}
