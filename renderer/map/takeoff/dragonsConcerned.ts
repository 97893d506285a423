import { buildOf, OBSTACLES } from '@shared/rules/figure';
import type { World } from '@shared/rules/world';

/** A thing this many cm outside a sweep already shows it, so that the designer sees it coming. */
const WARNING_CM = 5;
const MOST_SHOWN = 4;

/** The dragons on the ground that are among some things, or else those that the things stand near. */
export function dragonsConcerned(world: World, ids: ReadonlySet<string>): string[] {
  const own: string[] = [];
  const near: string[] = [];
  for (const { id, at, flight, profile } of ids.size ? world.figures.values() : []) {
    if (profile.kind !== 'dragon' || flight !== 'ground') continue;
    if (ids.has(id)) own.push(id);
    else if (world.near(at, buildOf(profile).reach + WARNING_CM, OBSTACLES).some((prism) => ids.has(prism.id)))
      near.push(id);
  }
  return (own.length ? own : near).slice(0, MOST_SHOWN);
}
