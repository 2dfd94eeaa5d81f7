/** A place or a direction, in metres: x east, y south, z up. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export function vector(x: number, y: number, z: number): Vector {
  return { x, y, z };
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
