/** The small values that all parts of the state share. */
import * as v from "valibot";
import { VOLUME } from "../../base/space.ts";
import { IdOf, whole } from "../../content/values.ts";

export const CellSchema = whole(0, VOLUME - 1);
export const Count = whole(0, 2 ** 31 - 1);
export const Int = whole(-(2 ** 31), 2 ** 31 - 1);
export const Ref = v.nullable(Count);
export const Stream = v.pipe(v.array(Int), v.length(4));
export const ActorKind = IdOf("creature", "townsperson", "companion");
