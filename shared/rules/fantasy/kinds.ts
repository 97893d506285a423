import { caveatText } from '../../locale/rules/caveats';
import type { Profile } from '../../scenario/types';
import { riseUpTo } from '../../table/rise';
import { INERT, type Traits } from '../../table/traits';

/** With no card, it keeps Robogear's stats. */
const any = ({ card }: Profile): Traits => ({
  ...INERT,
  game: 'fantasy',
  stats: card ? ['card', 'health'] : ['accuracy', 'defence', 'health'],
});

const onFoot = (profile: Profile): Traits => ({
  ...any(profile),
  moves: 'steps',
  walks: true,
  rise: riseUpTo(profile.height),
  stepsOver: true,
  engages: profile.card ? 'cards' : null,
  stats: ['manoeuvre', ...any(profile).stats],
});

const engine = (profile: Profile): Traits => ({ ...any(profile), steppedOver: true });

export const FANTASY_KINDS = {
  dragon(profile: Profile): Traits {
    const walker = onFoot(profile);
    return { ...walker, flies: 'levels', standingCaveats: [], stats: [...walker.stats, 'flight'] };
  },
  warrior: (profile: Profile): Traits => ({
    ...onFoot(profile),
    riseCaveats: [caveatText.warriorRise],
    obstacle: false,
    usesLadders: true,
    makesWay: true,
  }),
  gun: engine,
  machine: engine,
};

const KINDS: Partial<Record<string, (profile: Profile) => Traits>> = FANTASY_KINDS;

/** Robogear's figures may be given a card. They have no traits of this game. */
export const ownTraits = (profile: Profile): Traits | undefined => KINDS[profile.kind]?.(profile);
