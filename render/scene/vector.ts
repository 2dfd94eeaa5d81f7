/**
 * A place or a direction, in metres: x east, y south, z up. It is a class whose fields start as numbers,
 * because V8 then stores them in place. A literal shares its layout with every other `{ x, y, z }`, and
 * each write to one allocates.
 */
export class Vector {
  x = 0;
  y = 0;
  z = 0;

  copy({ x, y, z }: Vector): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }
}

export function vector(x: number, y: number, z: number): Vector {
  const made = new Vector();
  made.x = x;
  made.y = y;
  made.z = z;
  return made;
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function times({ x, y, z }: Vector, factor: number): Vector {
  return vector(x * factor, y * factor, z * factor);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}
