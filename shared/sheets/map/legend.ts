import { areaBatches } from '../../drawing/areas';
import { lookOn } from '../../drawing/ground';
import { isPainted, stacked, type Look } from '../../drawing/look';
import { sideColour } from '../../drawing/palette';
import { circle, type Shape } from '../../drawing/shapes';
import { zoneBatches } from '../../drawing/table';
import { isOwnName } from '../../drawing/tags';
import { drawTerrain } from '../../drawing/terrain';
import { boxCorners, growBox } from '../../geometry/box';
import { nounText } from '../../locale/mission';
import { say, type Phrase, type Wording } from '../../locale/phrase';
import { areaSheetText } from '../../locale/sheets/mission';
import { mapText, zoneKindText } from '../../locale/sheets/setup';
import { terrainKindText } from '../../locale/terms';
import { translate } from '../../locale/translate';
import { traitsOf } from '../../rules/ruleSets';
import { nameOf } from '../../scenario/accessors';
import { isReserve } from '../../scenario/mission';
import type { Area, Scenario, Terrain, Zone } from '../../scenario/types';
import { groupsOf, type SheetContext } from '../contents/context';
import { beside, bulleted, type Block, type Glyph } from '../page/blocks';
import { INK, moved } from '../page/ink';
import { STYLE, textWidth, type TextStyle } from '../page/text';
import { anchorDot, figureBadge, objectiveFlag, pieceBadge } from '../contents/badges';
import { scaleBar } from './border';
import { drawShapes } from './plan';

export type LegendEntry = readonly [glyph: Glyph, meaning: string];

const MEANING: TextStyle = { ...STYLE.note, colour: INK.black };
const SWATCH = { minX: 0, minY: 0, maxX: 4, maxY: 2 };
export const SWATCH_OUTLINE = boxCorners(SWATCH);
const SWATCH_SCALE = 1.4;
/** Large enough to hold a tree or a ripple. */
const AREA_SWATCH = { minX: 0, minY: 0, maxX: 9, maxY: 4.5 };
const MOST_NAMES = 2;

/** A sample of the map's own drawing, so that the legend cannot drift from it. */
export function swatch(shapes: readonly Shape[], box = SWATCH): Glyph {
  const [width, height] = [4.6 * SWATCH_SCALE, 2.6 * SWATCH_SCALE];
  const larger = box.maxX / SWATCH.maxX;
  const svg = drawShapes({ area: growBox(box, 0.3 * larger), scale: SWATCH_SCALE / larger }, shapes);
  return { width, height, svg: moved([-width / 2, -height / 2], svg) };
}

function terrainEntries({ scenario, t, language, palette }: SheetContext): LegendEntry[] {
  const draw = (...pieces: Terrain[]): Glyph =>
    swatch(pieces.flatMap((piece) => drawTerrain(piece, { palette, language, text: false })));
  const block = (minX: number, top: number): Terrain => ({
    id: '',
    kind: 'block',
    outline: boxCorners({ ...SWATCH, minX }),
    top,
  });
  const has = (test: (piece: Terrain) => boolean): boolean => scenario.terrain.some(test);
  const hasAny = scenario.terrain.length > 0;
  const entries: (LegendEntry | false)[] = [
    hasAny && [{ width: 1.6, height: 1.6, svg: anchorDot([0, 0]) }, t(mapText.anchor)],
    hasAny && [pieceBadge('1', '10'), t(mapText.piece)],
    palette.stone[0] !== palette.stone[1] &&
      has(({ kind }) => kind === 'wall' || kind === 'block') && [draw(block(0, 3), block(2, 26)), t(mapText.darker)],
    has(({ kind, bottom }) => kind === 'wall' && !!bottom) && [
      draw({
        id: '',
        kind: 'wall',
        points: [
          [0, 1],
          [4, 1],
        ],
        thickness: 1.8,
        bottom: 8,
        top: 10,
      }),
      t(mapText.raised),
    ],
    has(({ kind }) => kind === 'balcony') && [
      draw({ id: '', kind: 'balcony', outline: SWATCH_OUTLINE, top: 10 }),
      t(terrainKindText.balcony),
    ],
    has(({ kind }) => kind === 'ladder') && [
      draw({ id: '', kind: 'ladder', foot: [0, 1], head: [3.4, 1], top: 10 }),
      t(mapText.ladder),
    ],
  ];
  return entries.filter((entry) => entry !== false);
}

