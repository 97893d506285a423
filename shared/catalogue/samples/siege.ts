import type { Language } from '../../locale/phrase';
import { siegeText as text } from '../../locale/samples/siege';
import type { Scenario } from '../../scenario/types';
import { pointsOf, rectangle } from '../outlines';
import { STOCK_SQUADS } from '../squads';
import { FANTASY_KINDS, SampleBuilder, several } from './builder';
import { strip, winding } from './land';

const DOORS = 'gate-5';

function buildFortress(sample: SampleBuilder): void {
  sample.piece('keep', 'keep', [60, 11], 0, text.keep);
  sample.piece('perch', 'balcony', [60, 24], 180, text.perch, 6);
  sample.piece('north-west', 'rampart', [40, 12], 0, text.northWall);
  sample.piece('north-east', 'rampart', [80, 12], 0, text.northWall);
  sample.piece('owl-tower', 'round-tower', [24, 12], 0, text.owlTower);
  sample.piece('river-tower', 'round-tower', [96, 12], 0, text.riverTower);
  sample.piece('west', 'rampart', [24, 28], 270, text.westWall);
  sample.piece('east', 'rampart', [96, 28], 90, text.eastWall);
  sample.piece('west-tower', 'square-tower', [24, 44], 0, text.westTower);
  sample.piece('east-tower', 'square-tower', [96, 44], 0, text.eastTower);
  sample.piece('south-west', 'rampart', [40, 44], 180, text.southWall);
  sample.piece('south-east', 'rampart', [80, 44], 180, text.southWall);
  sample.piece('gate', 'gate-shut', [60, 44], 180, text.gate);
  sample.change(DOORS, { defence: 8, health: 2 });
  sample.piece('river-balcony', 'balcony', [107, 44], 90);
  sample.ladder('west-stair', 'stair', [36, 28], [26, 28], 0, 10);
  sample.ladder('east-stair', 'stair', [84, 28], [94, 28], 0, 10);
  sample.ladder('gate-stair', 'stair', [47, 32], [47, 42], 0, 10);
  sample.ladder('gate-stair-east', 'stair', [73, 32], [73, 42], 0, 10);
  sample.ladder('west-tower-ladder', 'ladder', [24.3, 34], [24.3, 39], 10, 18);
  sample.ladder('east-tower-ladder', 'ladder', [95.7, 34], [95.7, 39], 10, 18);
  sample.ladder('balcony-ladder', 'ladder', [106, 47], [101, 47], 10, 18);
  sample.ladder('keep-ladder', 'ladder', [45, 12.3], [51, 12.3], 10, 26);
  sample.ladder('north-stair', 'stair', [38, 24], [38, 14], 0, 10);
  sample.piece('stores', 'crate', [84, 18.5], 10);
  sample.piece('more-stores', 'crate', [80, 18], 0);
}

function buildField(sample: SampleBuilder): void {
  sample.ladder('west-ladder', 'ladder', [34, 52], [34, 45.5], 0, 10);
  sample.ladder('east-ladder', 'ladder', [86, 52], [86, 45.5], 0, 10);
  sample.piece('fang', 'rock', [21, 62], 20, text.fang);
  sample.piece('boulder', 'rock', [7, 30], 110);
  sample.piece('hill', 'hill', [103, 69], 350);
  sample.area('river', 'water', pointsOf(108, 0, 120, 0, 120, 59, 115, 55, 111, 46, 112, 34, 108, 23, 110, 11), {
    name: text.river,
    closedTo: FANTASY_KINDS,
  });
  sample.area(
    'forest',
    'wood',
    pointsOf(0, 0, 15, 0, 13, 9, 15, 19, 8, 23, 2, 26, 3, 35, 12, 38, 13, 47, 9, 57, 0, 62),
    {
      name: text.forest,
      cover: true,
    },
  );
  sample.area('road', 'road', strip(winding(67, 80, 67, 72, 60, 61, 60, 42, 60, 19), 7));
  sample.arrow('west-assault', 'red', pointsOf(43, 66, 37, 62, 34.5, 55.5));
  sample.arrow('east-assault', 'red', pointsOf(77, 66, 83, 62, 85.5, 55.5));
}

