import type { Point } from '../../geometry/vector';
import { edgeText } from '../../locale/sheets/setup';
import { amountText } from '../../locale/terms';
import type { SheetContext } from '../contents/context';
import type { Block, Glyph } from '../page/blocks';
import { INK, moved, pen, rectangle } from '../page/ink';
import { abridge, centredText, STYLE, text, textWidth, type TextStyle } from '../page/text';
import { frameOf, type View } from './plan';
import { columnLetters, SQUARE, squaresAlong } from './squares';

export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export type Edge = (typeof EDGES)[number];

const GRID_NAME: TextStyle = { font: 'sansBold', size: 2.5 };
const TAPE: TextStyle = { font: 'sans', size: 2, colour: INK.quiet };
const EDGE_NAME: TextStyle = { font: 'serifItalic', size: 2.9 };
/** The room round a map for the grid's names, and for the edges' names too. */
export const GRID_BORDER = 4.2;
export const FULL_BORDER = 8;
const CHEQUER = 0.7;

export function edgeName({ scenario, t }: SheetContext, edge: Edge): string {
  const own = scenario.table.edges?.[edge]?.trim();
  return own ? `${t(edgeText[edge])}: ${own}` : t(edgeText[edge]);
}

/** The chequered rim of a chart along one axis, with the squares' names on one side and the tape's cm on the other. */
function rim(view: View, across: boolean, tape: boolean): string {
  const { area, scale } = view;
  const [from, to] = across ? [area.minX, area.maxX] : [area.minY, area.maxY];
  const far = frameOf(view)[across ? 'height' : 'width'];
  const at = (along: number, off: number): Point => (across ? [along, off] : [off, along]);
  const every = Math.ceil(4.2 / (SQUARE * scale));
  return squaresAlong(from, to)
    .map((index) => {
      const [start, end] = [Math.max(from, index * SQUARE), Math.min(to, (index + 1) * SQUARE)].map(
        (cm) => (cm - from) * scale,
      ) as [number, number];
      const [width, height] = at(end - start, CHEQUER);
      const bands = [-CHEQUER, far].map((off) => {
        const [x, y] = at(start, off);
        return index % 2 ? '' : rectangle({ x, y, width, height }, { fill: INK.black });
      });
      const named = index % every === 0 && (every > 1 || end - start > 3);
      const name = across ? columnLetters(index) : String(index + 1);
      const measured = tape && index % every === 0 && index * SQUARE >= from;
      return (
        bands.join('') +
        (named ? centredText(at((start + end) / 2, -2.6), name, GRID_NAME) : '') +
        (measured ? centredText(at(start, far + (across ? 2.3 : 2.7)), String(index * SQUARE), TAPE) : '')
      );
    })
    .join('');
}

function edgeNames(context: SheetContext, view: View): string {
  const { width, height } = frameOf(view);
  const { table } = context.scenario;
  const off = FULL_BORDER - 1.7;
  const places: Record<Edge, [reached: boolean, at: Point, turn: number, room: number]> = {
    top: [view.area.minY <= 0, [width / 2, -off], 0, width],
    right: [view.area.maxX >= table.width, [width + off, height / 2], 90, height],
    bottom: [view.area.maxY >= table.depth, [width / 2, height + off - 0.8], 0, width],
    left: [view.area.minX <= 0, [-off, height / 2], -90, height],
  };
  return EDGES.map((edge) => {
    const [reached, at, turn, room] = places[edge];
    return reached
      ? moved(at, centredText([0, 0], abridge(edgeName(context, edge), room, EDGE_NAME), EDGE_NAME), turn)
      : '';
  }).join('');
}

/** Whether an edge's name is too long to be given whole beside a view. */
export const isAbridged = (context: SheetContext, view: View, edge: Edge): boolean =>
  textWidth(edgeName(context, edge), EDGE_NAME) >
  frameOf(view)[edge === 'top' || edge === 'bottom' ? 'width' : 'height'];

/** A plan inside its border, centred in `width`. */
export function bordered(context: SheetContext, view: View, width: number, border: number, plan: () => string): Block {
  const frame = frameOf(view);
  const full = border === FULL_BORDER;
  const outer = { x: -CHEQUER, y: -CHEQUER, width: frame.width + 2 * CHEQUER, height: frame.height + 2 * CHEQUER };
  const left = full ? (width - frame.width) / 2 : (width - frame.width + border - CHEQUER) / 2;
  const parts = (): string[] => [
    plan(),
    rectangle(frame, pen(0.15)),
    rectangle(outer, pen(0.15)),
    rim(view, true, full),
    rim(view, false, full),
    full ? edgeNames(context, view) : '',
  ];
  return {
    height: frame.height + border + (full ? border : CHEQUER),
    gap: 2,
    draw: () => moved([left, border], parts().join('')),
  };
}

/** A bar of a round length that is about 3 cm of paper. */
export function scaleBar({ t }: SheetContext, scale: number): Glyph {
  const length = [2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1].find((cm) => cm * scale <= 34) ?? 1;
  const bar = length * scale;
  const label = t(amountText.cm, { n: length });
  const width = bar + textWidth(label, STYLE.note) + 4;
  const left = -width / 2 + 2.5;
  const whole = { x: left, y: -0.6, width: bar, height: 1.2 };
  const svg =
    text([left - 1, 0.9], '0', STYLE.note, 'end') +
    rectangle(whole, pen(0.2)) +
    rectangle({ ...whole, width: bar / 2 }, { fill: INK.black }) +
    text([left + bar + 1, 0.9], label, STYLE.note);
  return { width, height: 3, svg };
}
