/** Every story and trial. */
import { ACID_ARCHIVE } from "./acid_archive.ts";
import { AIR } from "./air.ts";
import { BELL_FOUNDRY } from "./bell_foundry.ts";
import { BODIES } from "./bodies.ts";
import { CISTERNS } from "./cisterns.ts";
import { COUNTERWEIGHT_STACKS } from "./counterweight_stacks.ts";
import { CURRENT } from "./current.ts";
import { DIVING } from "./diving.ts";
import { ENDINGS } from "./endings.ts";
import { FIRE } from "./fire.ts";
import { GEAR } from "./gear.ts";
import { GODS } from "./gods.ts";
import { GRANARY_CELLARS } from "./granary_cellars.ts";
import { GRATEWORKS } from "./grateworks.ts";
import { HEAT } from "./heat.ts";
import { HUNT } from "./hunt.ts";
import { HYMNS } from "./hymns.ts";
import { LIQUIDS } from "./liquids.ts";
import { LOCKS } from "./locks.ts";
import { MINDS } from "./minds.ts";
import { PROPPED_MINE } from "./propped_mine.ts";
import { TALLOW_KITCHENS } from "./tallow_kitchens.ts";
import { OSSUARY_GARDENS } from "./ossuary_gardens.ts";
import { SECOND_USES } from "./second_uses.ts";
import { TOOLS } from "./tools.ts";
import { TRICKS } from "./tricks.ts";
import { UNLIT_NAVE } from "./unlit_nave.ts";
import { WIRE_CHOIR } from "./wire_choir.ts";
import { VAULT } from "./vault.ts";
import { REPUTE } from "./repute.ts";
import { WORKS } from "./works.ts";

export const STORIES = [
  // One a line, so that additions merge.
  ACID_ARCHIVE,
  AIR,
  BELL_FOUNDRY,
  BODIES,
  CISTERNS,
  COUNTERWEIGHT_STACKS,
  CURRENT,
  DIVING,
  ENDINGS,
  FIRE,
  GEAR,
  GODS,
  GRANARY_CELLARS,
  GRATEWORKS,
  HEAT,
  HUNT,
  HYMNS,
  LIQUIDS,
  LOCKS,
  MINDS,
  PROPPED_MINE,
  TALLOW_KITCHENS,
  OSSUARY_GARDENS,
  REPUTE,
  SECOND_USES,
  TOOLS,
  TRICKS,
  UNLIT_NAVE,
  WIRE_CHOIR,
  VAULT,
  WORKS,
].flat();
