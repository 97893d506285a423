import { rectangle } from '@shared/drawing/shapes';
import { add, distance, dot, roundPoint, scale, subtract, type Point } from '@shared/geometry/vector';
import { say } from '@shared/locale/phrase';
import { terrainKindText } from '@shared/locale/terms';
import { toolText } from '@shared/locale/tools';
import { DECIMALS } from '@shared/scenario/edits/motion';
import { isFlat } from '@shared/scenario/simpleOutline';
import type { Balcony } from '@shared/scenario/types';
import { facesNear, type WallFace } from '../faces';
import { oppositeCorner } from '../outlineTool';
import { snap, stepFor, toMultiple, type Snapped } from '../snap';
import { createSpanTool } from '../spanTool';
import type { Pointer, Tool, ToolContext } from '@renderer/map/tool';
import { heightFields, type BalconyOptions } from './options';
import { parapetOf } from './parapet';

type Start = Snapped & { face?: WallFace };

const FACE_PIXELS = 14;
const END_PIXELS = 6;
/** Nearer to the wall than this, the pointer only slides along it, and the depth is the option's. */
const PULL_PIXELS = 16;

export function createBalconyTool(context: ToolContext, options: BalconyOptions): Tool {
  /** The place on a face that is abreast of the pointer: at an end of it, or at whole steps from its start. */
  function abreast(face: WallFace, pointer: Pointer): Point {
    const along = dot(subtract(pointer.at, face.from), face.along);
    const end = [0, distance(face.from, face.to)].find((at) => Math.abs(at - along) <= END_PIXELS * pointer.pixel);
    return add(face.from, scale(face.along, end ?? toMultiple(along, stepFor(context, pointer) ?? 0.01)));
  }

  function start(pointer: Pointer): Start {
    const [face] = pointer.alt ? [] : facesNear(context, pointer.at, FACE_PIXELS * pointer.pixel);
    return face ? { at: abreast(face, pointer), to: 'end', face } : snap(context, pointer);
  }

  function end({ at, face }: Start, pointer: Pointer): Snapped {
    if (!face) return oppositeCorner(context, at, pointer);
    const pulled = dot(subtract(pointer.at, at), face.outward);
    const step = stepFor(context, pointer) ?? 0.01;
    const depth = pulled > PULL_PIXELS * pointer.pixel ? Math.max(step, toMultiple(pulled, step)) : options.depth;
    return { at: add(abreast(face, pointer), scale(face.outward, depth)), to: 'grid' };
  }

  function outlineOf({ at, face }: Start, corner: Point): Point[] {
    if (!face) return rectangle(at, corner);
    const out = scale(face.outward, dot(subtract(corner, at), face.outward));
    return [at, subtract(corner, out), corner, add(at, out)].map((point) => roundPoint(point, DECIMALS));
  }

  return createSpanTool(context, {
    start,
    end,
    plan: (first, corner) => (name) => {
      const outline = outlineOf(first, corner);
      if (isFlat(outline) || distance(outline[0]!, outline[1]!) === 0) return undefined;
      const balcony: Balcony = {
        ...name('balcony', terrainKindText.balcony),
        kind: 'balcony',
        outline,
        ...heightFields(options),
      };
      const walls = options.parapet ? parapetOf(balcony, context.world, options.parapetHeight) : [];
      return { terrain: [balcony, ...walls.map((wall) => ({ ...name('parapet', toolText.parapet), ...wall }))] };
    },
    reading(first, corner) {
      const [a, b, c] = outlineOf(first, corner) as [Point, Point, Point];
      return say(toolText.size, { a: distance(a, b), b: distance(b, c) });
    },
    hints: [toolText.balconyStart, toolText.balconyEnd],
  });
}
