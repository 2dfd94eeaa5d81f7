import { regardOf } from "../../../core/mod.ts";
import { ok, same, story } from "../story.ts";
import { MIDNIGHT, street } from "../street.ts";

export const REPUTE = [
  story(
    "a theft is seen by one, who tells the officer who could not see it, who fines the thief",
    "taking_is_theft > deeds_are_witnessed > gossip_travels > the_watch_challenges",
    [`%@...s.\n#####.b`, street({ copper: 30, tick: 1 })],
    (town) => {
      town.act("take", "loaf");
      same([regardOf(town.view, "sib"), regardOf(town.view, "brannock")], [-30, 0]);
      town.walk("east", 3).await("the_watch_challenges").act({ verb: "plead", plea: "pay" });
      same([town.view.ledger.copper, town.count("loaf"), town.view.wantedFor], [30 - 8 - 2, 0, []]);
      same(regardOf(town.view, "sib"), -15);
    },
  ),
  story(
    "a theft in the dark goes unseen, until the owner is beside the loaf",
    "taking_is_theft > owners_know_their_own",
    [`%@......s`, street({ depth: 1 })],
    (town) => {
      town.act("crouch").act("take", "loaf").wait(20);
      same(town.view.ledger.repute.tales, []);
      town.act("stand").walk("east", 6).wait(3);
      same(regardOf(town.view, "sib"), -30);
    },
  ),
  story("a loaf that is put back is no matter for the Watch", "taking_is_theft > amends_are_made", [
    `%@..s#b`,
    street(),
  ], (town) => {
    town.act("take", "loaf").act("drop", "loaf");
    same([regardOf(town.view, "sib"), town.view.ledger.repute.tales[0].answered], [-15, true]);
  }),
  story(
    "one who is out after the curfew and will not answer is clubbed, and wakes in the cells",
    "the_watch_stops > the_watch_challenges > the_watch_spares",
    [`@...b`, street({ lit: true, tick: MIDNIGHT, news: ["curfew_rung"], hp: 3 })],
    (town) => {
      town.await("the_watch_spares").waitUntil(() => town.view.ready, 20_000);
      same([town.view.outcome, town.view.delver.hp, town.view.tick, town.view.wantedFor], [
        "alive",
        1,
        2 * 8640,
        [],
      ]);
    },
  ),
  story(
    "a blow that the Sergeant sees costs standing, and brings on the curfew",
    "deeds_are_witnessed > factions_keep_count",
    [`h@.|.b`, street({ tick: 340 })],
    (town) => {
      town.act("strike", "h").await("factions_keep_count");
      same([town.view.ledger.standing.watch, town.view.ledger.repute.clocks.curfew], [-3, 3]);
      ok(town.actor("h").hp < 10);
    },
  ),
];
