/** A line of the report, and the report itself. */

export interface Row {
  work: string;
  value: number;
  unit: "ms" | "kB" | "MiB" | "%" | "times" | "actions/s";
  /** A peer is timed in this run. A quoted figure was measured earlier, or is a budget. */
  reference?: { name: string; value: number; source: "peer" | "quoted" };
  /** The worst value that meets the target. */
  target?: number;
  note?: string;
}

/** Measures some related rows. To add a group, write a file and name it in main.ts. */
export type Group = () => Iterable<Row> | AsyncIterable<Row>;

export const peer = (name: string, value: number): Row["reference"] => ({ name, value, source: "peer" });
export const quoted = (name: string, value: number): Row["reference"] => ({ name, value, source: "quoted" });

/** `ratio` is how many times better than the reference the game is: under 1, it is worse. */
export function judged(row: Row): Row & { ratio?: number; met?: boolean } {
  const { value, unit, reference, target } = row;
  const isRate = unit.endsWith("/s");
  return {
    ...row,
    ratio: reference && (isRate ? value / reference.value : reference.value / value),
    met: target === undefined ? undefined : isRate ? value >= target : value <= target,
  };
}

const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

const columns = (...cells: string[]): string =>
  cells.map((cell, index) => cell.padEnd([44, 18, 36, 7, 0][index])).join(" ").trimEnd();

export const HEADING = columns("Work", "HEXWORK", "Reference (* quoted, not run)", "Ratio", "Target");

export function lineOf(row: Row): string {
  const { work, value, unit, reference, ratio, target, met, note } = judged(row);
  const line = columns(
    work,
    `${figure(value)} ${unit}`,
    reference
      ? `${reference.name}: ${figure(reference.value)}${reference.source === "quoted" ? "*" : ""}`
      : "",
    ratio ? `${figure(ratio)}x` : "",
    target === undefined ? "" : `${figure(target)}: ${met ? "met" : "MISSED"}`,
  );
  return note ? `${line}\n  ${note}` : line;
}
