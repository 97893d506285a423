import { stockProfiles } from '@shared/catalogue/profiles';
import { STOCK_SQUADS } from '@shared/catalogue/squads';
import { skirmish, square, unit } from './support';

export const rank = (squad, side, [x, y]) =>
  STOCK_SQUADS[squad].map((profile, index) => unit(`${squad}${index}`, profile, side, [x + 3.5 * index, y], { squad }));

/** Stock figures on an open table, with a gate in a corner. */
export const withStock = (units, fields = {}) =>
  skirmish({
    profiles: stockProfiles('en'),
    terrain: [{ id: 'gate', name: 'Gate', kind: 'block', outline: square(2, 2, 4), top: 10, health: 2 }],
    units,
    squads: [...new Map(units.flatMap(({ squad, side }) => (squad ? [[squad, { id: squad, side }]] : []))).values()],
    ...fields,
  });