function zoneEntry({ scenario, t, language, palette }: SheetContext, zone: Zone): LegendEntry {
  const look = { palette, language, text: false };
  const batches = zoneBatches({ ...zone, outline: SWATCH_OUTLINE }, sideColour(scenario, zone.side, palette), look);
  return [swatch(batches.flatMap(({ shapes }) => shapes)), t(zoneKindText[zone.kind])];
}

/** An area of each kind, and another for those of the kind whose rules differ, with what it does to this game's figures. */
export function areaMeanings({ areas, units, profiles }: Scenario, look: Look): [Area, string][] {
  const t = (words: Phrase | Wording): string => translate(words, look.language);
  const fielded = new Set(units.map(({ profile }) => profile));
  const walkers = new Set(profiles.filter((one) => fielded.has(one.id) && traitsOf(one).walks).map(({ kind }) => kind));
  const rulesOf = ({ closedTo = [], cover }: Area): string => {
    const barred = walkers.size ? closedTo.filter((kind) => walkers.has(kind)) : closedTo;
    const kinds = barred.map((kind) => say(nounText[kind], { form: 'many' }));
    const passage = barred.length === walkers.size ? areaSheetText.closed : say(areaSheetText.closedTo, { kinds });
    return [t(barred.length ? passage : areaSheetText.open), ...(cover ? [t(areaSheetText.cover)] : [])].join(', ');
  };
  return groupsOf(areas, (area) => `${area.kind} ${rulesOf(area)}`).flatMap((same): [Area, string][] => {
    const area = same[0]!;
    const names = [...new Set(same.map(({ name }) => name?.trim()))];
    const title = names.length > MOST_NAMES || !names.every(isOwnName) ? t(areaSheetText[area.kind]) : names.join(', ');
    const rules = rulesOf(area);
    if (area.kind !== 'road' || rules !== t(areaSheetText.open)) return [[area, `${title}: ${rules}`]];
    // A painted road needs no key.
    return isPainted(look) ? [] : [[area, title]];
  });
}

export function areaEntries({ scenario, palette, language }: SheetContext): LegendEntry[] {
  const table = { ...scenario.table, width: AREA_SWATCH.maxX, depth: AREA_SWATCH.maxY };
  const look = lookOn(table, { palette, language, text: false });
  return areaMeanings(scenario, look).map(([kept, meaning]) => {
    const area = { ...kept, outline: boxCorners(AREA_SWATCH) };
    return [swatch(stacked(areaBatches(area, { table, areas: [area] }, look)), AREA_SWATCH), meaning];
  });
}

export function reserveEntries({ figures, palette, t }: SheetContext): LegendEntry[] {
  const ring = circle([2, 1], 1.1, { stroke: palette.ink, dash: [3, 3] });
  return figures.some(({ unit }) => isReserve(unit)) ? [[swatch([ring]), t(mapText.reserve)]] : [];
}

export const zoneEntries = (context: SheetContext): LegendEntry[] =>
  groupsOf(context.scenario.zones, ({ kind }) => kind).map(([zone]) => zoneEntry(context, zone!));

/** Entries in rows, wrapping as words do. */
export function legendRows(entries: readonly LegendEntry[], width: number): Block[] {
  const rows: (readonly [number, Block[]])[][] = [[]];
  let x = 0;
  for (const [glyph, meaning] of entries) {
    const indent = glyph.width + 1.2;
    const needs = indent + textWidth(meaning, MEANING) + 0.1;
    if (x > 0 && x + needs > width) [x] = [0, rows.push([])];
    rows.at(-1)!.push([x, bulleted(glyph, meaning, Math.min(needs, width), MEANING, indent)]);
    x += needs + 3.5;
  }
  return rows.flatMap((row) => (row.length === 1 ? row[0]![1] : { ...beside(...row), gap: 1.2 }));
}

/** The scale bar, and the meaning of each sign that this map uses. */
export function legend(context: SheetContext, scale: number): Block[] {
  const { scenario, t } = context;
  const [objective] = scenario.objectives;
  return legendRows(
    [
      [scaleBar(context, scale), ''],
      ...scenario.sides.map((side): LegendEntry => [figureBadge(scenario, side.id, 1), nameOf(side)]),
      ...(objective ? [[objectiveFlag(scenario, objective.side, 1), t(mapText.objective)] as const] : []),
      ...reserveEntries(context),
      ...zoneEntries(context),
      ...areaEntries(context),
      ...terrainEntries(context),
    ],
    context.width,
  );
}
