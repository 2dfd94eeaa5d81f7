/** A script on standard input, whose lines are handed on as they arrive. */
import { Fault } from "../../core/mod.ts";
import { LIMITS } from "../../save/mod.ts";
import { type Line, LINE_BREAK, MAX_LINE_BYTES, type Parser } from "../headless/syntax.ts";

/** Reads standard input as far as its header, so that nothing starts for what is no script. Then its commands. */
export async function converse(parser: Parser, signalled: Promise<never>): Promise<AsyncIterable<Line>> {
  const texts = inputLines(signalled);
  while (!parser.hasHeader) {
    const { done, value } = await texts.next();
    if (done) parser.finish();
    else parser.read(value);
  }
  return (async function* (): AsyncGenerator<Line> {
    for await (const text of texts) {
      const line = parser.read(text);
      if (line) yield line;
    }
  })();
}

async function* inputLines(signalled: Promise<never>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(1 << 16);
  let pending = "";
  let endedInReturn = false;
  for (let total = 0;;) {
    const count = await Promise.race([Deno.stdin.read(buffer).catch(unreadable), signalled]);
    if (count === null) return yield pending + decoder.decode();
    if ((total += count) > LIMITS.scriptBytes) {
      throw new Fault("limit", "too-large", `a script may have ${LIMITS.scriptBytes} bytes at most`);
    }
    const text = decoder.decode(buffer.subarray(0, count), { stream: true });
    // A carriage return ends its line at once, so the line feed of a pair may come in the next read.
    const texts = (pending + (endedInReturn ? text.replace(/^\n/, "") : text)).split(LINE_BREAK);
    endedInReturn = text.endsWith("\r");
    pending = texts.pop()!;
    yield* texts;
    // The parser refuses an overlong line, which need not be read to its end.
    if (pending.length > MAX_LINE_BYTES) yield pending;
  }
}

function unreadable({ message }: Error): never {
  throw new Fault("io", "read-failed", `cannot read standard input: ${message}`);
}
