/** How a body looks. Townsfolk share drawings, and each wears them in colours of their own. */
import { type Actor, type Def, memo, type View } from "../core/mod.ts";

/** A copy of the drawings too, since a drawing is made ready once, in the colours that it is first stamped in. */
const dressed = memo((art: Def<"art">, colours: Pick<Def<"art">, "ink" | "backing">): Def<"art"> => ({
  ...art,
  ink: colours.ink,
  backing: colours.backing,
  sizes: art.sizes.map((drawing) => [...drawing]),
}));

export function artOf({ content, bodies }: View, { kind, mind }: Readonly<Actor>): Def<"art"> {
  const art = content.art[bodies[kind].art];
  const person = content.townsperson[kind];
  if (!person) return art;
  return dressed(mind.mood === "asleep" && content.art.sleeper || art, person.dress ?? art);
}
