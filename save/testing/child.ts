/** The other process of the tests in store.proc.ts: `child.ts SCENARIO ROOT`. It prints one line of JSON. */
import { confineWrites, DataRoot, readLimited } from "../mod.ts";
import { KEEPING, newRun, play } from "./play.ts";

const [scenario, path] = Deno.args;
const report = (value: unknown): void => console.log(JSON.stringify(value));

function canWrite(file: string): boolean {
  try {
    Deno.writeTextFileSync(file, "");
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) return false;
    throw error;
  }
}

const root = confineWrites(path);
if (scenario === "fence") {
  DataRoot.open(root, KEEPING).create(newRun()).save();
  const inside = canWrite(`${root}/inside`);
  const outside = canWrite(`${root}/../outside`) || canWrite(`${root}-twin`);
  confineWrites(null);
  report({ root, inside, outside, afterwards: canWrite(`${root}/inside`) });
} else if (scenario === "hold") {
  const store = DataRoot.open(root, KEEPING).create(newRun());
  play(store, 10);
  report(store.run.hash());
  // Holds the lock until it is killed.
  readLimited("-", 0, "signal");
} else {
  report(readLimited("/dev/stdin", 3, "script").length);
}
