import { pointsOf, rectangle } from '@shared/catalogue/outlines';
import { stockProfile } from '@shared/catalogue/profiles';
import { createScenario } from '@shared/scenario/create';

const rank = (squad, side, profile, [x, y], count, fields = {}) =>
  Array.from({ length: count }, (_, n) => ({
    id: `${squad}${n}`,
    profile,
    side,
    squad,
    at: [x + 3 * n, y],
    ...fields,
  }));

/** A mission with a little of everything, and no points. */
export const raid = createScenario({
  title: 'The Raid on the Mill',
  author: 'The Tuesday club',
  briefing: 'The colours hang in the mill, and the raiders mean to have them before dawn.',
  table: { width: 120, depth: 80, ground: 'grass', seed: 3 },
  turnLimit: 8,
  firstSide: 'red',
  sides: [
    { id: 'red', name: 'Raiders', briefing: 'A boat waits for you.' },
    { id: 'blue', name: 'Guards', briefing: 'The miller is a spy.' },
    { id: 'folk', name: 'Villagers', neutral: true, briefing: 'They hide the grain.' },
  ],
  profiles: ['trooper', 'raider', 'tank'].map((id) => stockProfile(id, 'en')),
  terrain: [
    { id: 'mill', name: 'Mill', kind: 'block', outline: rectangle(52, 8, 68, 20), top: 9 },
    { id: 'shed', name: 'Shed', kind: 'block', outline: rectangle(80, 14, 88, 20), top: 4, defence: 6, health: 3 },
  ],
  areas: [
    {
      id: 'river',
      name: 'Millrace',
      kind: 'water',
      outline: pointsOf(0, 36, 50, 38, 50, 46, 0, 45),
      closedTo: ['infantry', 'tracked'],
    },
    { id: 'ford', kind: 'water', outline: rectangle(50, 38, 64, 46) },
    {
      id: 'copse',
      name: 'Copse',
      kind: 'wood',
      outline: pointsOf(84, 40, 108, 36, 112, 54, 88, 58),
      closedTo: ['tracked'],
      cover: true,
    },
  ],
  markings: [{ id: 'span', kind: 'dimension', points: pointsOf(74, 26, 74, 66), measure: 'steps' }],
  squads: [
    { id: 'first', name: 'First section', side: 'red' },
    { id: 'watch', name: 'Night watch', side: 'blue' },
    { id: 'relief', name: 'Relief', side: 'blue' },
  ],
  units: [
    ...rank('first', 'red', 'raider', [40, 72], 5),
    { id: 'tank', profile: 'tank', side: 'red', at: [64, 72], arrives: 3 },
    ...rank('watch', 'blue', 'trooper', [30, 26], 4, { facing: 180 }),
    ...rank('relief', 'blue', 'trooper', [96, 4], 3, { facing: 180, reserve: true }),
    { id: 'miller', name: 'Miller', profile: 'trooper', side: 'folk', at: [46, 14], sheltered: true },
  ],
  zones: [
    { id: 'west', name: 'West lane', kind: 'exit', outline: rectangle(0, 60, 12, 80) },
    { id: 'east', name: 'East lane', kind: 'exit', outline: rectangle(108, 60, 120, 80) },
    { id: 'cellar', name: 'Hidden cellar', kind: 'objective', outline: rectangle(4, 4, 18, 14) },
  ],
  markers: [
    { id: 'flag', name: 'Colours', at: [60, 25], carriedBy: ['infantry'] },
    { id: 'papers', name: 'Stolen papers', at: [22, 20], slows: 2 },
  ],
  choices: [{ id: 'exit', name: 'The way home', side: 'red', zones: ['west', 'east'] }],
  triggers: [
    {
      id: 'escape',
      if: [{ kind: 'carries', marker: 'flag', units: { side: 'red' }, zone: 'exit' }],
      then: [{ kind: 'win', side: 'red' }],
    },
    {
      id: 'alarm',
      if: [{ kind: 'carries', marker: 'flag', units: { side: 'red' } }],
      then: [{ kind: 'arrive', units: { ids: ['relief'] } }],
    },
    {
      id: 'spy',
      secret: 'blue',
      if: [{ kind: 'carries', marker: 'papers', units: { side: 'blue' }, zone: 'cellar' }],
      then: [{ kind: 'win', side: 'blue' }],
    },
    {
      id: 'dawn',
      when: 'gameEnd',
      text: 'At dawn the guards have won.',
      if: [],
      then: [{ kind: 'win', side: 'blue' }],
    },
  ],
});

const words = (stem, count) => Array.from({ length: count }, (_, n) => `${stem}${n}`).join(' ');
const HOSTS = ['red', 'blue', 'green'];

/** Too much of everything for one page: three large armies with long Russian names, and a long story. */
export const epic = createScenario({
  ...raid,
  title: 'Достопамятное сражение трёх воинств у Старомельничной переправы через Быстротечную',
  author: words('Составитель', 12),
  briefing: [1, 2, 3].map(() => words('повествование', 150)).join('\n'),
  specialRules: words('правило', 200),
  sides: HOSTS.map((id, n) => ({ id, name: `Объединённое Верхнеднепровское добровольческое воинство ${n + 1}` })),
  squads: HOSTS.flatMap((side) =>
    Array.from({ length: 12 }, (_, n) => ({
      id: `${side}${n}-`,
      side,
      name: `Лейб-гвардии мотострелковое отделение ${n + 1}`,
    })),
  ),
  units: HOSTS.flatMap((side, row) =>
    Array.from({ length: 12 }, (_, n) =>
      rank(`${side}${n}-`, side, n % 2 ? 'trooper' : 'raider', [4 + 20 * (n % 6), 3 + 24 * row + (n < 6 ? 0 : 22)], 4),
    ).flat(),
  ),
  triggers: raid.triggers.filter(({ id }) => id !== 'alarm'),
});
