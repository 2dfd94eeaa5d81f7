/** How the delver stands with each god. */
import type { Situation } from "../world/world.ts";

export const favourOf = ({ state }: Situation, god: string): number => state.ledger.favour[god] ?? 0;
