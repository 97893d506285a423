import { combatFindingText } from '../locale/combat';
import { say } from '../locale/phrase';
import { defencesOf, strengthsOf } from '../rules/robogear/stats';
import { nameOf, optionsOf } from '../scenario/accessors';
import type { Scenario } from '../scenario/types';
import type { Finding } from './findings';
import { warning } from './report';

/** Stats that the rules of combat would have no answer for. */
export function* combatChecks(scenario: Scenario): Generator<Finding> {
  const { woundTable } = optionsOf(scenario);
  const unitsOf = (profile: string): string[] =>
    scenario.units.flatMap((unit) => (unit.profile === profile ? unit.id : []));
  const used = scenario.profiles
    .map((profile) => ({ holder: profile, ids: unitsOf(profile.id) }))
    .filter(({ ids }) => ids.length > 0);
  const [card, stats] = [used.filter(({ holder }) => holder.card), used.filter(({ holder }) => !holder.card)];
  if (card[0] && stats[0]) {
    const says = say(combatFindingText.mixed, { card: nameOf(card[0].holder), stats: nameOf(stats[0].holder) });
    const fewer = card.length < stats.length ? card : stats;
    yield warning(
      'scenario.cards',
      fewer.flatMap(({ ids }) => ids),
      says,
    );
  }
  const pieces = scenario.terrain.flatMap((piece) => ('defence' in piece ? { holder: piece, ids: [piece.id] } : []));

  for (const { holder, ids } of stats) {
    const value = strengthsOf(holder).find((strength) => !woundTable[strength - 1]);
    if (value !== undefined)
      yield warning('shot.penetrate', ids, say(combatFindingText.strength, { name: nameOf(holder), value }));
  }
  const rows = stats.flatMap(({ holder }) => strengthsOf(holder)).map((strength) => woundTable[strength - 1]);
  const isOff = (defence: number): boolean => defence < 1 || rows.some((row) => row && row.length < defence);
  for (const { holder, ids } of [...stats, ...pieces]) {
    const value = defencesOf(holder).find(isOff);
    if (value !== undefined)
      yield warning('shot.penetrate', ids, say(combatFindingText.defence, { name: nameOf(holder), value }));
  }
}
