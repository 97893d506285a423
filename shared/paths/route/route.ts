import { distance } from '../../geometry/vector';
import { say, type Phrase } from '../../locale/phrase';
import { areaRuleText } from '../../locale/rules/areas';
import { caveatText } from '../../locale/rules/caveats';
import { moveText } from '../../locale/rules/move';
import { routeText } from '../../locale/rules/route';
import { closedTo } from '../../table/areas';
import { engagedEnemies } from '../../table/engagement';
import type { Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { move } from '../../rules/move';
import { withPassedBy } from '../../rules/common/passedBy';
import { USUAL_DIE } from '../../rules/fantasy/steps';
import type { RouteQuestion, RouteRuling } from '../../table/movementTypes';
import { ruling, type Ruling } from '../../table/ruling';
import type { Place } from '../../search/search';
import { ruleOnStanding } from '../../table/standing';
import { tableSurface } from '../../table/surfaces';
import { sameHeight, type World } from '../../table/world';
import { routeAircraft } from './aircraft';
import { routeDragon } from './dragon';
import { routeOnFoot } from './onFoot';
import { emptyPlan, MOST_TURNS, type Failure, type Plan, type RouteTerms } from './plan';

const noRoute = (verdict: Ruling): RouteRuling => ({
  ...ruling(false, verdict.rule, verdict.says, verdict),
  turns: null,
  distance: null,
  moves: [],
});

/** A route for a figure that can stand at the destination. It need not be in the world. */
export function planRoute(world: World, figure: Figure, destination: Place, terms: RouteTerms): Plan | Failure {
  if (figure.traits.flies === 'levels') return routeDragon(world, figure, destination, terms);
  if (figure.traits.flies === 'course') return routeAircraft(world, figure, destination);
  return routeOnFoot(world, emptyPlan(figure), destination, terms);
}

function sentenceFor(world: World, { turns, distance }: Plan, die: number): Phrase {
  const found = say(routeText.found, { turns: turns.length, distance });
  const enemy = turns.at(-1)?.ruling.engages;
  if (enemy) return say(routeText.intoMelee, { found, name: world.nameOf(enemy) });
  const onFoot = turns.some(({ ruling }) => ruling.rule === 'manoeuvre.steps');
  return onFoot ? say(routeText.withDie, { found, die }) : found;
}

/** Areas are a house rule, so a way that only they shut is not shut by the book. */
function ruleOnNoWay(world: World, figure: Figure, destination: Place, terms: RouteTerms): Ruling {
  const dependsOn = [figure.id];
  if (figure.traits.flies === 'course')
    return ruling(false, 'aircraft.landing', say(routeText.noLanding), { caveats: [caveatText.landing], dependsOn });
  const areas = world.grid.within(tableSurface(world).box, closedTo(figure)).map(({ id }) => id);
  const anyWay = { ...terms, enough: MOST_TURNS };
  return areas.length > 0 && planRoute(world.with({ areas: [] }), figure, destination, anyWay) !== 'noWay'
    ? ruling(false, 'move.area', say(areaRuleText.noWay), { dependsOn: [figure.id, ...areas] })
    : ruling(false, 'move.obstacle', say(routeText.noWay), { caveats: [caveatText.noWay], dependsOn });
}

/** The best way for a unit to come to stand at a point: fewest turns, then least distance. */
export function route(
  world: World,
  { unit, to, elevation = world.floorsAt(to).at(-1)!, die = USUAL_DIE }: RouteQuestion,
): RouteRuling {
  const figure = world.figure(unit);
  if (!figure.traits.moves)
    return noRoute(ruling(false, 'move.immobile', say(moveText.immobile), { dependsOn: [unit] }));
  const facing = fittingFacing(world, figure, to, elevation);
  const there = ruleOnStanding(world, {
    ...figure,
    at: to,
    elevation,
    facing: facing ?? figure.facing,
    flight: 'ground',
  });
  if (!there.legal) return noRoute(there);

  if (figure.flight === 'ground' && distance(figure.at, to) === 0 && sameHeight(figure.elevation, elevation)) {
    return { ...ruling(true, there.rule, say(routeText.alreadyThere), there), turns: 0, distance: 0, moves: [] };
  }
  if (engagedEnemies(world, figure).length > 0) return noRoute(move(world, { unit, orders: [{ to }] }));

  const destination = { at: to, level: elevation };
  const terms = { die, mostTurns: MOST_TURNS };
  const plan = planRoute(world, figure, destination, terms);
  if (plan === 'gaveUp' || plan === 'tooFar') {
    const says = plan === 'gaveUp' ? say(routeText.gaveUp) : say(routeText.tooLong, { turns: MOST_TURNS });
    // No book says that there is no way, so this must not pass for the book's word.
    return { ...noRoute(ruling(false, 'move.obstacle', says, { dependsOn: [unit] })), basis: 'reading', gaveUp: true };
  }
  if (plan === 'noWay') return noRoute(ruleOnNoWay(world, figure, destination, terms));
  const rulings = plan.turns.map((turn) => withPassedBy(world, figure, turn.ruling));
  const last = rulings.at(-1) ?? there;
  const verdict = ruling(true, last.rule, sentenceFor(world, plan, die), {
    caveats: rulings.flatMap(({ caveats }) => caveats),
    dependsOn: rulings.flatMap(({ dependsOn }) => dependsOn),
    margin: last.margin,
    marks: rulings.flatMap(({ marks }) => marks),
  });
  return {
    ...verdict,
    turns: plan.turns.length,
    distance: plan.distance,
    moves: plan.turns.map(({ orders }) => orders),
  };
}
