/** Kills real games in real terminals at random moments. The quick suite and the soak share it. */
import assert from "node:assert/strict";
import { between, pick, type Stream, streamFor } from "../../core/base/random.ts";
import { Run, type RunSnapshot } from "../../core/mod.ts";
import type { Input } from "../../ui/input/inputs.ts";
import { Sandbox } from "../executable.ts";
import { content, startRun } from "../playthrough.ts";
import { gistOf, keyOf, Player } from "./player.ts";
import { Pty } from "./pty.ts";

const NAME = "Ada";
const KEYS: Input[] = [
  "forward",
  "forward",
  "back",
  "left",
  "right",
  "turn-left",
  "lantern",
  "wait",
  "hold",
  "crouch",
];

export type Moment = "creation" | "choice" | "key" | "travel";

/** A state that the run may be found in, and the screen that shows it. */
interface Stop {
  status: string;
  gist: string;
  snapshot: RunSnapshot;
}

/** One data root, whose game is killed again and again. */
class Victim {
  /** For each kill, what its log must hold. */
  readonly logs: RegExp[] = [];
  /** Where the last kill may have left the run: from the last state shown to the last one asked for. */
  #stops: Stop[] = [];

  constructor(readonly box: Sandbox, readonly seed: string, readonly stream: Stream) {}

  /** Kills the game while a name is being typed. */
  async killInCreation() {
    const pty = new Pty(this.box, ["--data-dir", "data", "--seed", this.seed]);
    await pty.sees("New delver");
    await pty.press("enter");
    await pty.sees("A new delver");
    await pty.press("X");
    await pty.sees("X_");
    await pty.press("y");
    await this.#kill(pty, 8);
    assert(!this.box.contents()["data/vault.json"] && !("data/runs" in this.box.contents()));
    this.logs.push(new RegExp(`^seed ${this.seed}$[^]*^screen creation$[^]*^input X$`, "m"));
  }

  /** Starts the game anew, and checks that it is where it was left. Null if the delver has died. */
  async resume() {
    const isNew = this.#stops.length === 0;
    const pty = new Pty(this.box, [
      "--data-dir",
      "data",
      "--seed",
      this.seed,
      ...isNew ? [] : ["--load", "1"],
    ]);
    if (isNew) await pty.create(NAME);
    else await pty.sees(/copper|has ended/);
    if (/has ended/.test(pty.text)) {
      assert.equal(this.#stops.at(-1)!.snapshot.state.outcome, "died");
      return null;
    }
    // Neither key does anything, and the black box says where the run stands.
    const isAsked = /Take one/.test(pty.text);
    await pty.press(isAsked ? "escape" : "?");
    await pty.sees(isAsked ? "You are busy" : "Help");
    const status = /^result (.*)$/m.exec(this.#lastLines(2))![1];
    const stop = this.#stops.findLast((stop) => stop.status === status);
    assert(
      isNew || stop,
      `resumed at ${status}, and not at one of\n${this.#stops.map((stop) => stop.status).join("\n")}`,
    );
    const player = new Player(
      pty,
      stop ? Run.resume(content, stop.snapshot) : startRun({ seed: this.seed, name: NAME }),
    );
    assert.equal(player.twin.view.choice !== null, isAsked);
    for (const { label } of player.twin.menus.top?.menu.entries ?? []) assert(pty.text.includes(label));
    if (isAsked) await player.pick("decline");
    else {
      player.twin.input("help");
      await player.send("help");
    }
    return { pty, player };
  }

  /** Plays a little, and kills the game just after one more key. Returns the moment that it really was. */
  async killInPlay({ pty, player }: { pty: Pty; player: Player }, moment: Moment): Promise<Moment> {
    const { twin, twin: { view } } = player;
    const isFree = () => !twin.menus.top && view.outcome === "alive";
    if (moment === "choice" && view.depth === 0 && view.pack.length > 1) {
      await player.travel("chapel");
      await player.press("confirm");
      if (twin.menus.top?.menu.id === "offer") await player.send("back", "confirm");
    }
    for (let keys = between(this.stream, 0, 2); keys > 0 && isFree(); keys--) {
      await player.press(pick(this.stream, KEYS));
    }
    let last = view.choice ? "back" : pick(this.stream, KEYS);
    if (moment === "travel" && isFree()) {
      await player.send("travel");
      last = pick(this.stream, ["pick1", "pick2", "pick3"] as const);
    }
    const stops = this.#stopsOf(player, last);
    const isLong = last !== "hold" && stops.length > 4;
    await pty.press(keyOf(last));
    const shown = await this.#kill(pty, isLong ? 18 * stops.length : 25);
    const seen = stops.findIndex(({ gist }) => gist === shown);
    this.#stops = stops.slice(Math.max(0, seen));
    const input = seen > 0 ? `^input ${RegExp.escape(keyOf(last))}$(?![^]*^input)` : "^input ";
    this.logs.push(new RegExp(`^seed ${this.seed}$[^]*^screen \\w+$[^]*${input}`, "m"));
    return view.choice ? "choice" : isLong ? "travel" : "key";
  }

  /** The state before an input, and each that it leads through. */
  #stopsOf(player: Player, input: Input): Stop[] {
    const { twin } = player;
    const now = (): Stop => ({
      status: twin.session.status,
      gist: player.gist,
      snapshot: twin.session.run.snapshot(),
    });
    const stops = [now()];
    // An action is stored as it begins, and no screen shows that moment.
    const act = twin.session.act.bind(twin.session);
    twin.session.act = (action) => {
      const refusal = act(action);
      if (!refusal) stops.push({ ...now(), gist: "" });
      return refusal;
    };
    // So is each tick of a held wait.
    const advance = twin.advance.bind(twin);
    twin.advance = (ticks) => {
      advance(ticks);
      stops.push({ ...now(), gist: "" });
    };
    twin.input(input);
    for (stops.push(now()); twin.isPiloted; stops.push(now())) twin.steer();
    return stops;
  }

  /** Kills within so many milliseconds, and returns what the screen showed by then. */
  async #kill(pty: Pty, withinMs: number) {
    await new Promise((resolve) => setTimeout(resolve, between(this.stream, 0, withinMs)));
    const shown = gistOf(pty.lines);
    pty.signal("SIGKILL");
    await pty.killed();
    return shown;
  }

  #lastLines(count: number) {
    return Deno.readTextFileSync(this.box.at("data/blackbox/current.log")).split("\n").slice(-count - 1).join(
      "\n",
    );
  }
}

/** Kills a new root's game once in creation and then at each moment. Returns the moments that were struck. */
export async function killAndResume(seed: number, moments: readonly Moment[]): Promise<Moment[]> {
  await using box = new Sandbox();
  const victim = new Victim(box, `${seed >>> 0}`, streamFor(`${seed}`, "kills"));
  const struck: Moment[] = ["creation"];
  await victim.killInCreation();
  let sitting = await victim.resume();
  for (const moment of moments) {
    if (!sitting) break;
    struck.push(await victim.killInPlay(sitting, moment));
    sitting = await victim.resume();
  }
  sitting?.pty.press("ctrl+c");
  if (sitting) assert.equal(await sitting.pty.ended(), 0);
  await box.succeed(["--data-dir", "data", "--headless-script", "-"], { stdin: "HEXWORK-COMMANDS 1\n" });
  const filed = Object.keys(box.contents()).filter((path) => path.startsWith("data/blackbox/deaths/")).sort();
  assert.equal(filed.length, struck.length);
  filed.forEach((path, index) => assert.match(Deno.readTextFileSync(box.at(path)), victim.logs[index]));
  await box.replayed();
  return struck;
}
