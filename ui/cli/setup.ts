/** From the flags to a run: its data root, and the run itself, new or resumed. */
import { type Content, dailyIdentityOf, type Delver, Fault, identityOf, Run } from "../../core/mod.ts";
import { DataRoot, type Keeping, LIMITS, type RunStore } from "../../save/mod.ts";
import { epitaphOf } from "../app/epitaph.ts";
import { Session } from "../app/session.ts";
import { type Flags } from "./flags.ts";
import { warn } from "./output.ts";

export const workLimitOf = (flags: Flags): number => flags.workLimit ?? LIMITS.workTicks;

export const randomSeed = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString();

/** It asks for the content only to load, bury or make a run. */
export function openRoot(
  path: string,
  content: () => Content,
  flags: Flags,
  onStep?: Keeping["onStep"],
): DataRoot {
  return DataRoot.open(path, {
    get content(): Content {
      return content();
    },
    workLimit: workLimitOf(flags),
    epitaphOf,
    onStep,
  });
}

/** Resumes the run of `--load`. A seed or a mode that was given must be the run's own. */
export function resume(root: DataRoot, flags: Flags): RunStore {
  const id = flags.load!;
  return root.load(id, ({ seed, mode }) => {
    if (flags.seed !== undefined && flags.seed !== seed) {
      throw new Fault(
        "invalid",
        "seed-mismatch",
        `${id} has seed ${seed}, not ${flags.seed}; leave out --seed`,
      );
    }
    const wanted = flags.story ? "story" : flags.daily ? "daily" : mode;
    if (wanted === mode) return;
    throw new Fault(
      "invalid",
      "mode-mismatch",
      `${id} is a ${mode} run, not a ${wanted} one; leave out --${wanted}`,
    );
  });
}

/** The run of a script or of the autopilot. Without a `root` it lives in memory. */
export function sessionOf(flags: Flags, content: Content, delver: Delver, root: DataRoot | null): Session {
  const begin = (): Run => {
    if (flags.date) return Run.start(content, dailyIdentityOf(content, flags.date, delver.name));
    const mode = flags.story ? "story" : "classic";
    return Run.start(content, identityOf(content, delver, mode, root?.lineage));
  };
  if (!root) return new Session(begin(), undefined, workLimitOf(flags));
  const store = flags.load ? resume(root, flags) : root.create(begin());
  for (const notice of [...root.notices, ...store.notices.splice(0)]) warn(notice);
  return new Session(store.run, store, workLimitOf(flags));
}
