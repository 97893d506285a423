import type { UnitKind } from '../../scenario/types';
import { box, detail, oval, pair, filled, path, rounded, strokes, symmetric, type SketchPart } from './sketch';

const treads = [-0.56, -0.34, -0.11, 0.11, 0.34, 0.56].flatMap((y) => pair(path(0.42, y, 0.68, y)));
const wheels = (...rows: number[]): SketchPart =>
  filled('iron', ...rows.flatMap((y) => pair(rounded(box(0.42, y - 0.19, 0.7, y + 0.19), 0.2))));

/** Every kind but the dragon, from above, within a circle of radius 1. */
export const GLYPHS: Record<Exclude<UnitKind, 'dragon'>, SketchPart[]> = {
  warrior: [
    detail('steel', path(0.42, 0.1, 0.42, -0.72, 0.5, -0.9, 0.58, -0.72, 0.58, 0.1)),
    detail('iron', box(0.3, -0.2, 0.7, -0.1)),
    detail('main', oval(0, 0.16, 0.7, 0.38)),
    filled('light', path(-0.86, -0.08, -0.76, -0.42, -0.5, -0.68, -0.12, -0.76, -0.12, -0.54, -0.66, 0.02)),
    filled('steel', oval(0, 0.1, 0.31)),
  ],
  infantry: [
    detail('dark', rounded(box(-0.36, 0.3, 0.36, 0.76), 0.2)),
    detail('dark', rounded(path(-0.7, 0.42, -0.66, -0.14, 0.16, -0.6, 0.68, -0.14, 0.7, 0.42))),
    filled('iron', path(0.22, 0, 0.22, -0.62, 0.27, -0.62, 0.27, -1.1, 0.39, -1.1, 0.39, -0.62, 0.44, -0.62, 0.44, 0)),
    filled('light', oval(-0.04, 0.1, 0.33)),
  ],
  gun: [
    filled('main', symmetric(path(0.36, -0.4, 0.36, 0.3, 0.16, 0.96))),
    detail('iron', box(-0.66, -0.08, 0.66, 0.06)),
    filled('wood', ...pair(rounded(box(0.52, -0.54, 0.76, 0.52), 0.15))),
    filled('iron', symmetric(path(0.18, -0.97, 0.18, -0.84, 0.13, -0.8, 0.22, 0.28, 0.12, 0.42, 0.05, 0.54))),
    strokes('steel', path(-0.16, -0.35, 0.16, -0.35), path(-0.2, 0.1, 0.2, 0.1)),
  ],
  machine: [
    wheels(-0.45, 0.45),
    filled('main', box(-0.46, -0.74, 0.46, 0.74)),
    detail('dark', box(-0.28, -0.56, 0.28, 0.56)),
    filled('wood', box(-0.62, -0.34, 0.62, -0.16), box(-0.08, -0.6, 0.08, 0.5), oval(0, 0.62, 0.26)),
    detail('steel', oval(0, 0.62, 0.14)),
  ],
  tracked: [
    filled('iron', ...pair(rounded(box(0.4, -0.74, 0.7, 0.74), 0.08))),
    strokes('steel', ...treads),
    filled('main', symmetric(path(0.32, -0.74, 0.46, -0.56, 0.46, 0.7))),
    strokes('dark', path(-0.3, 0.5, 0.3, 0.5), path(-0.3, 0.59, 0.3, 0.59)),
    filled('iron', box(-0.055, -1, 0.055, -0.1)),
    filled('light', symmetric(path(0.17, -0.32, 0.33, -0.1, 0.33, 0.24, 0.2, 0.38))),
    detail('dark', oval(0.1, 0.12, 0.1)),
  ],
  wheeled: [
    wheels(-0.48, 0.1, 0.52),
    filled('main', symmetric(path(0.26, -0.92, 0.46, -0.6, 0.48, 0.66, 0.36, 0.84))),
    detail('steel', symmetric(path(0.26, -0.5, 0.34, -0.3))),
    filled('light', oval(0, 0.28, 0.27)),
    filled('iron', box(-0.045, -0.24, 0.045, 0.22)),
  ],
  walker: [
    filled(
      'iron',
      ...pair(
        path(
          0.42,
          0.56,
          0.4,
          -0.2,
          0.36,
          -0.56,
          0.52,
          -0.4,
          0.6,
          -0.68,
          0.68,
          -0.4,
          0.84,
          -0.52,
          0.78,
          -0.2,
          0.74,
          0.56,
        ),
      ),
    ),
    filled('dark', box(-0.72, 0, 0.72, 0.3)),
    detail('steel', ...pair(box(0.2, -0.94, 0.3, -0.3))),
    filled('main', symmetric(path(0.2, -0.62, 0.46, -0.26, 0.46, 0.42, 0.28, 0.68))),
    filled('light', symmetric(path(0.12, -0.48, 0.25, -0.22, 0.18, 0.04))),
    strokes('dark', path(-0.24, 0.34, 0.24, 0.34), path(-0.2, 0.48, 0.2, 0.48)),
  ],
  aircraft: [
    filled(
      'main',
      symmetric(path(0.12, -0.42, 0.94, 0.2, 0.92, 0.38, 0.14, 0.3, 0.12, 0.6, 0.42, 0.82, 0.38, 0.92, 0.05, 0.86)),
    ),
    strokes('light', ...pair(path(0.6, -0.02, 0.6, 0.32))),
    filled('light', symmetric(path(0.01, -1, 0.11, -0.74, 0.17, -0.3, 0.15, 0.4, 0.07, 0.92))),
    filled('iron', oval(0, -0.45, 0.075, 0.2)),
  ],
};
