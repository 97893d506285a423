import { say } from '@shared/locale/phrase';
import { tryText } from '@shared/locale/try';
import type { World } from '@shared/table/world';
import { nameOf } from '@shared/scenario/accessors';
import type { Unit } from '@shared/scenario/types';
import type { Option } from './kit/option';

/** Units to choose from, each with its side; namesakes are numbered. */
export function unitOptions(world: World, listed: readonly Unit[]): Option<string>[] {
  const { sides } = world.scenario;
  const namesakes = new Map<string, Unit[]>();
  for (const unit of listed) {
    const key = `${unit.side} ${world.nameOf(unit.id)}`;
    namesakes.set(key, [...(namesakes.get(key) ?? []), unit]);
  }
  return [...namesakes.values()].flatMap((group) =>
    group.map(({ id, side }, index) => {
      const name =
        group.length > 1 ? say(tryText.numbered, { name: world.nameOf(id), n: index + 1 }) : world.nameOf(id);
      return {
        value: id,
        label: say(tryText.ofSide, { name, side: nameOf(sides.find((other) => other.id === side) ?? { id: side }) }),
      };
    }),
  );
}
