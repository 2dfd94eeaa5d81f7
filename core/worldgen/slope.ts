import { STRIDE } from "../base/space.ts";

/** Lowers values in plan, outwards from some places, until none is more than one above a neighbour. */
export function slope(values: Int8Array | Uint8Array, from: readonly number[]): void {
  const unsettled = [...from];
  for (const place of unsettled) {
    for (const stride of STRIDE) {
      if (values[place + stride] <= values[place] + 1) continue;
      values[place + stride] = values[place] + 1;
      unsettled.push(place + stride);
    }
  }
}
