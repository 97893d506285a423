import { inkOn, mix, PAPER, sideColour } from '../../drawing/palette';
import { clamp } from '../../geometry/vector';
import { amountText } from '../../locale/terms';
import type { SheetContext, Figure } from '../contents/context';
import { INK, line, moved, pen, rectangle } from '../page/ink';
import { MM_PER_CM } from '../page/paper';
import { centredText, centredWithin, STYLE, type TextStyle } from '../page/text';
import type { Cutout } from './cutouts';
import { silhouette } from './silhouettes';

const LEAST_WIDTH = 20;
const NAME: TextStyle = { font: 'sansBold', size: 2.4 };
const FOLD = pen(0.2, INK.black, '1.5 1');

/** One face, from its top at y = 0 down to its feet: as much as its height has room for. */
function face(context: SheetContext, { unit, profile, name, badge }: Figure, width: number, height: number): string {
  const shade = mix(sideColour(context.scenario, unit.side, PAPER), PAPER.table, 0.25);
  const band = Math.min(5, height);
  const nameRoom = width - badge.width - 2.6;
  const room = { width: width - 2, height: height - band - 1.5 };
  const label =
    moved([1 + badge.width / 2, 0], badge.svg) + centredWithin([width - 0.8 - nameRoom / 2, 0], name, nameRoom, NAME);
  return [
    room.height > 2 ? moved([1, 1], silhouette(profile.kind, room, shade, inkOn(shade))) : '',
    band >= badge.height ? moved([0, height - band / 2], label) : '',
  ].join('');
}

/** A strip of foot, back, front and foot. Folded, it stands as tall as the figure, and is as wide as its base. */
export function standin(context: SheetContext, figure: Figure): Cutout {
  const { profile, name } = figure;
  const height = profile.height * MM_PER_CM;
  const width = Math.max(LEAST_WIDTH, 2 * profile.baseRadius * MM_PER_CM);
  const foot = clamp(height / 6, 8, 15);
  const size = context.t(amountText.cm, { n: profile.height });
  const half = (): string =>
    face(context, figure, width, height) +
    rectangle({ x: 0, y: height, width, height: foot }, { fill: INK.tint }) +
    centredWithin([width / 2, height + 2.4], name, width - 1, STYLE.tiny) +
    centredText([width / 2, height + 5.4], size, STYLE.tiny) +
    line([0, height], [width, height], FOLD);
  const middle = foot + height;
  const draw = (): string =>
    moved([0, middle], half()) +
    moved([width, middle], half(), 180) +
    line([0, middle], [width, middle], FOLD) +
    rectangle({ x: 0, y: 0, width, height: 2 * middle }, pen(0.25));
  return { name, width, height: 2 * middle, draw };
}
