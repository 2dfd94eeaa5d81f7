/** Pass 1, first half: finds what each cell's ray meets. */
import { BOTTOM_Z, type Cell, cellAt, SIDE } from "../../core/mod.ts";
import { SKY } from "./canvas.ts";
import type { Scene } from "./scene.ts";
import { type Facet, type Shape, TOP, UNDERSIDE, WALLS } from "./shapes.ts";
import { dot, vector } from "./vector.ts";
import { Form } from "./voxels.ts";

const [NORTH_WALL, EAST_WALL, SOUTH_WALL, WEST_WALL] = WALLS;
/** Keeps depths off zero, and lets a ray that starts on a facet count as behind it. */
const HAIR = 1e-6;

/**
 * The rays of a column share one line on the plan, so that line is walked once, nearest square first, and
 * each voxel on it claims the rows that it covers and that are still free.
 */
export class Caster {
  readonly #scene: Scene;
  #col = 0;
  /** No row outside these two is free. */
  #firstRow = 0;
  #lastRow = 0;

  // The square that is being crossed: the depths at which the line enters and leaves, and by which wall.
  #x = 0;
  #y = 0;
  #near = HAIR;
  #far = HAIR;
  #wall: Facet = NORTH_WALL;

  // One ray, from the corner of the voxel that it is tried against, and what it met there.
  readonly #start = vector(0, 0, 0);
  readonly #ray = vector(0, 0, 0);
  #depth = HAIR;
  #facet: Facet = TOP;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Fills the canvas's depths, faces and planes, and finds the frame's bounds. */
  cast(): void {
    const { faces, fittings, bounds, camera: { eye, cols } } = this.#scene;
    faces.clear();
    fittings.clear();
    bounds.clear();
    bounds.addSquare(eye.x | 0, eye.y | 0);
    for (let col = 0; col < cols; col++) this.#castColumn(col);
  }

  #castColumn(col: number): void {
    const { camera } = this.#scene;
    const { eye } = camera;
    const east = this.#ray.x = camera.east[col] || HAIR;
    const south = this.#ray.y = camera.south[col] || HAIR;
    this.#col = col;
    this.#firstRow = 0;
    this.#lastRow = camera.rows - 1;
    this.#near = HAIR;

