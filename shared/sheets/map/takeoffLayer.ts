import { drawCells } from '../../drawing/cells';
import { fromAbove } from '../../drawing/fromAbove';
import { PAPER, type Palette } from '../../drawing/palette';
import { polygon, type Paint, type Shape } from '../../drawing/shapes';
import { takeoffKeyText } from '../../locale/overlays';
import { say } from '../../locale/phrase';
import { sheetFaultText } from '../../locale/sheets/page';
import { mapText } from '../../locale/sheets/setup';
import { finish } from '../../paths/overlays/raster';
import { TAKEOFF_CLASS, TakeoffMap } from '../../paths/overlays/takeoffMap';
import type { World } from '../../table/world';
import { dragonsOf, type SheetContext } from '../contents/context';
import { glued, paragraph, spaced, type Block } from '../page/blocks';
import { STYLE } from '../page/text';
import { SheetError } from '../page/request';
import { legendRows, swatch, SWATCH_OUTLINE, type LegendEntry } from './legend';

/** Something to lay under the set-up map's figures, with its legend. */
export interface Underlay {
  /** For the map that it lies under. */
  palette: Palette;
  shapes: Shape[];
  legend: Block[];
}

type TakeoffClass = keyof typeof TAKEOFF_CLASS;

// The slanting hatches are taken by balconies and exits.
const PAINTS: Record<TakeoffClass, Paint | undefined> = {
  clear: undefined,
  ledge: { fill: PAPER.table, hatch: 'upright' },
  walk: { hatch: 'level' },
  trapped: { fill: PAPER.table, hatch: 'cross' },
  cannotStand: { fill: PAPER.ink, fillOpacity: 0.2 },
};

/** The take-off map of a dragon, which is named by its id or its name. */
export function takeoffLayer(context: SheetContext, world: World, unit: string): Underlay {
  const dragons = dragonsOf(context);
  const dragon = dragons.find((figure) => figure.unit.id === unit) ?? dragons.find(({ name }) => name === unit);
  if (!dragon) {
    const fault = dragons.length ? sheetFaultText.unknownDragon : sheetFaultText.noDragons;
    throw new SheetError(say(fault, { unit, dragons: dragons.map((figure) => figure.unit.id) }));
  }
  const cells = fromAbove(finish(new TakeoffMap(dragon.unit.id).refresh(world)), world.scenario.table);
  const classes = Object.keys(PAINTS) as TakeoffClass[];
  const paints: (Paint | undefined)[] = [];
  for (const name of classes) paints[TAKEOFF_CLASS[name]] = PAINTS[name];
  const entries = classes.map((name): LegendEntry => {
    const sample = polygon(SWATCH_OUTLINE, { ...PAINTS[name], stroke: PAPER.ink, width: 0.6 });
    return [swatch([sample]), context.t(takeoffKeyText[name])];
  });
  const title = paragraph(context.t(mapText.takeoffMap, { name: dragon.name }), context.width, STYLE.columnHead);
  return {
    // Grey must mean one thing, so the terrain is left white.
    palette: { ...PAPER, stone: [PAPER.table, PAPER.table] },
    shapes: drawCells(cells, paints),
    legend: [...spaced(2, glued(title)), ...legendRows(entries, context.width)],
  };
}
