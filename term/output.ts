/** Something written to synchronously, such as `Deno.stdout`. It may take only part of what it is given. */
export interface SyncStream {
  writeSync(bytes: Uint8Array): number;
}

const utf8 = new TextEncoder();

/** Writes the whole text before returning. A closed pipe throws `Deno.errors.BrokenPipe`. */
export function writeAll(stream: SyncStream, text: string): void {
  let rest = utf8.encode(text);
  while (rest.length > 0) rest = rest.subarray(stream.writeSync(rest));
}
