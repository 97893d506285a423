import type { Action } from '../game/types';
import { gapTo } from '../paths/targets';
import { withId } from '../scenario/lists';
import type { Choice } from '../scenario/types';
import { Aims } from './aims/aims';
import { readCondition } from './aims/conditions';
import { friendsOf } from './aims/forces';
import { offerFor } from './aims/errands';
import { oneOf, type Seat } from './seat';
import type { Style } from './style';

/** The side's choices that are still to be made, as they must be in turn 1. */
export function openChoices({ game, side }: Seat): Choice[] {
  const { scenario, chosen, turn } = game.state;
  return scenario.choices.filter(
    (choice) => choice.side === side && turn === 1 && !chosen.has(choice.id) && choice.zones.length > 0,
  );
}

/** Zones that are worth at least this share of the best are taken by whim, so that the enemy cannot guess. */
const AS_GOOD = 0.7;

/** What the side could make of a zone, if it chose it. */
function worthOf(seat: Seat, style: Style, choice: string, zone: string): number {
  const { game, field } = seat;
  const supposed = { ...seat, game: game.after({ type: 'choice', choice, zone }) };
  const aims = new Aims(supposed, { ...style, plans: false }, readCondition);
  const { outline } = withId(game.state.scenario.zones, zone)!;
  const errands = aims.errands.filter(({ target }) => 'outline' in target && target.outline === outline);
  if (errands.length > 0) {
    const ground = field.groundWithout(game.state.destroyedPieces);
    const offers = errands.flatMap((errand) =>
      friendsOf(supposed, aims).map((unit) =>
        errand.units.includes(unit.id) ? offerFor(ground, unit, errand).worth : 0,
      ),
    );
    return Math.max(0, ...offers);
  }
  // It is where the enemy must go, so the further from him the better.
  const enemies = [...game.state.units.values()].filter((figure) => figure.status === 'table' && aims.isEnemy(figure));
  const turns = enemies.map(({ unit }) => {
    const figure = game.world.figure(unit.id);
    return gapTo({ outline }, figure, figure.at) / (field.kitOf(figure).pace || 1e-6);
  });
  return Math.min(aims.turnsLeft, ...turns) + (turns.every((needed) => needed > aims.turnsLeft) ? aims.turnsLeft : 0);
}

export function* chooseSecrets(seat: Seat, style: Style): Generator<Action> {
  for (const { id, zones } of openChoices(seat)) {
    const worths = zones.map((zone) => worthOf(seat, style, id, zone));
    const bar = Math.max(...worths) * (style.plans ? AS_GOOD : 1);
    yield {
      do: 'choose',
      choice: id,
      zone: oneOf(
        seat,
        zones.filter((_, index) => worths[index]! >= bar),
      )!,
    };
  }
}
