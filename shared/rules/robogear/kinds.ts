import type { Profile } from '../../scenario/types';
import { riseUpTo } from '../../table/rise';
import { INERT, type Traits } from '../../table/traits';

const ANY: Traits = { ...INERT, game: 'robogear', moves: 'points', stats: ['move', 'accuracy', 'defence', 'health'] };
const VEHICLE: Traits = { ...ANY, facesItsWay: true, hasHull: true };

const onGear = (rise: number, sidesteps = false): Traits => ({
  ...VEHICLE,
  walks: true,
  rise: riseUpTo(rise),
  sidesteps,
  stats: [...VEHICLE.stats, 'gearHeight'],
});

export const ROBOGEAR_KINDS = {
  infantry: ({ height, card }: Profile): Traits => ({
    ...ANY,
    walks: true,
    rise: { free: height / 2, alone: 1.5 * height, greatest: 2 * height },
    obstacle: false,
    usesLadders: true,
    makesWay: true,
    runs: true,
    getsDown: true,
    helps: true,
    engages: card ? null : 'blows',
    stats: [...ANY.stats, 'combat', 'attacks', 'strength'],
  }),
  tracked: ({ gearHeight = 0 }: Profile): Traits => onGear(gearHeight / 2),
  wheeled: ({ gearHeight = 0 }: Profile): Traits => onGear(gearHeight / 2),
  walker: ({ gearHeight = 0 }: Profile): Traits => onGear((2 * gearHeight) / 3, true),
  aircraft: (): Traits => ({ ...VEHICLE, flies: 'course' }),
};

const KINDS: Partial<Record<string, (profile: Profile) => Traits>> = ROBOGEAR_KINDS;

/** Битвы Fantasy figures may carry Robogear's stats. They have no Robogear traits. */
export const ownTraits = (profile: Profile): Traits | undefined => KINDS[profile.kind]?.(profile);
