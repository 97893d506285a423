import type { Point } from '../../geometry/vector';
import type { Language } from '../../locale/phrase';
import { flagText as text } from '../../locale/samples/flag';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle, roundOutline } from '../outlines';
import { STOCK_SQUADS } from '../squads';
import { FANTASY_KINDS, SampleBuilder } from './builder';
import { patch, strip, winding } from './land';

const BANNER: Point = [90, 41];
const EXITS = [
  { id: 'thicket', at: [42, 7] },
  { id: 'reeds', at: [39, 73] },
  { id: 'trail', at: [113, 73] },
] as const;

function buildLand(sample: SampleBuilder, language: Language): void {
  const river = winding(63, 0, 63, 8, 57, 16, 57, 32, 63, 44, 56, 55, 54, 66, 59, 74, 59, 80);
  const deep = { closedTo: FANTASY_KINDS };
  sample.area('upper-river', 'water', strip(river, 10, 0, 9), { name: text.river, ...deep });
  sample.area('ford', 'water', strip(river, 10, 9, 11), { name: text.ford });
  sample.area('lower-river', 'water', strip(river, 10, 11), deep);
  sample.area('road', 'road', strip(winding(0, 38, 16, 38, 34, 25, 50, 24, 70, 24, 96, 19, 110, 23, 120, 23), 5));
  sample.area('track', 'road', strip(winding(20, 35, 28, 52, 44, 59, 66, 60, 78, 52, 83, 48), 3.5));
  sample.area('wood', 'wood', pointsOf(0, 0, 35, 0, 34, 9, 36, 16, 27, 20, 18, 27, 8, 30, 0, 29), {
    name: text.wood,
    cover: true,
  });
  sample.area('copse', 'wood', patch([84, 71], 15, 8), { cover: true });
  sample.area('marsh', 'marsh', pointsOf(0, 64, 10, 61, 22, 64, 31, 67, 32, 80, 0, 80), {
    name: text.marsh,
    cover: true,
  });

  sample.scenario.groups.push({ id: 'old-bridge', name: text.bridge[language] });
  sample.terrain({
    id: 'bridge',
    group: 'old-bridge',
    name: text.bridge,
    kind: 'block',
    outline: rectangle(49, 20.5, 66, 27.5),
    top: 1,
    material: 'wood',
  });
  for (const y of [20.8, 27.2])
    sample.terrain({
      id: `rail-${Math.round(y)}`,
      name: text.bridge,
      group: 'old-bridge',
      kind: 'wall',
      points: pointsOf(49, y, 66, y),
      thickness: 0.6,
      bottom: 1,
      top: 2.5,
      material: 'wood',
    });
  sample.piece('tower', 'square-tower', [97, 8], 0, text.tower);
  sample.ladder('tower-ladder', 'ladder', [86, 8], [92, 8], 0, 18);
  sample.piece('knoll', 'hill', BANNER, 80);
  const stakes = [
    pointsOf(81, 28, 76, 33, 76, 45),
    pointsOf(90, 27, 99, 29, 103, 38),
    pointsOf(103, 46, 100, 52),
    pointsOf(96, 55.5, 87, 56),
  ];
  stakes.forEach((points, index) =>
    sample.terrain({
      id: `stockade-${index + 1}`,
      name: text.stockade,
      kind: 'wall',
      points,
      thickness: 1.2,
      top: 6,
      material: 'wood',
      battlements: true,
    }),
  );
  sample.piece('west-rock', 'rock', [43, 39], 40);
  sample.piece('east-rock', 'rock', [112, 57], 200);
  sample.arrow('by-bridge', 'red', pointsOf(31, 32, 38, 28, 47, 26));
  sample.arrow('by-ford', 'red', pointsOf(31, 53, 38, 57, 47, 58));
  sample.dimension('run', pointsOf(29, 48.5, 74, 48.5), 'steps');
}

function placeArmies(sample: SampleBuilder): void {
  const [east, west] = [{ facing: 90 }, { facing: 270 }];
  sample.squad('wolves', text.wolves, 'red', STOCK_SQUADS.wolves, [26, 31], east);
  sample.squad('boars', text.boars, 'red', STOCK_SQUADS.boars, [26, 51], east);
  sample.unit('reaver', 'champion', 'red', [20, 42], { ...east, name: text.reaver });

  sample.squad('sentries', text.sentries, 'blue', STOCK_SQUADS.watch, [79.5, 41], west);
  sample.squad('patrol', text.patrol, 'blue', STOCK_SQUADS.guard, [7, 42], { ...east, reserve: true });
  sample.unit('captain', 'rider', 'blue', [112, 23], { ...west, name: text.captain, reserve: true });
}

function setMission(sample: SampleBuilder, language: Language): void {
  const taken = { kind: 'carries', marker: 'banner', units: { side: 'red' } } as const;
  sample.marker({
    id: 'banner',
    name: text.banner,
    at: BANNER,
    elevation: 2,
    side: 'red',
    slows: 1,
    dropOnHit: true,
    form: 'flag',
  });
  for (const { id, at } of EXITS)
    sample.zone({ id, name: text[id], kind: 'exit', side: 'red', outline: roundOutline(6, at) });
  sample.scenario.choices.push({
    id: 'way-out',
    name: text.wayOut[language],
    side: 'red',
    zones: EXITS.map(({ id }) => id),
  });
  sample.trigger({
    id: 'alarm',
    name: text.alarm,
    text: text.alarmRule,
    if: [taken],
    then: [{ kind: 'arrive', units: { side: 'blue', ids: ['patrol', 'captain'] } }],
  });
  sample.trigger({
    id: 'escape',
    name: text.escape,
    text: text.escapeRule,
    if: [{ ...taken, zone: 'way-out' }],
    then: [{ kind: 'win', side: 'red' }],
  });
  sample.trigger({
    id: 'routed',
    name: text.routed,
    text: text.routedRule,
    if: [{ kind: 'destroyed', units: { side: 'red' } }],
    then: [{ kind: 'win', side: 'blue' }],
  });
  sample.trigger({
    id: 'dawn',
    name: text.dawn,
    text: text.dawnRule,
    when: 'gameEnd',
    if: [],
    then: [{ kind: 'win', side: 'blue' }],
  });
}

export function flagSample(language: Language): Scenario {
  const sample = new SampleBuilder(language, text, {
    table: { width: 120, depth: 80, ground: 'grass', seed: 7 },
    firstSide: 'red',
    turnLimit: 9,
    pointsLimit: 480,
  });
  sample.side('red', text.raiders, text.raidersBriefing);
  sample.side('blue', text.wardens, text.wardensBriefing);
  buildLand(sample, language);
  placeArmies(sample);
  sample.zone({ id: 'bank', name: text.bank, kind: 'deployment', side: 'red', outline: rectangle(13, 22, 29, 61) });
  sample.zone({
    id: 'outpost',
    name: text.outpost,
    kind: 'deployment',
    side: 'blue',
    outline: rectangle(74, 25, 106, 58),
  });
  setMission(sample, language);
  return sample.scenario;
}