    let x = eye.x | 0, y = eye.y | 0;
    let nextX = (x + (east > 0 ? 1 : 0) - eye.x) / east;
    let nextY = (y + (south > 0 ? 1 : 0) - eye.y) / south;
    // The outermost squares are left out, so that every voxel that is met has neighbours.
    while (this.#firstRow <= this.#lastRow && x > 0 && y > 0 && x < SIDE - 1 && y < SIDE - 1) {
      this.#x = x;
      this.#y = y;
      this.#far = Math.max(HAIR, Math.min(nextX, nextY));
      this.#crossSquare();
      this.#near = this.#far;
      if (nextX < nextY) {
        x += east > 0 ? 1 : -1;
        nextX += Math.abs(1 / east);
        this.#wall = east > 0 ? WEST_WALL : EAST_WALL;
      } else {
        y += south > 0 ? 1 : -1;
        nextY += Math.abs(1 / south);
        this.#wall = south > 0 ? NORTH_WALL : SOUTH_WALL;
      }
    }
    this.#scene.bounds.addSquare(x, y);
  }

  /** Tries the voxels that the free rows pass through, from the eye's level outwards. */
  #crossSquare(): void {
    const { camera: { eye, rise }, skyline, bounds } = this.#scene;
    const steepest = rise[this.#firstRow], lowest = rise[this.#lastRow];
    const roof = skyline.tops[this.#x + this.#y * SIDE];
    const lowestHeight = eye.z + lowest * (lowest < 0 ? this.#far : this.#near);
    const reached = Math.floor(eye.z + steepest * (steepest > 0 ? this.#far : this.#near)) | 0;
    const low = Math.max(Math.floor(lowestHeight) | 0, BOTTOM_Z + 1);
    bounds.addHeights(low, reached);
    if (lowestHeight > roof) return;
    const high = Math.min(reached, roof - 1);
    const level = Math.floor(eye.z) | 0;
    for (let z = Math.min(level, high); z >= low; z--) this.#try(z);
    for (let z = Math.max(level + 1, low); z <= high; z++) this.#try(z);
  }

  #try(z: number): void {
    const { voxels, fittings } = this.#scene;
    const cell = cellAt(this.#x, this.#y, z), value = voxels.cells[cell];
    if (voxels.forms[value] !== Form.Empty) this.#cover(cell, z);
    else if (voxels.fitted[value] !== 0) fittings.add(cell);
  }

  /** Gives a voxel the free rows between its highest and lowest points on screen. */
  #cover(cell: Cell, z: number): void {
    const { camera, voxels } = this.#scene;
    const bottom = z - camera.eye.z, top = bottom + 1;
    const middle = camera.horizon - 0.5;
    const topRow = middle - camera.focalRows * top / (top > 0 ? this.#near : this.#far);
    const bottomRow = middle - camera.focalRows * bottom / (bottom < 0 ? this.#near : this.#far);
    if (topRow > this.#lastRow || bottomRow < this.#firstRow) return;
    const first = Math.ceil(Math.max(topRow, this.#firstRow)) | 0;
    const last = Math.min(bottomRow, this.#lastRow) | 0;
    if (first > last) return;
    this.#start.z = -bottom;
    this.#claim(cell, voxels.formAt(cell) >= Form.Flight ? voxels.shapeAt(cell) : null, first, last);
    if (first === this.#firstRow || last === this.#lastRow) this.#narrow();
  }

  #claim(cell: Cell, shape: Shape | null, first: number, last: number): void {
    const { camera: { rise }, canvas, voxels, faces } = this.#scene;
    const { cols, face, plane, depth } = canvas;
    let facet: Facet | null = null;
    let index = SKY;
    for (let row = first, at = first * cols + this.#col; row <= last; row++, at += cols) {
      if (face[at] !== SKY) continue;
      this.#ray.z = rise[row];
      this.#enterCube();
      if (shape && !this.#meets(shape)) continue;
      if (facet !== this.#facet) {
        facet = this.#facet;
        // The column to the left has mostly met the same face, which saves looking it up.
        index = this.#col > 0 ? face[at - 1] : SKY;
        if (index === SKY || faces.list[index].cell !== cell || faces.list[index].facet !== facet) {
          index = faces.indexOf(cell, facet, voxels.valueSeen(cell, cell + facet.front));
        }
      }
      face[at] = index;
      plane[at] = faces.list[index].plane;
      depth[at] = this.#depth;
    }
  }

  #narrow(): void {
    const { face, cols } = this.#scene.canvas;
    while (this.#firstRow <= this.#lastRow && face[this.#firstRow * cols + this.#col] !== SKY) {
      this.#firstRow++;
    }
    while (this.#firstRow <= this.#lastRow && face[this.#lastRow * cols + this.#col] !== SKY) this.#lastRow--;
  }

  #enterCube(): void {
    const start = this.#start.z, rise = this.#ray.z;
    const height = start + rise * this.#near;
    if (height > 1 && rise < 0) {
      this.#facet = TOP;
      this.#depth = (1 - start) / rise;
    } else if (height < 0 && rise > 0) {
      this.#facet = UNDERSIDE;
      this.#depth = -start / rise;
    } else {
      this.#facet = this.#wall;
      this.#depth = this.#near;
    }
  }

  /** Moves a ray that has entered the cube on to the shape inside it, unless it misses. */
  #meets(shape: Shape): boolean {
    const start = this.#start, ray = this.#ray;
    start.x = this.#scene.camera.eye.x - this.#x;
    start.y = this.#scene.camera.eye.y - this.#y;
    const entry = this.#depth, entryFacet = this.#facet;
    let nearest = Math.min(this.#far, Math.abs(((ray.z > 0 ? 1 : 0) - start.z) / ray.z));
    let isMet = false;
    for (let index = 0; index < shape.length; index++) {
      const piece = shape[index];
      let from = entry, to = nearest, facet = entryFacet;
      for (let side = 0; side < piece.length; side++) {
        const { normal, offset } = piece[side];
        const approach = dot(normal, ray);
        const crossing = (offset - dot(normal, start)) / approach;
        if (approach >= 0) to = Math.min(to, crossing);
        else if (crossing > from - HAIR) {
          from = crossing;
          facet = piece[side];
        }
      }
      if (from > to) continue;
      this.#depth = nearest = from;
      this.#facet = facet;
      isMet = true;
    }
    return isMet;
  }
}
