import { caveatText } from '../../locale/rules/caveats';
import type { Profile } from '../../scenario/types';
import { riseUpTo } from '../../table/rise';
import { INERT, type Traits } from '../../table/traits';

const ANY: Traits = { ...INERT, game: 'fantasy', stats: ['accuracy', 'defence', 'health'] };

const onFoot = ({ height }: Profile): Traits => ({
  ...ANY,
  moves: 'steps',
  walks: true,
  rise: riseUpTo(height),
  stepsOver: true,
  stats: ['manoeuvre', ...ANY.stats],
});

const engine = (): Traits => ({ ...ANY, steppedOver: true });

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
