/** The mouse, as terminals report it in their SGR encoding. */

/** Something done with the mouse at a cell, counted from 0 at the top left. */
export interface MouseEvent {
  readonly kind: "mouse";
  readonly gesture: "click" | "right-click" | "wheel-up" | "wheel-down";
  readonly x: number;
  readonly y: number;
}

const REPORT = /^<(\d+);(\d+);(\d+)([Mm])$/;
const GESTURES: Readonly<Record<string, MouseEvent["gesture"] | undefined>> = {
  0: "click",
  2: "right-click",
  64: "wheel-up",
  65: "wheel-down",
};

/** Turns reports into gestures. A click is a press and a release in one cell. */
export class Mouse {
  #pressed = "";

  /** What a report comes to, given all that follows `ESC [`. */
  read(body: string): MouseEvent | undefined {
    const [, button, column, row, final] = REPORT.exec(body) ?? [];
    const gesture = GESTURES[button];
    const [where, before] = [`${button} ${column} ${row}`, this.#pressed];
    this.#pressed = final === "M" ? where : "";
    if (!gesture || (gesture.startsWith("wheel") ? final !== "M" : final === "M" || where !== before)) return;
    return { kind: "mouse", gesture, x: Number(column) - 1, y: Number(row) - 1 };
  }
}
