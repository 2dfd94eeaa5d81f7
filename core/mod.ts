/**
 * The game itself: pure and deterministic, with no I/O, clock or terminal.
 *
 * `loadContent` turns TOML into definitions, `Run` plays them, and `View` shows what the delver knows.
 */
export { Arena, type Setting } from "./arena/arena.ts";
export { scenesCanBeStaged } from "./arena/check.ts";
export { type Edit, isWithinWorld } from "./arena/edits.ts";
export { adviceOn } from "./base/advice.ts";
export { Fault, type FaultClass } from "./base/fault.ts";
export { METRE } from "./base/fixed.ts";
export { digest, hashOf, stir } from "./base/hash.ts";
export { lazily } from "./base/lazily.ts";
export { memo } from "./base/memo.ts";
export { between, pick, type Stream, streamFor } from "./base/random.ts";
export * from "./base/space.ts";
export type { Blow } from "./content/blows.ts";
export { DECLINE } from "./content/boons.ts";
export { creaturesAreSound } from "./content/checks/bestiary.ts";
export { everythingIsOfUse } from "./content/checks/filler.ts";
export { everythingIsPlaced } from "./content/checks/unplaced.ts";
export { type Goal, sizeOf } from "./content/contracts.ts";
export { type Attack, type Gate, type Habit, habitOf } from "./content/creatures.ts";
export { epitaphKeyOf } from "./content/epitaphs.ts";
export { type Power, SLOTS, type Working } from "./content/gear.ts";
export type { DataEffect } from "./content/laws.ts";
export { contentFromJson, loadContent, loadTrusted } from "./content/load.ts";
export { FITTINGS, PATTERNS } from "./content/looks.ts";
export { isWithin as isWithinMeans, openingsOf, opens } from "./content/openings.ts";
export { BEST_SCORE, type Figure, FIGURES, MASTERY, type Perk } from "./content/perks.ts";
export { floorsBelow } from "./content/rooms.ts";
export type { Content, Def } from "./content/schema.ts";
export type { Dealing } from "./content/terms.ts";
export { editToml, readToml, type TextFile } from "./content/toml.ts";
export { type Bearing, bearingOf, cravers, fearers } from "./content/uses.ts";
export type { Light } from "./content/values.ts";
export { LOW_OIL } from "./physics/lamps.ts";
export { daylightAt, falloff, FULL_LIGHT } from "./physics/light.ts";
export { type Action, isRefusal, type Refusal, VERBS } from "./rules/action.ts";
export { CLAW_AIMS } from "./rules/clawing.ts";
export { blowWith } from "./rules/combat/arms.ts";
export { AT_SITE } from "./rules/contracts/goods.ts";
export { CONTRACT_STATUSES, MOST_IN_HAND, rivalsOf } from "./rules/contracts/offers.ts";
export { damageTo, type Deed } from "./rules/deed.ts";
export type { Forecast } from "./rules/foresight/forecast.ts";
export { bargainsOf, endOf, lastFloorOf, roomForOfferings } from "./rules/gods/favour.ts";
export type { Swing } from "./rules/market/prices.ts";
export type { Deal, Stall } from "./rules/market/shops.ts";
export { isHelpless, isUnaware, isUnawareOf } from "./rules/minds/moods.ts";
export { knows, type Reason, reasonsOf, regardOf } from "./rules/repute/regard.ts";
export { wordsOf } from "./rules/repute/tales.ts";
export { nothingComesOfNothing } from "./rules/thrift.ts";
export {
  hoursOf,
  isAbed,
  isAtPost,
  isDead,
  keeperAt,
  openingOf,
  personOf,
  placeOf,
  roleOf,
} from "./rules/town/folk.ts";
export { fitsTags } from "./rules/verbs/powers.ts";
export { LISTEN_TICKS } from "./rules/verbs/tools.ts";
export { isLong } from "./rules/verbs/tasks.ts";
export { bequestOf } from "./run/bequest.ts";
export { scoreOf } from "./run/daily.ts";
export {
  type Anchor,
  CHECK_TICKS,
  countEvents,
  Entry,
  isAnchor,
  RunEvent,
  ticksToPlay,
} from "./run/events.ts";
export type { Ground } from "./run/grounds.ts";
export { AnySnapshot, migrate, skipTo } from "./run/migrate.ts";
export type { ContractView, Objective } from "./run/objectives.ts";
export { Demo, playDemo, playEvents, sinceAnchor } from "./run/replay.ts";
export { dailyIdentityOf, type Delver, identityOf, Run, RunSnapshot } from "./run/run.ts";
export { breakerOf } from "./run/breaking_off.ts";
export { costOfRest } from "./run/resting.ts";
export { floorsHoldUp } from "./run/trial.ts";
export type { View } from "./run/view.ts";
export type { Body } from "./world/body.ts";
export { dayOf, FULL_SUN, hourOf, RISING_HOUR, SECOND, sunAt, TICK_MS } from "./world/clock.ts";
export { delverBody, figuresAt, lendsOf } from "./world/delver.ts";
export { standingBargains, temperAt } from "./world/favour.ts";
export { heftOf, isFrayed, isMarked, lastsOf, makeOf, priceOf } from "./world/gear.ts";
export {
  CalendarDay,
  DelverName,
  Edition,
  editionOf,
  Hash,
  Identity,
  isEditionOf,
  Outcome,
  RULES_VERSION,
  Seed,
} from "./world/identity.ts";
export { bequeath, Bequest, Lineage, newLineage, unsold } from "./world/lineage.ts";
export {
  DEEP,
  flameAt,
  FULL,
  gasAt,
  isMurky,
  liquidAt,
  type Matter,
  SLOT_BITS,
  THICK,
  TRACE,
} from "./world/matter.ts";
export { currentId } from "./world/names.ts";
export {
  type Actor,
  type Connector,
  DELVER,
  type Fact,
  type Item,
  type Milestone,
  type Sighting,
} from "./world/state.ts";
export type { Tale } from "./world/state/repute.ts";
export { innateTags } from "./world/tags.ts";
export {
  BARS,
  BLOCKS,
  CLIMBABLE,
  CONDUCTS,
  FOOTING,
  has,
  materialAt,
  OPAQUE,
  type Terrain,
  UNKNOWN,
} from "./world/terrain.ts";
export { findRoute, fits, inReach, landingOf, stepTo, type Walker } from "./world/ways.ts";
export { anchorRoomsOf, catalogOf } from "./worldgen/catalog.ts";
export { floorsCanBeBuilt } from "./worldgen/check.ts";
export { hasPlannedConnectors } from "./worldgen/connectors.ts";
export { meansIn } from "./worldgen/forcing.ts";
export { floorAt, planFloor } from "./worldgen/generate.ts";
