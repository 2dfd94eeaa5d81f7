/** Which keys count. Those that were sent before the player could have seen what they would act on do not. */

/** The same key again within this time is being held down. macOS repeats every 90 ms at first. */
const REPEAT_MS = 100;
/** Nobody answers what they see sooner than this, so such a key was already on its way. */
export const REACTION_MS = 100;
/** This one always gets through. */
const QUIT = "ctrl+c";

/** It has no clock of its own: each call is told the time, in milliseconds. */
export class Gate {
  #deafUntil = -Infinity;
  #alarms = 0;
  /** The last key, when the game had finished with it, and whether it has to be let go to count again. */
  #last = { name: "", at: -Infinity, isSpent: false };

  /** Something has happened that must be seen before any key counts. */
  startle(): void {
    this.#deafUntil = Infinity;
    this.#alarms++;
    this.#last.isSpent = true;
  }

  /** A frame is being sent. Returns what to call once it is on the screen. */
  sending(now: number): () => void {
    const alarms = this.#alarms;
    return () => {
      if (this.#deafUntil === Infinity && alarms === this.#alarms) this.#deafUntil = now + REACTION_MS;
    };
  }

  isDeaf(now: number): boolean {
    return now < this.#deafUntil;
  }

  /** The repeats of a held key that piled up while the game was busy count as one. */
  thinned(keys: readonly string[], now: number): readonly string[] {
    return keys.every((key) => this.#isRepeat(key, now)) ? keys.slice(0, 1) : keys;
  }

  admits(name: string, now: number): boolean {
    const isSpent = this.isDeaf(now) || this.#last.isSpent && this.#isRepeat(name, now);
    this.#last = { name, at: now, isSpent };
    return !isSpent || name === QUIT;
  }

  /** The game is ready for the next key. */
  ready(now: number): void {
    this.#last.at = now;
  }

  #isRepeat(name: string, now: number): boolean {
    return name === this.#last.name && now - this.#last.at < REPEAT_MS;
  }
}
