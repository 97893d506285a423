import { watch } from 'vue';
import type { World } from '@shared/table/world';
import { traitsOf, worldOf } from '@shared/rules/ruleSets';
import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { isDraft } from '../tools/drafting';
import { useTools } from '../tools/toolStore';
import { useRotationCheck, type RotationCheck } from '@renderer/referee/takeoff/useRotationCheck';
import { buildOf, OBSTACLES, type Figure } from '@shared/table/figure';

/** A thing this many cm outside a sweep already shows it, so that the designer sees it coming. */
const WARNING_CM = 5;
const MOST_SHOWN = 4;

/** The dragons on the ground that are among some things, or else those that the things stand near. */
function dragonsConcerned(world: World, ids: ReadonlySet<string>): string[] {
  if (ids.size === 0) return [];
  const dragons = [...world.figures.values()].filter(
    ({ traits, flight }) => traits.flies === 'levels' && flight === 'ground',
  );
  const own = dragons.filter(({ id }) => ids.has(id));
  const isNear = ({ at, profile }: Figure): boolean =>
    world.near(at, buildOf(profile).reach + WARNING_CM, OBSTACLES).some(({ id }) => ids.has(id));
  return (own.length ? own : dragons.filter(isNear)).slice(0, MOST_SHOWN).map(({ id }) => id);
}

/** Design's rotation check. It follows what is being drawn or placed, and otherwise the selection. */
export function useDesignCheck(): RotationCheck {
  const [document, selection, tools] = [useDocument(), useSelection(), useTools()];
  /** Drafts get a world of their own, so that nothing else has to follow the pointer. */
  let trial: World | undefined;
  watch(
    () => tools.active,
    () => (trial = undefined),
  );

  return useRotationCheck(() => {
    const { draft } = tools;
    if (draft) {
      if (!draft.profiles.some((profile) => traitsOf(profile).flies === 'levels')) return undefined;
      trial = trial?.update(draft) ?? worldOf(draft);
      const drafted = [...draft.terrain, ...draft.units].filter(isDraft).map(({ id }) => id);
      return { world: trial, dragons: dragonsConcerned(trial, new Set(drafted)) };
    }
    const { world, gestureBase } = document;
    if (!gestureBase && selection.ids.length > 1) return undefined;
    // Other things concern a dragon only while they are dragged.
    return {
      world,
      dragons: dragonsConcerned(world, selection.idSet).filter((id) => gestureBase || selection.has(id)),
    };
  });
}
