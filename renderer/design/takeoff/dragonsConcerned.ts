import { buildOf, OBSTACLES, type Figure } from '@shared/table/figure';
import type { World } from '@shared/table/world';

/** A thing this many cm outside a sweep already shows it, so that the designer sees it coming. */
const WARNING_CM = 5;
const MOST_SHOWN = 4;

/** The dragons on the ground that are among some things, or else those that the things stand near. */
export function dragonsConcerned(world: World, ids: ReadonlySet<string>): string[] {
  if (ids.size === 0) return [];
  const dragons = [...world.figures.values()].filter(
    ({ traits, flight }) => traits.flies === 'levels' && flight === 'ground',
  );
  const own = dragons.filter(({ id }) => ids.has(id));
  const isNear = ({ at, profile }: Figure): boolean =>
    world.near(at, buildOf(profile).reach + WARNING_CM, OBSTACLES).some(({ id }) => ids.has(id));
  return (own.length ? own : dragons.filter(isNear)).slice(0, MOST_SHOWN).map(({ id }) => id);
}
