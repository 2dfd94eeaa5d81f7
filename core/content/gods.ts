/** The gods. docs/modding/gods.md explains each field. */
import * as v from "valibot";
import { Colour, Text } from "./values.ts";

export const God = v.strictObject({
  name: Text,
  /** What it is the god of: "flame". */
  domain: Text,
  about: Text,
  colour: Colour,
});
