import { figurePartText } from '../../locale/library';
import { cutoutText } from '../../locale/sheets/trueSize';
import { buildOf, type SweptDisc } from '../../table/figure';
import type { Profile } from '../../scenario/types';
import type { Translator } from '../page/booklet';

const isStockPart = (name: string): name is keyof typeof figurePartText => Object.hasOwn(figurePartText, name);

/** The discs that a figure sweeps, widest first, by name. One that lies within another can decide nothing. */
export function discsOf({ t }: Translator, profile: Profile): (SweptDisc & { name: string })[] {
  const named = buildOf(profile).discs.map((disc, n) => {
    const own = disc.part?.name ?? '';
    return {
      ...disc,
      name: isStockPart(own) ? t(figurePartText[own]) : own || t(disc.part ? cutoutText.part : cutoutText.body, { n }),
    };
  });
  return named
    .sort((a, b) => b.reach - a.reach)
    .filter(
      (disc, index) => !named.slice(0, index).some(({ bottom, top }) => bottom <= disc.bottom && top >= disc.top),
    );
}
