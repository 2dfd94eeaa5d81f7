import { Role, type Style } from "../../render/mod.ts";
import type { Tone } from "./narrate.ts";

const PANEL = 0x14110f;
const RIBBON = 0x33281a;

const ink = (colour: number, role: number = Role.Text): Style => ({ ink: colour, ground: PANEL, role });

export const STYLE = {
  text: ink(0xdcd2c0),
  dim: ink(0x948a7c),
  frame: ink(0x927a56),
  title: ink(0xffc860, Role.Bold),
  key: ink(0xffc860),
  alarm: ink(0xff8a70, Role.Bold),
  selected: { ink: 0x1a1208, ground: 0xe0b060, role: Role.Highlight },
  ribbon: { ink: 0xfff0d0, ground: RIBBON, role: Role.Text },
  ribbonKey: { ink: 0xffc860, ground: RIBBON, role: Role.Bold },
  blood: { ink: 0xffe8e0, ground: 0xa8342a, role: Role.Highlight },
  oil: { ink: 0x1a1208, ground: 0xd89a30, role: Role.Highlight },
  air: { ink: 0x0c1820, ground: 0x8cc8ff, role: Role.Highlight },
  drained: { ink: 0xc8bca8, ground: 0x3a322c, role: Role.Text },
} satisfies Record<string, Style>;

export const TONES: Record<Tone, Style> = {
  plain: STYLE.text,
  good: ink(0xa8e080),
  danger: STYLE.alarm,
  law: ink(0x8cc8ff),
  speech: ink(0xe8d0f0),
  notice: ink(0xffe090),
};
