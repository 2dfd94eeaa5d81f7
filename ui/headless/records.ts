/** What goes to standard output for programs to read: one JSON object a line. */
import { type Cell, dayOf, type Fault, type Run, scoreOf, xOf, yOf, zOf } from "../../core/mod.ts";

const SCHEMA_VERSION = 1;

export type RecordKind =
  | "start"
  | "ack"
  | "observation"
  | "milestone"
  | "end"
  | "error"
  | "run"
  | "content"
  | "floor"
  | "result"
  | "summary"
  | "recovery";

/** Where in a script a record belongs. */
export interface Position {
  command_index: number;
  run_id: string | null;
  tick: number;
}

/** What JSON may hold as it is, but a terminal would obey or a reader of lines would break at. */
const UNSAFE = /[\p{Control}\p{Bidi_Control}\p{Line_Separator}\p{Paragraph_Separator}]/gu;
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function formatRecord(
  kind: RecordKind,
  code: string,
  data: object,
  position?: Partial<Position>,
): string {
  const status = kind === "error" ? "error" : "ok";
  const record = { schema_version: SCHEMA_VERSION, record_kind: kind, status, code, ...position, data };
  return JSON.stringify(record).replace(UNSAFE, escaped) + "\n";
}

export const errorRecord = ({ code, message, line, details }: Fault, position?: Position): string =>
  formatRecord("error", code, { message, line, ...details }, position);

/** The counts that belong to a sitting, not to the run. */
export interface Counts {
  refusedInputs: number;
  saveRefusals: number;
}

export const positionOf = (cell: Cell): object => ({ x: xOf(cell), y: yOf(cell), z: zOf(cell) });

type Reader = (run: Run, counts: Counts) => number | string | object;

/** The fields of `observe state`. Each is read only when asked for, since the hash takes a while. */
export const STATE_FIELDS: Record<string, Reader> = {
  canonical_hash: (run) => run.hash(),
  seed: ({ view }) => view.identity.seed,
  mode: ({ view }) => view.identity.mode,
  outcome: ({ view }) => view.outcome,
  depth: ({ view }) => view.depth,
  position: ({ view }) => positionOf(view.delver.cell),
  hp: ({ view }) => view.delver.hp,
  max_hp: ({ view }) => view.body.hp,
  oil: ({ view }) => view.lantern?.fuel ?? 0,
  copper: ({ view }) => view.ledger.copper,
  debt: ({ view }) => view.ledger.debt,
  day: ({ view }) => dayOf(view.tick),
  tick: ({ view }) => view.tick,
  event_count: (run) => run.eventCount,
  refused_inputs: (_, counts) => counts.refusedInputs,
  save_refusals: (_, counts) => counts.saveRefusals,
};

export function stateOf(run: Run, counts: Counts = { refusedInputs: 0, saveRefusals: 0 }): object {
  const fields = Object.entries(STATE_FIELDS).map(([field, read]) => [field, read(run, counts)]);
  const { date } = run.view.identity;
  return { ...Object.fromEntries(fields), ...date && { date, score: scoreOf(run.view) } };
}
