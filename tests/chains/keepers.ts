/** What every keeper is held to: steel alone loses, and two stories win, or get by, through different laws. */
import assert from "node:assert/strict";
import { type Content, type Def, distance } from "../../core/mod.ts";
import { CONTENT, modded, type Scene } from "./scene.ts";
import type { Staging } from "./stage.ts";
import { type Setting, type Story, story, trial } from "./story.ts";

export const KEEPERS = Object.values(CONTENT.creature).filter(({ keeper }) => keeper);

export function depthOfKeeper(id: string): number {
  const room = Object.values(CONTENT.room).find(({ tiles }) =>
    Object.values(tiles).some(({ creature }) => creature === id)
  );
  return CONTENT.floor[room?.floor ?? assert.fail(`no room holds the ${id}`)].depth;
}

/** What a delver who has taken every upgrade brings to a floor's keeper: 20 HP, 5 and 1 on floor 6; 30, 6 and 2 on 12. */
export function strengthAt(depth: number): { hp: number; damage: number; armour: number } {
  const between = (first: number, sixth: number, last: number): number =>
    Math.round(
      depth <= 6 ? first + (sixth - first) * (depth - 1) / 5 : sixth + (last - sixth) * (depth - 6) / 6,
    );
  return { hp: between(11, 20, 30), damage: between(3, 5, 6), armour: between(0, 1, 2) };
}

/** The content with one more upgrade for each depth, which makes a fresh Mudborn Lampbearer as strong as that. */
const SEASONED: Content = await modded(
  Array.from({ length: 12 }, (_, index) => {
    const { hp, damage, armour } = strengthAt(index + 1);
    const { balance, item } = CONTENT;
    return `[boon.seasoned_${index + 1}]
      name = "Seasoned"
      about = "All that the floors above had to give."
      pools = ["shrine"]
      lends = { hp = ${hp - balance.hp - balance.upgrade_hp}, damage = ${
      damage - item.billhook.blow!.damage
    }, armour = ${armour} }`;
  }).join("\n"),
);

/** A staging with the keeper as `K`, and a delver of the strength expected at its depth. */
export const meeting = (id: string, staging: Staging = {}): Staging => ({
  lit: true,
  ...staging,
  content: SEASONED,
  upgrades: [`seasoned_${depthOfKeeper(id)}`],
  legend: { ...staging.legend, K: { ...staging.legend?.K, actor: id } },
});

export interface Triumph extends Story {
  keeper: Def<"creature">["id"];
}

/**
 * A story in which the delver, alive, has killed the keeper `K`, has made it give up its hoard, or has got past
 * it to `x`. Whatever it says in `pack` should be on the keeper's floor or above it.
 */
export function triumph(
  keeper: string,
  title: string,
  chain: string,
  [drawing, staging]: Setting,
  plot: (s: Scene) => void,
): Triumph {
  // The keeper's depth is looked up only when the story is played.
  const told = (): Story =>
    (chain.includes(">") ? story : trial)(title, chain, [drawing, meeting(keeper, staging)], (s) => {
      const beaten = s.actor("K");
      plot(s);
      assert.equal(s.view.outcome, "alive");
      const isPast = drawing.includes("x") && distance(s.view.delver.cell, s.cellOf("x")) === 0;
      assert.ok(
        beaten.hp <= 0 || !beaten.hoards || isPast,
        `the ${keeper} is neither dead, robbed nor passed`,
      );
    });
  let playing: ReturnType<Story["play"]> | undefined;
  return { keeper, title, laws: chain.split(" > "), play: () => playing ??= told().play() };
}
