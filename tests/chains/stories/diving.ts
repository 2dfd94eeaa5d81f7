/** The beat, with its thresholds brought up to the first floor. tests/floors/diving.long.ts has the real ones. */
import { loadTrusted } from "../../../core/mod.ts";
import { withValues } from "../../content/edits.ts";
import { ok, same, story } from "../story.ts";

const beating = (breaks: number) => loadTrusted(withValues({ "balance.beat": { warns: 0, breaks } }));
const [WARNING, BREAKING] = [await beating(1), await beating(0)];

export const DIVING = [
  story("the beat warns before it hurts", "the_beat_finds_the_unready > the_beat_warns", [`@`, {
    content: WARNING,
  }], (s) => same(s.await("the_beat_warns").wait(100).view.delver.hp, 10)),
  story("the beat hurts until an upgrade is taken", "the_beat_finds_the_unready > the_beat_breaks", [`@S`, {
    content: BREAKING,
    legend: { S: { item: "shrine" } },
  }], (s) => {
    s.await("the_beat_breaks").act("invoke", "shrine").act("answer", s.view.choice!.options[0]).wait(5);
    const { hp } = s.view.delver;
    ok(hp < s.view.body.hp);
    same(s.wait(50).view.delver.hp, hp);
  }),
];
