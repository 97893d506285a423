import type { Wording } from '@shared/locale/phrase';
import { overlayText } from '@shared/locale/overlays';
import { stockProfile } from '@shared/catalogue/profiles';
import type { Figure } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import { traitsOf } from '@shared/rules/ruleSets';
import type { Profile } from '@shared/scenario/types';
import { language } from '@renderer/ui/i18n';
import type { OverlayKind } from './overlayStore';

/** The units that each overlay can be drawn for, and what to say when there is none. */
export const SUBJECTS: Record<OverlayKind, { suits(figure: Figure): boolean; lacking: Wording }> = {
  takeoff: { suits: ({ traits }) => traits.flies === 'levels', lacking: overlayText.needsDragon },
  sight: { suits: () => true, lacking: overlayText.needsUnit },
  reach: { suits: ({ traits }) => traits.moves !== null, lacking: overlayText.needsMover },
  passable: { suits: ({ traits }) => traits.moves !== null, lacking: overlayText.needsMover },
};

export function subjectOf(world: World, kind: OverlayKind, chosen = ''): Figure | undefined {
  const { suits } = SUBJECTS[kind];
  const id = [chosen, ...world.scenario.units.map((unit) => unit.id)].find((each) => {
    const figure = world.figures.get(each);
    return figure && suits(figure);
  });
  return world.figures.get(id ?? '');
}

/** Whose body the sight overlay tries in each place: the shortest man on the ground, or dragon in the air. */
export function targetFor({ scenario }: World, level: 'ground' | 'low'): Profile {
  const [own] = scenario.profiles
    .filter((profile) => (level === 'low' ? traitsOf(profile).flies === 'levels' : traitsOf(profile).makesWay))
    .sort((a, b) => a.height - b.height);
  return own ?? stockProfile(level === 'low' ? 'dragon' : 'trooper', language.value);
}