function placeArmies(sample: SampleBuilder): void {
  const watch = STOCK_SQUADS.watch.slice(0, 4);
  const name = text.gunner;
  sample.unit('ember', 'dragon', 'red', [27.4, 70], { name: text.ember, facing: 340 });
  sample.unit('warlord', 'rider', 'red', [64, 72], { name: text.warlord });
  sample.squad('wolves', text.wolves, 'red', STOCK_SQUADS.wolves, [42, 70]);
  sample.squad('boars', text.boars, 'red', STOCK_SQUADS.boars, [78, 70]);
  sample.unit('ram', 'cannon', 'red', [54, 72], { facing: 10 });
  sample.squad('ram-crew', text.gunCrew, 'red', several(2, 'warrior'), [53, 76.5]);
  sample.unit('catapult', 'catapult', 'red', [102, 69], { elevation: 2, facing: 320 });
  sample.squad('winders', text.catapultCrew, 'red', several(2, 'warrior'), [108.3, 69], { elevation: 2, facing: 270 });

  sample.unit('frost', 'dragon', 'blue', [60, 25.5], { name: text.frost, elevation: 16, facing: 180 });
  sample.unit('castellan', 'rider', 'blue', [74, 26], { name: text.castellan, facing: 200 });
  sample.squad('west-watch', text.westWatch, 'blue', watch, [41, 44], { elevation: 10, facing: 180 });
  sample.squad('east-watch', text.eastWatch, 'blue', watch, [79, 44], { elevation: 10, facing: 180 });
  sample.squad('guard', text.guard, 'blue', STOCK_SQUADS.guard, [60, 38], { facing: 180 });
  sample.unit('west-gun', 'cannon', 'blue', [24, 46], { elevation: 18, facing: 200 });
  sample.unit('east-gun', 'cannon', 'blue', [96, 46], { elevation: 18, facing: 190 });
  sample.unit('west-gunner', 'warrior', 'blue', [27.5, 42], { name, elevation: 18, facing: 180 });
  sample.unit('east-gunner', 'warrior', 'blue', [99.5, 42], { name, elevation: 18, facing: 180 });
}

/** The two rules of the walls, each with the zone that it is judged in. */
function setWallRules(sample: SampleBuilder): void {
  sample.zone({ id: 'gateway', name: text.gateway, kind: 'objective', outline: rectangle(55, 41.5, 65, 46.5) });
  sample.trigger({
    id: 'unbar',
    name: text.unbar,
    text: text.unbarRule,
    when: 'turnEnd',
    if: [{ kind: 'controls', side: 'red', zone: 'gateway', kinds: ['warrior'], elevation: 0 }],
    then: [{ kind: 'remove', ids: [DOORS] }],
  });
  for (const [flank, x] of [
    ['west', 34],
    ['east', 86],
  ] as const) {
    const zone = `${flank}-breach`;
    sample.zone({
      id: zone,
      name: text[`${flank}Ladder`],
      kind: 'objective',
      outline: rectangle(x - 3.5, 41.5, x + 3.5, 55),
    });
    sample.trigger({
      id: `${flank}-ladder-falls`,
      name: text[`${flank}Falls`],
      text: text.fallsRule,
      when: 'turnEnd',
      if: [
        { kind: 'turn', atLeast: 2 },
        { kind: 'controls', side: 'blue', zone, kinds: ['warrior'] },
        { kind: 'roll', atLeast: 5 },
      ],
      then: [{ kind: 'remove', ids: [`${flank}-ladder-1`] }],
    });
  }
}

function setMission(sample: SampleBuilder): void {
  const yard = { kind: 'hold', zone: 'yard', elevation: 0 } as const;
  const secret = { points: 3, secret: true };
  sample.zone({ id: 'yard', name: text.yard, kind: 'objective', outline: rectangle(41, 19, 79, 41.5) });
  sample.objective({
    id: 'break-gate',
    kind: 'destroy',
    side: 'red',
    targets: [DOORS],
    points: 2,
    text: text.breakGate,
  });
  sample.objective({ id: 'take-yard', ...yard, side: 'red', points: 2, text: text.takeYard });
  sample.objective({
    id: 'banner',
    kind: 'reach',
    side: 'red',
    at: [60, 11],
    elevation: 26,
    ...secret,
    text: text.raiseBanner,
  });
  sample.objective({ id: 'keep-yard', ...yard, side: 'blue', text: text.keepYard });
  sample.objective({
    id: 'engines',
    kind: 'destroy',
    side: 'blue',
    targets: ['catapult', 'ram'],
    ...secret,
    text: text.burnEngines,
  });
  sample.trigger({
    id: 'stormed',
    name: text.stormed,
    when: 'turnEnd',
    if: [{ kind: 'present', units: { side: 'red', kinds: ['warrior'] }, zone: 'yard', elevation: 0, atLeast: 7 }],
    then: [{ kind: 'win', side: 'red' }],
  });
  sample.trigger({
    id: 'repulsed',
    name: text.repulsed,
    if: [{ kind: 'destroyed', units: { side: 'red', kinds: ['warrior'] }, atLeast: 11 }],
    then: [{ kind: 'win', side: 'blue' }],
  });
}

export function siegeSample(language: Language): Scenario {
  const edges = {
    top: text.north[language],
    right: text.east[language],
    bottom: text.south[language],
    left: text.west[language],
  };
  const sample = new SampleBuilder(language, text, {
    table: { width: 120, depth: 80, ground: 'grass', edges },
    firstSide: 'red',
    turnLimit: 6,
    pointsLimit: 1000,
    intended: [{ rule: 'scenario.fire' }],
  });
  sample.side('red', text.horde, text.hordeBriefing);
  sample.side('blue', text.garrison, text.garrisonBriefing);
  buildFortress(sample);
  buildField(sample);
  placeArmies(sample);
  sample.zone({ id: 'camp', name: text.camp, kind: 'deployment', side: 'red', outline: rectangle(0, 66, 120, 80) });
  sample.zone({
    id: 'fortress',
    name: text.fortress,
    kind: 'deployment',
    side: 'blue',
    outline: rectangle(16, 1, 114, 52),
  });
  setMission(sample);
  setWallRules(sample);
  return sample.scenario;
}
