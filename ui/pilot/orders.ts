/** What passes between the pilot and its mission. */
import type { Action, Actor, Direction, Fact } from "../../core/mod.ts";
import type { Drop } from "../knowledge/drops.ts";
import type { Leg } from "./leg.ts";

/** Why the pilot gave back the controls. */
export interface Stop {
  met: boolean;
  say?: string;
  face?: Direction;
  /** What happened to stop it. */
  news?: Fact;
  /** A one-way drop by which it could go on, if the player agrees. */
  drop?: Drop;
}

export const missed = (say: string): Stop => ({ met: false, say });

export interface Mission {
  /** Looked at before every move. An action is something to do on the spot. */
  check(): Stop | Action | null;
  /** The next leg, when there is none or the last one ended. */
  plan(): Leg | Stop;
  /** Whether it goes on with a hunter in sight. */
  defiesHunters?: boolean;
  /** Whether the lantern is to stay out for now. */
  keepsDark?: boolean;
  /** Hears of the move that was made, which may not be the one that it asked for. */
  sent?(action: Action): void;
  /** The creatures that it is out to kill. */
  quarry?(creature: Actor): boolean;
  /** How many ticks it waits for a blocked way to clear, if not the usual time. */
  patience?: number;
  /** Whether a death is its goal, so that no tactic may come between. */
  courtsDeath?: boolean;
}
