/** Players who know nothing of a run but what the game shows or says, and who do as its hints tell them. */
import assert from "node:assert/strict";
import type { Run } from "../../core/mod.ts";
import { Grid } from "../../render/mod.ts";
import { App } from "../../ui/app/app.ts";
import { stageOf } from "../../ui/app/play_stage.ts";
import { Session } from "../../ui/app/session.ts";
import type { Stage } from "../../ui/app/stage.ts";
import { Reader } from "../../ui/reader/reader.ts";
import { preferences } from "./sitting.ts";

const stageFor = (run: Run): Stage => stageOf({ app: new App(new Session(run), preferences, true) });

interface Newcomer {
  press(key: string): void;
  /** The health, the threats and the hint. */
  situation(): string;
  /** What the last key brought. */
  news(): string;
  /** Whether the last key brought a question. */
  isAsked(): boolean;
  /** Takes the entry of the open menu that matches, if there is one. */
  choose(label: RegExp): boolean;
}

/** Has a screen reader. */
export class Listener implements Newcomer {
  /** Each key, the lines that followed it, and whether it raised an alarm. The first entry has no key. */
  readonly transcript: { key: string; lines: string[]; alarms: boolean }[] = [];
  readonly #stage: Stage;
  readonly #reader = new Reader();

  constructor(run: Run) {
    this.#stage = stageFor(run);
    this.#listen("", true);
  }

  press(key: string) {
    return this.#listen(key, !this.#reader.takes(key) && this.#stage.press(key) === true);
  }

  situation() {
    const hint = this.transcript.flatMap(({ lines }) => lines).findLast((line) =>
      /(travels|explores)\.$|^The lantern is low/.test(line)
    );
    return [...this.press("/"), hint].join("\n");
  }

  news() {
    return this.transcript.at(-1)!.lines.join("\n");
  }

  isAsked() {
    return this.news().includes("Are you sure?");
  }

  choose(label: RegExp) {
    const entry = this.transcript.at(-1)!.lines.map((line) => /^(\d+)\. (.*)/.exec(line))
      .find((entry) => entry && label.test(entry[2]));
    for (const key of entry ? [...entry[1], "enter"] : []) this.press(key);
    return !!entry;
  }

  #listen(key: string, alarms: boolean) {
    const hear = () => this.#reader.read(this.#stage.tell());
    const lines = hear();
    while (this.#stage.beatMs!()) {
      if (this.#stage.beat!()) alarms = true;
      lines.push(...hear());
    }
    this.transcript.push({ key, lines, alarms });
    return lines;
  }
}

/** Has a screen of 80x24, the arrows, Enter and Escape. */
export class Looker implements Newcomer {
  readonly #stage: Stage;
  readonly #grid = new Grid(80, 24);

  constructor(run: Run) {
    this.#stage = stageFor(run);
  }

  press(key: string) {
    assert.match(key, /^(up|down|left|right|enter|escape)$/);
    this.#stage.press(key);
    while (this.#stage.beatMs!()) this.#stage.beat!();
  }

  situation() {
    // The log keeps old lines.
    return this.#lines().toSpliced(-8, 6).join("\n");
  }

  news() {
    return this.#lines().at(-3)!;
  }

  isAsked() {
    return this.#lines().join().includes("Are you sure?");
  }

  choose(label: RegExp) {
    for (let last = "";; this.press("down")) {
      const lines = this.#lines();
      const selected = /\| >. (.*?) *\|/.exec(lines.join("\n"))![1];
      if (label.test(selected)) break;
      if (selected === last) return false;
      last ||= selected;
    }
    this.press("enter");
    return true;
  }

  #lines() {
    this.#stage.draw(this.#grid, null);
    return this.#grid.lines();
  }
}

const MOST_TURNS = 150;
/** Of so many turns, one is not spent waiting for a hunter to come. */
const PATIENCE = 5;

export function doFirstContract(player: Newcomer) {
  const choose = (label: RegExp) => assert.ok(player.choose(label), `${label} is not on offer`);
  /** By way of Escape's menu. Of the labels, the first that is on offer is taken. */
  function go(command: RegExp, ...labels: RegExp[]) {
    player.press("escape");
    choose(command);
    for (const label of labels) {
      if (player.choose(label)) return true;
    }
    if (labels.length > 0) player.press("escape");
    return false;
  }
  function atTheBoard(deed: RegExp) {
    player.press("enter");
    choose(/^Rats in the Granary/);
    choose(deed);
  }
  go(/^Travel/, /^The notice board/);
  atTheBoard(/^Accept/);
  for (let turn = 0, isPayDue = false; turn < MOST_TURNS; turn++) {
    const now = player.situation();
    isPayDue ||= /be paid/i.test(now);
    if (isPayDue && /(Read the|Ahead) notice board/.test(now)) return atTheBoard(/^Turn in/);
    if (/in the dark/i.test(now)) go(/^Act/, /^Light lantern/, /^Fill the lantern/);
    else if (/Fill it from a flask/.test(now) && go(/^Act/, /^Fill the lantern/)) continue;
    else if (/\d(\/| of )\d+( HP)?, 1 m/.test(now) && go(/^Act/, /^Strike/)) continue;
    else if (/: .*(hunting|lands in)/.test(now) && turn % PATIENCE > 0) go(/^Wait/);
    else if (isPayDue) go(/^Travel/, /^The notice board/, /^Up to/);
    else if (/(^|HP +)[1-4]( of |\/)10/m.test(now) && go(/^Act/, /^Rest/)) {
      if (player.isAsked()) choose(/^Yes/);
      continue;
    } else if (!go(/^Travel/, /^The cable-rat/, /^Kill the/)) go(/^Explore/);
    if (/Walk it yourself/.test(player.news())) { for (const key of ["up", "up", "up"]) player.press(key); }
  }
  assert.fail(`the contract is not done:\n${player.situation()}`);
}
