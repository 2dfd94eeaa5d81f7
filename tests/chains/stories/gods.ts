/** The gods' own laws, and those that only their gifts bring into play. tests/gods/ has each bargain. */
import { answer, withAltar } from "../../gods/altar.ts";
import { ok, same, story, trial } from "../story.ts";

export const GODS = [
  story("the Plumb writes down a shove", "shoves_stagger > gods_keep_accounts", ["@r."], (s) => {
    same(s.act("shove", "r").view.ledger.favour, { plumb: 1 });
  }),
  story("a broken bargain angers its god", "bargains_bind > favour_and_wrath_tell", [
    "_@..",
    withAltar("plumb"),
  ], (s) => {
    const { carry } = s.view.body;
    answer(s, "heavy_hand").act("throw", "billhook", "east");
    ok(s.view.body.carry < carry);
  }),
  trial("the fireproof stand in a fire", "the_fireproof_do_not_burn", ["_@o", withAltar("wick")], (s) => {
    answer(s, "salamanders_coat").act("light", "o").walk("east", 1).wait(10);
    same(s.view.delver.hp, s.view.body.hp);
  }),
  trial("a live hand stings a rat", "live_skin_bites", ["_@r", withAltar("filament")], (s) => {
    same(answer(s, "live_skin").act("remove", "billhook").act("strike", "r").actor("r").hp, 1);
  }),
  trial("live skin stands on live plating", "live_skin_takes_no_shock", [
    "_@=z",
    withAltar("filament", { legend: { z: { rise: -1, item: "dynamo" } } }),
  ], (s) => {
    same(answer(s, "live_skin").walk("east", 1).wait(20).view.delver.hp, s.view.body.hp);
  }),
  trial("clean lungs breathe smoke", "clean_lungs_take_no_harm", [
    "_@.s",
    withAltar("bellows", { legend: { s: { fluid: ["smoke", 1200] } } }),
  ], (s) => {
    ok(!answer(s, "open_house").wait(30).is("@", "choking"));
  }),
  trial("a surge fells a rat", "floods_sweep", ["_@..r", withAltar("undertow")], (s) => {
    same(answer(s, "spring_tide").act("trick", "surge", "r").actor("r").hp, 3);
  }),
];
