import { PAPER } from '../../drawing/palette';
import { dot, line, polygon, type Shape } from '../../drawing/shapes';
import type { TurnRecord } from '../../game/history';
import type { GameState } from '../../game/types';
import { boxAround, boxCentre, boxOf } from '../../geometry/box';
import { add, bearing, distance, heading, lerp, scale, type Point } from '../../geometry/vector';
import { reportText } from '../../locale/sheets/reference';
import { buildOf } from '../../table/figure';
import { pointsOf } from '../../scenario/edits';
import { withId } from '../../scenario/lists';
import type { Scenario } from '../../scenario/types';
import type { SheetContext, Figure } from '../contents/context';
import { bordered, GRID_BORDER } from '../map/border';
import { legendRows, swatch } from '../map/legend';
import { figureCaptions, letter, placeCaptions } from '../map/lettering';
import { drawPlan, viewWithin } from '../map/plan';
import { wholeTable } from '../map/squares';
import type { Block } from '../page/blocks';

const ARROW_MM = 1.8;
const { ink, halo } = PAPER;

function pathShapes(path: readonly Point[], mmPerCm: number): Shape[] {
  const end = path.at(-1);
  const before = end && path.findLast((point) => distance(point, end) > 1);
  if (!end || !before) return [];
  // The figure and its number stand on the path's end, so the arrow is halfway along the last leg.
  const tip = lerp(before, end, 0.55);
  const barb = (turn: number): Point => add(tip, scale(heading(bearing(tip, before) + turn), ARROW_MM / mmPerCm));
  return [
    line(path, { stroke: halo, width: 3.5 }),
    line(path, { stroke: ink, width: 1.5 }),
    polygon([tip, barb(22), barb(-22)], { fill: ink, stroke: halo, width: 0.5 }),
  ];
}
const shotShapes = (from: Point, to: Point): Shape[] => [line([from, to], { stroke: ink, width: 1, dash: [1.5, 3] })];
const lossShapes = (at: Point): Shape[] => [dot(at, 7, { form: 'cross', fill: ink, stroke: halo, width: 1 })];

/** Where a unit stands, or the middle of a piece that was shot at. */
const placeIn = ({ units, scenario }: GameState, id: string): Point =>
  units.get(id)?.unit.at ?? boxCentre(boxOf(pointsOf(scenario.terrain.find((piece) => piece.id === id)!)));

function happenings({ entries }: TurnRecord, mmPerCm: number): Shape[] {
  const shots = new Map<string, Shape[]>();
  const paths = new Map<string, readonly Point[]>();
  for (const { event, before, after } of entries) {
    for (const { unit, target } of event.type === 'shot' ? [event] : event.type === 'fire' ? event.strikes : [])
      shots.set(JSON.stringify([unit, target]), shotShapes(placeIn(before, unit), placeIn(before, target)));
    for (const { target, flees } of event.type === 'roar' ? event.strikes : []) {
      if (flees && flees.path.length > 1) paths.set(target, flees.path);
    }
    if (event.type === 'move') paths.set(event.unit, event.path);
    for (const { unit } of event.type === 'place' ? event.units : []) {
      if (before.units.get(unit)!.status === 'table')
        paths.set(unit, [...(paths.get(unit) ?? [placeIn(before, unit)]), placeIn(after, unit)]);
    }
  }
  return [...[...shots.values()].flat(), ...[...paths.values()].flatMap((path) => pathShapes(path, mmPerCm))];
}

/** The table at the end of a turn, with that turn's moves, shots and losses. */
export function turnMap(context: SheetContext, known: Scenario, record: TurnRecord): Block {
  const { start, end } = record;
  const view = viewWithin(wholeTable(known), context.width - GRID_BORDER - 1, context.height * 0.34);
  const plan = (): string => {
    const status = (state: GameState, { unit }: Figure): string => state.units.get(unit.id)!.status;
    const now = context.figures.map((figure): Figure => {
      const { unit } = end.units.get(figure.unit.id)!;
      return { ...figure, unit, bounds: boxAround(unit.at, buildOf(figure.profile).reach) };
    });
    const figures = now.filter((figure) => status(end, figure) === 'table');
    const fallen = now.filter((figure) => status(end, figure) === 'destroyed' && status(start, figure) !== 'destroyed');
    const then = {
      ...context,
      figures,
      placements: [],
      terrain: context.terrain.filter(({ item }) => !end.destroyedPieces.has(item.id)),
    };
    const places = {
      ...known,
      labels: [],
      // The designer's arrows would be taken for moves.
      markings: [],
      markers: end.table.markers.filter(({ id }) => withId(known.markers, id)),
      zones: known.zones.filter(({ kind }) => kind !== 'deployment'),
    };
    const labels = letter(then, view, [...figureCaptions([...figures, ...fallen]), ...placeCaptions(then, places)]);
    return drawPlan(then, view, labels, {
      known: places,
      underlay: happenings(record, view.scale),
      overlay: fallen.flatMap(({ unit }) => lossShapes(unit.at)),
    });
  };
  return bordered(context, view, context.width, GRID_BORDER, plan);
}

export function turnLegend({ t, width }: SheetContext): Block[] {
  const [from, to]: [Point, Point] = [
    [0, 1],
    [4, 1],
  ];
  return legendRows(
    [
      [swatch(pathShapes([from, to], 1.4)), t(reportText.move)],
      [swatch(shotShapes(from, to)), t(reportText.shot)],
      [swatch(lossShapes([2, 1])), t(reportText.fell)],
    ],
    width,
  );
}
