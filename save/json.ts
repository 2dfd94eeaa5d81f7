/** The frame of the files that are text, the vault and the death markers: `{ magic, version, digest, data }`. */
import * as v from "valibot";
import { hexDigest } from "./bytes.ts";
import { checked } from "./cbor.ts";
import { corrupt, reading, tooLarge } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { checkVersion, type Format, upgrading, versionOf } from "./formats.ts";

const Frame = v.strictObject({
  magic: v.string(),
  version: v.number(),
  digest: v.string(),
  data: v.unknown(),
});
const FRONT = /^\s*\{\s*"magic"\s*:\s*"([\w-]+)"\s*,\s*"version"\s*:\s*(\d{1,9})\s*,/;
const FRONT_BYTES = 256;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export function encodeJson(format: Format, data: unknown): Uint8Array {
  const text = JSON.stringify(data);
  const front = `"magic":"${format.magic}","version":${versionOf(format)},"digest":"${
    hexDigest(utf8(text))
  }"`;
  return utf8(`{${front},"data":${text}}\n`);
}

export function decodeJson<T>(format: Format, schema: v.GenericSchema<unknown, T>, bytes: Uint8Array): T {
  const [, magic, version] = FRONT.exec(new TextDecoder().decode(bytes.subarray(0, FRONT_BYTES))) ?? [];
  if (magic !== format.magic) throw corrupt(`it does not begin as a HEXWORK ${format.name} does`);
  checkVersion(format, Number(version));
  const { digest, data } = checked(
    Frame,
    JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)),
  );
  if (hexDigest(utf8(JSON.stringify(data))) !== digest) throw corrupt("it does not match its digest");
  return checked(upgrading(format, Number(version), "body", schema), data);
}

/** One such file in a folder. */
export class JsonFile<T> {
  constructor(
    readonly name: string,
    private readonly format: Format,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly limit: number,
    private readonly remedy?: string,
  ) {}

  /** Null if there is no such file. */
  read(folder: Folder): T | null {
    const bytes = folder.read(this.name, 0, this.limit + 1);
    return bytes && reading(folder.pathOf(this.name), () => this.#decode(bytes), this.remedy);
  }

  write(folder: Folder, data: T): void {
    folder.replace(this.name, encodeJson(this.format, data), (written) => this.#decode(written));
  }

  #decode(bytes: Uint8Array): T {
    if (bytes.length > this.limit) throw tooLarge("it", this.limit, "bytes");
    return decodeJson(this.format, this.schema, bytes);
  }
}
