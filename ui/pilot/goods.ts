/** What the pilot can do about an objective on the spot. It knows no item or work, only forecasts and laws. */
import {
  type Action,
  AT_SITE,
  depthOf,
  distance,
  type Forecast,
  isRefusal,
  isWithinMeans,
  meansIn,
  type Objective,
  openingsOf,
  type Sighting,
  type View,
} from "../../core/mod.ts";
import { ifSafe, isSafe } from "../knowledge/safety.ts";

/** Whether a kind of item is what an objective is done with: its goods, or a tool for its work. */
function isMeans({ content }: View, { goal }: Pick<Objective, "goal">, kind: string): boolean {
  const def = content.item[kind];
  if ("item" in goal) return kind === goal.item;
  if (goal.do === "fill") return def.holds?.substance === goal.substance;
  const means = [...meansIn(content, def), def.light ? ["flame", "heat"] : []];
  return "material" in goal && !def.fixed &&
    openingsOf(content, content.material[goal.material]).some((opening) =>
      (goal.do === "wreck" || opening.into) && isWithinMeans(opening, means)
    );
}

/** Whether an objective needs something more in the pack. */
export function isLacking(view: View, objective: Objective): boolean {
  const { goal, progress } = objective;
  if (goal.do === "bring") return true;
  if (!("material" in goal) && goal.do !== "leave" && goal.do !== "fill") return false;
  const carried = view.pack.filter(({ kind }) => isMeans(view, objective, kind)).length;
  return carried + progress < (goal.do === "leave" ? goal.count : 1);
}

/** The known things that would make up for that. */
export function thingsWanted(view: View, objective: Objective): Sighting[] {
  const { goal, cell } = objective;
  const isDelivered = (thing: Sighting): boolean =>
    goal.do === "leave" && cell !== null && distance(thing.cell, cell) <= AT_SITE;
  return isLacking(view, objective)
    ? view.things.filter((thing) =>
      depthOf(thing.cell) > 0 && isMeans(view, objective, thing.kind) && !isDelivered(thing)
    )
    : [];
}

/** Whether what is foreseen would mend or wreck the work, or wet the place. */
function serves({ content }: View, { goal, cell: site }: Objective, { deeds }: Forecast): boolean {
  return deeds.some(({ effect, cell, layer }) => {
    if (cell !== site) return false;
    if (effect.op !== "release") {
      return layer === "material" &&
        (effect.op === "become" || goal.do !== "mend" && ["crumble", "ignite"].includes(effect.op));
    }
    if (!("material" in goal)) return goal.do === "fill" && goal.substance === effect.substance;
    const tags = [...content.liquid[effect.substance]?.tags ?? [], "liquid"];
    return openingsOf(content, content.material[goal.material]).some((opening) =>
      isWithinMeans(opening, [tags])
    );
  });
}

/** The next thing to do at an objective's site. A fire is the last resort. */
export function meansFor(view: View, objective: Objective): Action | undefined {
  const { goal, cell } = objective;
  if (goal.do === "see") {
    const lamp = goal.dark ? view.pack.find(({ lit }) => lit) : undefined;
    return lamp && ifSafe(view, { verb: "snuff", item: lamp.id }) || { verb: "wait" };
  }
  if (goal.do === "leave" && goal.needs.includes("lit")) {
    const lamp = view.pack.find(({ kind }) => kind === goal.item);
    return lamp && ifSafe(view, { verb: "light", item: lamp.id });
  }
  if (!("material" in goal) && goal.do !== "fill") return;
  const isAtWork = view.matterInSight().fires.has(cell!);
  if (isAtWork) return { verb: "wait" };
  const pours = view.pack.map(({ id }): Action => ({ verb: "pour", item: id, cell: cell! }));
  return [...view.options(), ...view.handiwork(), ...pours].filter((action) => {
    const forecast = "cell" in action && action.cell === cell && view.forecast(action);
    return forecast && !isRefusal(forecast) && serves(view, objective, forecast) &&
      isSafe(view, { ...forecast, blaze: null });
  }).sort((a, b) => Number(a.verb === "light") - Number(b.verb === "light"))[0];
}

/** Whether a contract in hand calls for a kind of item: as its goods, or for a repair that is still to be made. */
export const isPromised = (view: View, kind: string): boolean =>
  Object.entries(view.ledger.jobs).some(([id, { stage }]) =>
    view.content.contract[id].goals.some((goal, index) =>
      ("item" in goal || goal.do === "mend" && index >= stage) && isMeans(view, { goal }, kind)
    )
  );

export const doneWork = ({ contracts }: View): View["contracts"][number] | undefined =>
  contracts.find(({ status }) => status === "fulfilled");

export const isOwed = (view: View): boolean => doneWork(view) !== undefined;
