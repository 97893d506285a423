import { clamp, NOISE, type Point } from '../../geometry/vector';
import { DEFAULT_FLIGHT, flightNumbersOf, optionsOf } from '../../scenario/accessors';
import { DIE_FACES } from '../../rules/common/dice';
import type { SheetContext } from '../contents/context';
import { INK, pen, rectangle, strokes } from '../page/ink';
import { MM_PER_CM } from '../page/paper';
import { centredText, STYLE, text, textWidth, type TextStyle } from '../page/text';
import type { Cutout } from './cutouts';

const HEIGHT = 17;
const STEP_BAND = 8;
const TAB = 10;
const LONGEST = 1200;
const STEP_NUMBER: TextStyle = { font: 'sansBold', size: 4.5 };

/** The whole numbers of `unit` mm that lie in a stretch, both ends included. */
function multiples(from: number, to: number, unit: number): number[] {
  const first = Math.ceil(from / unit - NOISE);
  return Array.from({ length: Math.floor(to / unit + NOISE) - first + 1 }, (_, index) => first + index);
}

function stepBand(from: number, to: number, step: number): string {
  const every = [1, 2, 5, 10, 20].find((n) => n * step >= 8)!;
  return multiples(from + 0.01, to + step - 0.01, step)
    .map((n) => {
      const [left, right] = [Math.max(from, (n - 1) * step) - from, Math.min(to, n * step) - from];
      const band = rectangle(
        { x: left, y: 0, width: right - left, height: STEP_BAND },
        { ...pen(0.2), fill: n % 2 ? INK.white : INK.faint },
      );
      return {
        band,
        number:
          n % every === 0 && right > textWidth(String(n), STEP_NUMBER) + 1.5
            ? text([right - 1.2, 5.7], String(n), STEP_NUMBER, 'end')
            : '',
      };
    })
    .reduce((svg, { band, number }) => svg + band + number, '');
}

function centimetres(from: number, to: number): string {
  const ticks = multiples(from, to, 1).map((mm): Point[] => [
    [mm - from, HEIGHT],
    [mm - from, HEIGHT - (mm % 10 ? (mm % 5 ? 1.3 : 2.3) : 3.6)],
  ]);
  const numbers = multiples(from + 3, to - 3, MM_PER_CM).map((cm) =>
    centredText([cm * MM_PER_CM - from, 11.4], String(cm), STYLE.tiny),
  );
  return strokes(ticks, pen(0.12)) + numbers.join('');
}

/** Strips that join into one ruler, as long as the longest move of this game: steps above, cm below. */
export function stepRuler({ scenario, figures, width }: SheetContext): Cutout[] {
  const step = optionsOf(scenario).stepLength * MM_PER_CM;
  const moves = figures.map(({ profile, traits }) =>
    traits.flies === 'levels' ? flightNumbersOf(profile).steps : DIE_FACES + (profile.manoeuvre ?? 0),
  );
  const steps = moves.reduce((most, one) => Math.max(most, one), figures.length ? DIE_FACES : DEFAULT_FLIGHT.steps);
  const length = step * clamp(Math.floor(LONGEST / step), 1, steps);
  const unit = step <= width - TAB ? step : MM_PER_CM;
  const strip = Math.floor((width - TAB) / unit) * unit;
  return Array.from({ length: Math.ceil(length / strip - NOISE) }, (_, index) => {
    const [from, to] = [index * strip, Math.min(length, (index + 1) * strip)];
    const body = { x: 0, y: 0, width: to - from, height: HEIGHT };
    const tab = to < length - NOISE ? TAB : 0;
    const draw = (): string =>
      (tab ? rectangle({ ...body, x: body.width, width: tab }, { ...pen(0.2), fill: INK.tint }) : '') +
      stepBand(from, to, step) +
      centimetres(from, to) +
      rectangle(body, pen(0.2));
    return { name: '', width: body.width + tab, height: HEIGHT, draw };
  });
}
