import { boxesMeet, growBox, joinBoxes, type Box } from '../../geometry/box';
import { mapGap } from '../../geometry/distance';
import { TOUCH } from '../../geometry/vector';
import { mapText } from '../../locale/sheets/setup';
import { SOLIDS } from '../../table/figure';
import type { World } from '../../table/world';
import type { Terrain } from '../../scenario/types';
import type { SheetContext } from '../contents/context';
import { beside, heading, paragraph, spaced, type Block } from '../page/blocks';
import { columnWidth } from '../page/flow';
import { STYLE } from '../page/text';
import { bordered, GRID_BORDER } from './border';
import { figureCaptions, letter, pieceCaptions } from './lettering';
import { drawPlan, viewWithin } from './plan';
import { depthOf, onTable, squaresOf, widthOf } from './squares';

/** A place where floors lie over one another, with their heights. */
export interface Stack {
  area: Box;
  floors: Set<number>;
}

/** A lintel or a parapet is too thin to be a floor, and a gap lower than this holds no figure. */
const LEAST_ROOM = 2;
const MARGIN = 4;
const COLUMNS = 3;

const isFloor = (piece: Terrain): boolean =>
  piece.kind !== 'ladder' && (piece.kind !== 'wall' || piece.thickness >= LEAST_ROOM);

function floorsUnder(world: World, upper: Terrain): number[] {
  const ceiling = (upper.bottom ?? 0) - LEAST_ROOM + TOUCH;
  if (!isFloor(upper) || ceiling < 0) return [];
  return world.solid(upper.id)!.prisms.flatMap((roof) => {
    const middle = [(roof.minX + roof.maxX) / 2, (roof.minY + roof.maxY) / 2] as const;
    return world
      .near(middle, Math.max(widthOf(roof), depthOf(roof)), SOLIDS)
      .filter((below) => below.top <= ceiling && isFloor(world.solid(below.id)!.terrain) && mapGap(roof, below) < -0.5)
      .map(({ top }) => top);
  });
}

/** Where a floor hides another floor, or a figure. */
export function stacksOf(context: SheetContext, world: World): Stack[] {
  const overFigures = new Map<string, number[]>();
  for (const {
    unit: { at, elevation = 0 },
  } of context.figures) {
    for (const { id, bottom } of world.solidsAt(at)) {
      if (bottom >= elevation + LEAST_ROOM) overFigures.set(id, [...(overFigures.get(id) ?? []), elevation]);
    }
  }
  let stacks: Stack[] = [];
  for (const { item, bounds } of context.terrain) {
    const hidden = [...floorsUnder(world, item), ...(overFigures.get(item.id) ?? [])];
    if (!hidden.length || !isFloor(item)) continue;
    const joined = stacks.filter(({ area }) => boxesMeet(area, bounds));
    const area = joined.map((stack) => stack.area).reduce(joinBoxes, bounds);
    const floors = new Set([item.top, ...hidden, ...joined.flatMap((stack) => [...stack.floors])]);
    stacks = [...stacks.filter((stack) => !joined.includes(stack)), { area, floors }];
  }
  return stacks
    .map(({ area, floors }) => ({ area: onTable(context.scenario, growBox(area, MARGIN)), floors }))
    .filter(({ area }) => widthOf(area) > 0 && depthOf(area) > 0);
}

function inset(context: SheetContext, area: Box, floor: number, width: number): Block[] {
  const view = viewWithin(area, width - GRID_BORDER - 1, 34);
  const onFloor = (height = 0): boolean => Math.abs(height - floor) <= TOUCH;
  const plan = (): string => {
    const pieces = context.pieces.filter(
      ({ bounds, members }) => boxesMeet(bounds, area) && members.some(({ top }) => onFloor(top)),
    );
    const figures = context.figures.filter(({ unit }) => onFloor(unit.elevation));
    const captions = [...figureCaptions(figures), ...pieceCaptions(context, pieces, view.scale)];
    const storey = { ...context, figures, terrain: context.terrain.filter(({ item }) => item.top >= floor - TOUCH) };
    return drawPlan(storey, view, letter(storey, view, captions), { floor });
  };
  const caption = context.t(floor ? mapText.inset : mapText.groundInset, {
    squares: squaresOf(context.scenario, area),
    height: floor,
  });
  return [
    bordered(context, view, width, GRID_BORDER, plan),
    ...spaced(1, paragraph(caption, width, STYLE.note, 'middle')),
  ];
}

/** One small plan for each floor of each stack, without what is above or below that floor. */
export function floorInsets(context: SheetContext, world: World): Block[] {
  const width = columnWidth(context.width, COLUMNS);
  const pitch = (context.width - width) / (COLUMNS - 1);
  const insets = stacksOf(context, world).flatMap(({ area, floors }) =>
    [...floors].sort((a, b) => a - b).map((floor) => inset(context, area, floor, width)),
  );
  const rows = Array.from({ length: Math.ceil(insets.length / COLUMNS) }, (_, row) => ({
    ...beside(
      ...insets.slice(row * COLUMNS, (row + 1) * COLUMNS).map((blocks, index) => [index * pitch, blocks] as const),
    ),
    gap: 2,
  }));
  return rows.length ? [...heading(context.t(mapText.floors), context.width), ...rows] : [];
}
