import { drawScenario } from '../../drawing/scene';
import { lines, type Shape } from '../../drawing/shapes';
import { shapesToSvg } from '../../drawing/svg';
import { gridLines } from '../../drawing/table';
import { boxContains, boxesMeet, boxOf, type Box } from '../../geometry/box';
import type { Point } from '../../geometry/vector';
import type { Scenario } from '../../scenario/types';
import type { SheetContext } from '../contents/context';
import { measuredPoints } from '../contents/pieces';
import { clipped, INK } from '../page/ink';
import { drawLabels, type PlacedLabel } from '../page/labels';
import type { Rect } from '../page/paper';
import { anchorDot } from '../contents/badges';
import { depthOf, SQUARE, widthOf } from './squares';

/** A part of the table on paper. */
export interface View {
  area: Box;
  /** Millimetres of paper for each cm of the table. */
  scale: number;
}

export interface PlanOptions {
  /** The zones and objectives to show, secret or not; by default, the open ones. */
  known?: Scenario;
  /** Leaves out what begins above this height. */
  floor?: number;
  /** Leaves out the other sides' figures. */
  side?: string;
  /** Marks the points that the placing list measures to. */
  anchors?: boolean;
  /** Shapes under the figures, and over everything. */
  underlay?: readonly Shape[];
  overlay?: readonly Shape[];
}

/** The paper that one pixel of a drawing's pen covers, in mm. */
const PEN = 0.2;
/** On a very large table the pen is finer, lest outlines be all that shows: it covers at most this, in cm. */
const WIDEST_PEN = 0.4;

export const frameOf = ({ area, scale }: View): Rect => ({
  x: 0,
  y: 0,
  width: widthOf(area) * scale,
  height: depthOf(area) * scale,
});
export const onPaper = ({ area, scale }: View, [x, y]: Point): Point => [
  (x - area.minX) * scale,
  (y - area.minY) * scale,
];

export function rectOnPaper(view: View, box: Box): Rect {
  const [x, y] = onPaper(view, [box.minX, box.minY]);
  return { ...frameOf({ area: box, scale: view.scale }), x, y };
}

/** The largest view of an area that fits in a width and a height. */
export const viewWithin = (area: Box, width: number, height: number): View => ({
  area,
  scale: Math.min(width / widthOf(area), height / depthOf(area)),
});

/** Shapes in cm, drawn at a view's scale and clipped to its area. */
export function drawShapes(view: View, shapes: readonly Shape[]): string {
  const { area, scale } = view;
  const window = { x: area.minX, y: area.minY, width: widthOf(area), height: depthOf(area) };
  return clipped(
    frameOf(view),
    shapesToSvg(shapes, { pixel: Math.min(PEN / scale, WIDEST_PEN), fontFamily: 'PT Sans' }),
    window,
  );
}

/** The table in a view, with its grid and its labels. Only what reaches into the view is drawn. */
export function drawPlan(
  context: SheetContext,
  view: View,
  labels: readonly PlacedLabel[],
  options: PlanOptions = {},
): string {
  const { known = context.scenario, floor, side, anchors, underlay, overlay = [] } = options;
  const inView = ({ bounds }: { bounds: Box }): boolean => boxesMeet(bounds, view.area, 1);
  const shown: Scenario = {
    ...known,
    terrain: context.terrain.filter(inView).map(({ item }) => item),
    units: context.figures
      .filter((figure) => inView(figure) && (side ?? figure.unit.side) === figure.unit.side)
      .map(({ unit }) => unit),
    zones: known.zones.filter(({ outline }) => inView({ bounds: boxOf(outline) })),
  };
  const look = {
    palette: context.palette,
    language: context.language,
    text: false,
    picture: false,
    reserves: true,
    secrets: true,
    floor,
  };
  const grid = lines(gridLines(known.table, SQUARE), { stroke: INK.black, width: 0.5, opacity: 0.3 });
  const dots = measuredPoints(anchors ? context.placements : []).filter((at) => boxContains(view.area, at));
  return [
    drawShapes(view, [...drawScenario(shown, look, underlay), ...overlay, grid]),
    ...dots.map((at) => anchorDot(onPaper(view, at))),
    drawLabels(labels),
  ].join('');
}
