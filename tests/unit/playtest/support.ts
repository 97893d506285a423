import { fieldOf } from '@shared/players/fields';
import { playGame } from '@shared/players/play';
import { Trial } from '@shared/players/playtest/compare';
import { outcomeOf, seedOfGame } from '@shared/players/playtest/outcome';
import { fixture, open } from '../scenario/support';

export const skirmish = (changes = {}) => ({ ...open(fixture('playtest/skirmish.parapet.json')), ...changes });

export const played = (scenario, index, players = {}) => playGame(fieldOf(scenario), players, seedOfGame(1, index));

export const outcomesOf = (scenario, games) =>
  Array.from({ length: games }, (_, index) => outcomeOf(played(scenario, index), index));

export function trialOf(scenario, outcomes) {
  const trial = new Trial(scenario);
  outcomes.forEach((outcome) => trial.add(outcome));
  return trial;
}

export const outcome = (index, winner, more = {}) => ({
  ...{ index, winner, endedBy: null, turns: 4, stopped: false, refused: 0, fired: [], fallen: [], ways: [] },
  points: new Map(['red', 'blue'].map((side) => [side, Number(side === winner)])),
  ...more,
});

/** A trial whose games went as the letters say: r for Red, b for Blue, and - for a draw. */
export const told = (letters, scenario = skirmish()) =>
  trialOf(
    scenario,
    [...letters].map((letter, index) => outcome(index, { r: 'red', b: 'blue' }[letter] ?? null)),
  );
