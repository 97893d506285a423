import { round, wrapDegrees, type Point } from '../../geometry/vector';
import { compassText, fromEdgeText } from '../../locale/sheets/setup';
import type { SheetContext } from '../contents/context';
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
