/** How a sitting ends in the black box: with the end marker, or with `crash-epitaph.md`. */
import { Fault, type Run } from "../../core/mod.ts";
import { type BlackBox, RELEASE } from "../../save/mod.ts";
import { escaped, fenced } from "../app/epitaph.ts";

/** What was being played. */
export type Playing = () => { id: string | null; run: Run } | null;

const STRAYS = ["error", "unhandledrejection"];

/** Does the work of a sitting. An error that no caller could catch, as from a timer, stops it too. */
export async function recorded(box: BlackBox, playing: Playing, work: () => Promise<void>): Promise<void> {
  const { promise: strayed, reject } = Promise.withResolvers<never>();
  const onStray = (event: Event): void => {
    event.preventDefault();
    reject((event as ErrorEvent).error ?? (event as PromiseRejectionEvent).reason);
  };
  for (const type of STRAYS) addEventListener(type, onStray);
  try {
    await Promise.race([work(), strayed]);
    box.end();
  } catch (error) {
    const isCrash = !(error instanceof Fault) || error.code === "internal";
    if (isCrash) throw crashed(box, playing(), error);
    box.note(`fault ${error.code}`);
    box.end();
    throw error;
  } finally {
    for (const type of STRAYS) removeEventListener(type, onStray);
  }
}

export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  const fault = new Fault("limit", "internal", `a fault in the game itself, not in your input: ${error}`);
  return Object.assign(fault, { cause: error });
}

function crashed(box: BlackBox, playing: ReturnType<Playing>, error: unknown): Fault {
  const fault = asFault(error);
  box.note(`crash ${fault.cause}`);
  const { run, id } = playing ?? {};
  const last = run?.lastHash;
  const facts = [
    `Release ${RELEASE}`,
    `Run ${id ?? "none"}`,
    `Seed ${run?.view.identity.seed ?? box.seed}`,
    `Tick ${run?.view.tick ?? "none"}`,
    `Last canonical hash ${last ? `${last.hash} at tick ${last.tick}` : "none"}`,
  ];
  const path = box.crashed([
    "# The game crashed",
    "The run is kept, and resumes at or just before the last key.",
    facts.map((fact) => `- ${escaped(fact)}`).join("\n"),
    "## The stack",
    fenced(`${(fault.cause as Error | undefined)?.stack ?? fault.cause}`.split("\n")),
    "## The last lines of the black box",
    `${fenced(box.recent)}\n`,
  ].join("\n\n"));
  if (path) fault.message += `; the details are in ${path}`;
  return fault;
}
