/** The mouse, as terminals report it in their SGR encoding. */

/** Something done with the mouse at a cell, counted from 0 at the top left. */
export interface MouseEvent {
  readonly kind: "mouse";
  readonly gesture: "click" | "right-click" | "drag" | "wheel-up" | "wheel-down";
  readonly x: number;
  readonly y: number;
  /** How far a drag has come since it was last reported. */
  readonly cols: number;
  readonly rows: number;
}

const REPORT = /^<(\d+);(\d+);(\d+)([Mm])$/;
const GESTURES: Readonly<Record<string, MouseEvent["gesture"] | undefined>> = {
  0: "click",
  2: "right-click",
  32: "drag",
  64: "wheel-up",
  65: "wheel-down",
};

/** Turns reports into gestures. A click is a press and a release in one cell, with no drag between them. */
export class Mouse {
  #held: { gesture: string; x: number; y: number } | undefined;

  /** What a report comes to, given all that follows `ESC [`. */
  read(body: string): MouseEvent | undefined {
    const [, button, column, row, final] = REPORT.exec(body) ?? [];
    const [gesture, x, y, held] = [GESTURES[button], Number(column) - 1, Number(row) - 1, this.#held];
    if (!gesture) return;
    this.#held = final === "M" ? { gesture, x, y } : undefined;
    const [cols, rows] = held && gesture === "drag" ? [x - held.x, y - held.y] : [0, 0];
    const isClick = final === "m" && held?.gesture === gesture && held.x === x && held.y === y;
    if (gesture.endsWith("click") ? isClick : final === "M") {
      return { kind: "mouse", gesture, x, y, cols, rows };
    }
  }
}
