/** Something written to synchronously, such as `Deno.stdout`. It may take only part of what it is given. */
export interface SyncStream {
  writeSync(bytes: Uint8Array): number;
}

const utf8 = new TextEncoder();

/** Writes all of it before returning. A closed pipe throws `Deno.errors.BrokenPipe`. */
export function writeAll(stream: SyncStream, data: string | Uint8Array): void {
  let rest = typeof data === "string" ? utf8.encode(data) : data;
  while (rest.length > 0) rest = rest.subarray(stream.writeSync(rest));
}
