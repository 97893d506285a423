import { airborneStart } from '../../paths/route/flights';
import { diveAt } from '../../rules/fantasy/lowFlight';
import { solidsOverhead } from '../../rules/fantasy/takeoff/sweep';
import { headOver } from '../../table/altitude';
import type { Figure } from '../../table/figure';
import type { World } from '../../table/world';
import { stopOf, type Stop, type Ways } from '../tables/ways';
import type { Outset } from './reach';

/** The levels of flight that a figure can pass through where it is, in order. */
function levelsFrom(world: World, ways: Ways, figure: Figure): Stop[] {
  const { at, flight, traits, profile } = figure;
  if (traits.flies === 'course') return [{ at, level: 0, flight: 'flying' }];
  if (flight === 'high') {
    const { perch, bars } = diveAt(world, figure, at);
    const dive: Stop[] = bars.length === 0 ? [{ at, level: ways.perchOver(perch), flight: 'low' }] : [];
    return [{ at, level: 0, flight }, ...dive];
  }
  const start = airborneStart(world, figure);
  if (!start) return [];
  const isSkyOpen = solidsOverhead(world, figure, start.at, headOver(profile, start.level)).length === 0;
  const climb: Stop[] = isSkyOpen ? [{ at: start.at, level: 0, flight: 'high' }] : [];
  return [{ ...start, flight: 'low' }, ...climb];
}

/** The ways in which a flight can begin; none for a dragon that must walk out first. */
export function outsetsByAir(world: World, ways: Ways, figure: Figure): Outset[] {
  let last: Outset = { legs: figure.flight === 'ground' ? [stopOf(figure)] : [], cost: 0 };
  return levelsFrom(world, ways, figure).map((stop) => {
    const before = last.legs.at(-1);
    const cost = last.cost + (before ? ways.levelCost(before.flight, stop.flight) : 0);
    return (last = { legs: [...last.legs, stop], cost });
  });
}
