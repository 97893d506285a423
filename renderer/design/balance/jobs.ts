import type { Game } from '@shared/game/types';
import type { Phrase } from '@shared/locale/phrase';
import { fieldOf } from '@shared/players/fields';
import { playGame } from '@shared/players/play';
import { whyUnplayable } from '@shared/players/playtest/limits';
import { outcomeOf, seedOfGame, type GameOutcome } from '@shared/players/playtest/outcome';
import type { World } from '@shared/table/world';

/** The command's default, so that the tab and the command give the same figures. */
const SEED = 1;

export const unplayableJob = ({ scenario }: World): Phrase[] => whyUnplayable(scenario);

export const outcomeJob = ({ scenario }: World, index: number): GameOutcome =>
  outcomeOf(playGame(fieldOf(scenario), {}, seedOfGame(SEED, index)), index);

/** A game is not kept, as it follows from its number. */
export const recordJob = ({ scenario }: World, index: number): Game =>
  playGame(fieldOf(scenario), {}, seedOfGame(SEED, index)).game.record;
