/** Pass 2: the line art of each face that shows. */
import type { Cell } from "../../core/mod.ts";
import type { Face } from "./faces.ts";
import { type Pen, type Stroke, STROKES } from "./pen.ts";
import type { Scene } from "./scene.ts";
import { Kind } from "./shapes.ts";
import { Form } from "./voxels.ts";

/** Faces of fewer cells than this get no outline, or the distance would be all lines. */
const MIN_OUTLINED_AREA = 0.5;
/** Steps that are fewer rows apart than this are not outlined one by one. */
const MIN_STEP_SPAN = 0.3;

/** Marks and outlines every face of the frame. */
export function drawLines(scene: Scene, pen: Pen): void {
  const { list, count } = scene.faces;
  for (let index = 0; index < count; index++) {
    const face = list[index];
    if (face.plane === 0) continue;
    const { pattern } = scene.voxels.finishes[face.value];
    pen.begin(face);
    pen.stroke = STROKES.faint;
    if (face.lip > face.z) pen.scatter("|:':", 6);
    else pattern.mark(pen);
    if (face.facet.kind === Kind.Tread || face.facet.kind === Kind.Riser) drawNose(pen);
    else if (pattern.outline !== "none") outline(scene, pen, face);
  }
}

function drawNose(pen: Pen): void {
  pen.stroke = STROKES.edge;
  if (pen.spanV > MIN_STEP_SPAN) pen.line(0, 1, 1, 1);
}

function outline(scene: Scene, pen: Pen, face: Face): void {
  const { kind, strideU, strideV } = face.facet;
  // The cube's own sides are mostly cut away from a shape, so their outline would hang in the air.
  if (kind !== Kind.Slope && scene.voxels.formAt(face.cell) >= Form.Flight) return;
  if (kind !== Kind.Floor && pen.area < MIN_OUTLINED_AREA) return;
  for (let side = 0; side <= 1; side++) {
    const upright = strokeTowards(scene, face, face.cell + (side ? strideU : -strideU));
    if (upright && face.lip <= face.z) {
      pen.stroke = upright;
      pen.line(side, 0, side, 1);
    }
    const level = strokeTowards(scene, face, face.cell + (side ? strideV : -strideV));
    if (level) {
      pen.stroke = level;
      pen.line(0, side, 1, side);
    }
  }
}

/** The line between a face and the voxel that would carry it on; null if there is none to draw. */
function strokeTowards({ voxels, camera }: Scene, face: Face, next: Cell): Stroke | null {
  const { kind, front } = face.facet;
  const form = voxels.formAt(next);
  if (kind === Kind.Slope) return form === Form.Roof ? null : STROKES.crease;
  const beyond = voxels.formAt(next + front);
  if (beyond === Form.Cube) return STROKES.crease;
  if (beyond !== Form.Empty) return null;
  if (form === Form.Empty) {
    const isLip = kind === Kind.Floor && face.z < camera.feet.z || face.lip === face.z + 1;
    return isLip ? STROKES.rim : STROKES.edge;
  }
  const isFramed = voxels.finishes[face.value].pattern.outline === "frame";
  return isFramed && form !== Form.Unknown && voxels.cells[next] !== face.value ? STROKES.edge : null;
}
