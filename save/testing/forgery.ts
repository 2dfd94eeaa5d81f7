/** Editing files as someone might who knows the formats: every digest of the frame is made right again. */
import { decode, encode } from "cborg";
import * as v from "valibot";
import { joinBytes } from "../bytes.ts";
import { openHeader, seal, unseal } from "../envelope.ts";
import { Folder } from "../folder.ts";
import { type Format, FORMATS } from "../formats.ts";
import { encodeRecord, type HistoryRecord, readTail } from "../history.ts";
import { encodeJson } from "../json.ts";
import { decodeDemo, type DemoFile, encodeDemo } from "../mod.ts";
import type { MemoryDisk } from "./memory_disk.ts";
import { ROOT } from "./play.ts";

// deno-lint-ignore no-explicit-any
export type Edit = (value: any) => unknown;

export function editedSave(bytes: Uint8Array, edit: Edit): Uint8Array {
  const { header, body } = unseal(FORMATS.save, v.unknown(), bytes);
  const save = { header, body: decode(body) };
  edit(save);
  return seal(FORMATS.save, save.header, encode(save.body));
}

export function editedJson(bytes: Uint8Array, edit: Edit): Uint8Array {
  const { magic, data } = JSON.parse(new TextDecoder().decode(bytes));
  edit(data);
  return encodeJson(Object.values<Format>(FORMATS).find((format) => format.magic === magic)!, data);
}

export function editedDemo(bytes: Uint8Array, edit: (demo: DemoFile) => unknown): Uint8Array {
  const demo = decodeDemo(bytes, "demo");
  edit(demo);
  return encodeDemo(demo);
}

/** Edits the records of a history, and links them anew. With `isThorough`, the snapshots are made to fit. */
export function rewriteHistory(
  disk: MemoryDisk,
  id: string,
  edit: (records: HistoryRecord[]) => unknown,
  isThorough = false,
): void {
  const folder = `${ROOT}/runs/${id}`;
  const bytes = disk.bytesOf(`${folder}/run.history`);
  const front = bytes.subarray(0, openHeader(FORMATS.history, v.unknown(), bytes).bodyAt);
  let place = { offset: front.length, link: front.slice(-8) as Uint8Array, tick: 0, eventCount: 0 };
  const { records } = readTail(new Folder(disk, folder), id, place);
  edit(records);
  const moved = new Map<number, typeof place>();
  const parts = records.map((record) => {
    const { bytes, end } = encodeRecord(place, record);
    moved.set(record.end.offset, place = end);
    return bytes;
  });
  disk.put(`${folder}/run.history`, joinBytes([front, ...parts]));
  for (const path of isThorough ? [`${folder}/run.save`, `${folder}/run.save.prev`] : []) {
    disk.put(
      path,
      editedSave(disk.bytesOf(path), ({ header }) => header.place = moved.get(header.place.offset)),
    );
  }
}
