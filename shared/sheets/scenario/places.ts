import { boxCentre, boxCorners, boxOf } from '../../geometry/box';
import { signedArea, type Outline } from '../../geometry/polygon';
import { roundCentre } from '../../geometry/round';
import { bearing, round, TOUCH, wrapDegrees, type Point } from '../../geometry/vector';
import { areaSheetText, missionSheetText } from '../../locale/sheets/mission';
import { compassText, fromEdgeText, placingText, zoneKindText } from '../../locale/sheets/setup';
import { nameOf } from '../../scenario/accessors';
import { targetName } from '../../scenario/objectives';
import type { Area, Marker, Scenario, Zone } from '../../scenario/types';
import { flaggedObjectives, groupsOf, zoneName, type SheetContext } from '../contents/context';
import { figureBadge } from '../contents/badges';
import { depthOf, onTable, widthOf } from '../map/squares';
import { spaced, type Block } from '../page/blocks';
import { table, type Column, type Row } from '../page/table';
import { bold, quiet, type Run } from '../page/text';

const COMPASS = Object.values(compassText);

/** The tape's distances to a point from the nearer side edge and from the nearer end. */
export function tapeCells({ scenario: { table }, t, cm }: SheetContext, [x, y]: Point): Run[][] {
  const across = x <= table.width / 2 ? (['left', x] as const) : (['right', table.width - x] as const);
  const down = y <= table.depth / 2 ? (['top', y] as const) : (['bottom', table.depth - y] as const);
  return [across, down].map(([edge, length]) => [quiet(`${t(fromEdgeText[edge])}\u00a0`), bold(cm(length))]);
}

export const angleText = (degrees: number): string => `${wrapDegrees(round(degrees, 0))}°`;

/** The name of the corner that lies this many degrees clockwise from north. */
export const cornerName = ({ t }: SheetContext, degrees: number): string =>
  t(COMPASS[Math.round(degrees / 45) % COMPASS.length]!);

/** A zone with more corners than this is given by the rectangle round it, and traced from the map. */
const MOST_CORNERS = 8;

/** How to mark out an outline: its size, if one says it all, and the named points to measure to. */
function survey(context: SheetContext, outline: Outline): { size: string; points: [name: string, at: Point][] } {
  const { t, cm, scenario } = context;
  const box = boxOf(outline);
  const [middle, width, depth] = [boxCentre(box), widthOf(box), depthOf(box)];
  if (roundCentre(outline)) return { size: `Ø${cm(width)}`, points: [[t(placingText.centre), middle]] };

  const named = (at: Point): [string, Point] => [
    cornerName(context, bearing([0, 0], [(at[0] - middle[0]) * depth, (at[1] - middle[1]) * width])),
    at,
  ];
  const fillsBox = width * depth - Math.abs(signedArea(outline)) <= TOUCH * (width + depth);
  if (!fillsBox && outline.length <= MOST_CORNERS) return { size: '', points: outline.map(named) };

  const size = `${cm(width)}\u00a0×\u00a0${cm(depth)}`;
  const corner: Point = [
    middle[0] <= scenario.table.width / 2 ? box.minX : box.maxX,
    middle[1] <= scenario.table.depth / 2 ? box.minY : box.maxY,
  ];
  return { size: fillsBox ? size : t(placingText.within, { size }), points: [named(corner)] };
}

function outlineRows(context: SheetContext, name: string, outline: Outline, side?: string): Row[] {
  const { size, points } = survey(context, outline);
  const badge = { glyphs: side === undefined ? [] : [figureBadge(context.scenario, side, '', context.palette)] };
  const title = [{ text: `${name} ` }, quiet(size)];
  return points.map(([point, at], index) => [...(index ? ['', ''] : [badge, title]), point, ...tapeCells(context, at)]);
}

const zoneRows = (context: SheetContext, zone: Zone): Row[] =>
  outlineRows(context, zoneName(context.scenario, zone) || context.t(zoneKindText[zone.kind]), zone.outline, zone.side);

/** An area's edge is traced from the map, so the rectangle round it, to the cm, is enough. */
function areaRow(context: SheetContext, { name, kind, outline }: Area): Row {
  const { t, scenario } = context;
  const box = onTable(scenario, boxOf(outline.map(([x, y]) => [round(x, 0), round(y, 0)])));
  const { size, points } = survey(context, boxCorners(box));
  const [point, at] = points[0]!;
  const title = [{ text: `${name?.trim() || t(areaSheetText[kind])} ` }, quiet(t(placingText.within, { size }))];
  return ['', title, point, ...tapeCells(context, at)];
}

function markerRow(context: SheetContext, marker: Marker): Row {
  const { t, scenario } = context;
  const { at, elevation, carrier } = marker;
  const where = carrier
    ? t(missionSheetText.carrier, { name: targetName(scenario, carrier) })
    : elevation
      ? t(placingText.raisedBy, { height: elevation })
      : '';
  return ['', [{ text: `${nameOf(marker)} ` }, quiet(where)], '', ...(carrier ? [] : tapeCells(context, at))];
}

/** One row for each point, however many objectives meet there. */
function pointRows(context: SheetContext, known: Scenario, secret: boolean): Row[] {
  const flagged = known.sides
    .flatMap(({ id }) => flaggedObjectives(known, id, context.palette))
    .filter(({ objective }) => objective.at && !!objective.secret === secret);
  return groupsOf(flagged, ({ objective: { at, elevation } }) => `${at!.join()} ${elevation}`).map((same) => {
    const { at, elevation } = same[0]!.objective;
    const name = same.some(({ objective }) => objective.kind === 'carry') ? placingText.load : placingText.goal;
    const raised = elevation ? context.t(placingText.raisedBy, { height: elevation }) : '';
    return [
      { glyphs: [same[0]!.flag] },
      [{ text: `${context.t(name)} ` }, quiet(raised)],
      '',
      ...tapeCells(context, at!),
    ];
  });
}

function placeTable({ t }: SheetContext, rows: readonly Row[], width: number): Block[] {
  const columns: Column[] = [
    { align: 'middle' },
    { head: t(placingText.place), grow: 1 },
    { head: t(placingText.point) },
    { head: t(placingText.fromEdges) },
    {},
  ];
  return rows.length ? spaced(3, table(columns, rows, width)) : [];
}

/** Where to mark the zones, markers, objectives' points and areas that everyone knows. */
export function openPlaces(context: SheetContext): Block[] {
  const { scenario, column } = context;
  const zones = scenario.zones.flatMap((zone) => zoneRows(context, zone));
  return placeTable(
    context,
    [
      ...zones,
      ...scenario.markers.map((marker) => markerRow(context, marker)),
      ...pointRows(context, scenario, false),
      ...scenario.areas.map((area) => areaRow(context, area)),
    ],
    column,
  );
}

/** The same for what only the reader of `known` knows. */
export function secretPlaces(context: SheetContext, known: Scenario, width: number): Block[] {
  const open = new Set<Zone | Marker>([...context.scenario.zones, ...context.scenario.markers]);
  const zones = known.zones.filter((zone) => !open.has(zone)).flatMap((zone) => zoneRows(context, zone));
  const markers = known.markers.filter((marker) => !open.has(marker)).map((marker) => markerRow(context, marker));
  return placeTable(context, [...zones, ...markers, ...pointRows(context, known, true)], width);
}
