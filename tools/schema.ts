/** `deno task schema`: writes the JSON Schema of a content file, from the schemas that the game reads it with. */
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { Blow } from "../core/content/blows.ts";
import { ContentFile } from "../core/content/load.ts";
import { Effects, SomeEffects } from "../core/content/laws.ts";
import { Amount } from "../core/content/values.ts";
import { TABLES } from "../core/content/schema.ts";
import { Balance } from "../core/content/balance.ts";
import { Cue, Dealings, Term } from "../core/content/terms.ts";
import { Colour, Drawing, Id, Ids, Light, Text, Ticks } from "../core/content/values.ts";

export const SCHEMA_FILE: URL = new URL("../docs/content.schema.json", import.meta.url);

const VALUES = { Id, Ids, Text, Ticks, Amount, Colour, Drawing, Light };
const LANGUAGES = { Blow, Effect: Effects.item, Effects, SomeEffects, Cue, Term, Dealings };

export const SCHEMA: JsonSchema = {
  title: "A HEXWORK content file",
  ...toJsonSchema(ContentFile, {
    typeMode: "input",
    definitions: { ...TABLES, balance: Balance, ...VALUES, ...LANGUAGES },
    overrideAction({ valibotAction: action, jsonSchema }) {
      // Metadata is the game's own, and strict validators refuse its keywords.
      if (action.type === "metadata") return { ...jsonSchema, tables: undefined };
      // The library refuses every flag, but the patterns of a JSON Schema are Unicode ones already.
      const { requirement } = action as v.RegexAction<string, undefined>;
      if (action.type === "regex" && requirement.flags === "u") return jsonSchema;
    },
  }),
};

if (import.meta.main) Deno.writeTextFileSync(SCHEMA_FILE, JSON.stringify(SCHEMA));
