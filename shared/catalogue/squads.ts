import { stockSquadText } from '../locale/library';
import type { Language } from '../locale/phrase';
import type { Profile } from '../scenario/types';
import { stockProfile, type StockProfileId } from './profiles';

/** A squad before it is placed: a profile for each of its men. */
export interface SquadList {
  id: string;
  name: string;
  members: Profile[];
}

export const STOCK_SQUADS: Record<keyof typeof stockSquadText, StockProfileId[]> = {
  wolves: ['wolf-axeman', 'wolf-spearman', 'wolf-chief', 'wolf-slinger', 'wolf-scout'],
  boars: ['boar-hammerer', 'boar-shieldman', 'boar-chief', 'boar-berserk', 'boar-thrower'],
  watch: ['watch-archer', 'watch-sergeant', 'watch-crossbowman', 'watch-pikeman', 'watch-lookout'],
  guard: ['guard-swordsman', 'guard-halberdier', 'guard-captain', 'guard-bannerman', 'guard-marksman'],
  rifles: ['trooper', 'trooper', 'gunner', 'trooper', 'trooper'],
  stormers: ['raider', 'raider', 'gunner', 'raider', 'raider'],
};

export const stockSquads = (language: Language): SquadList[] =>
  Object.entries(STOCK_SQUADS).map(([id, men]) => ({
    id,
    name: stockSquadText[id as keyof typeof STOCK_SQUADS][language],
    members: men.map((man) => stockProfile(man, language)),
  }));
