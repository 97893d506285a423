import { pathLength } from '../geometry/polygon';
import { disputeText, gameText, logText, outcomeText, phaseText } from '../locale/game';
import { say, type Language, type Phrase, type Wording } from '../locale/phrase';
import { flightText, stanceText } from '../locale/terms';
import { translate } from '../locale/translate';
import { nameOf } from '../scenario/accessors';
import type { Scenario, Unit } from '../scenario/types';
import { traitsOf } from '../rules/ruleSets';
import { missionLogText } from '../locale/missionLog';
import { knowsTrigger, tellMarkers, tellMission } from './describeMission';
import { isFighting } from './fighting';
import type { LiveGame } from './live';
import { mayKnow, progressOf, type Secrets } from './objectives';
import { applyEvent } from './reducer';
import { fullHealth, healthLeft, poseOfUnit, profileOfUnit } from './state';
import type { EventOf, GameEvent, GameState, UnitState } from './types';

type Text = Phrase | Wording | string;
/** Sentences; the clauses of each are joined by commas. */
export type Account = (Text | false | undefined)[][];

export const sideName = (scenario: Scenario, id: string): string =>
  scenario.sides.find((side) => side.id === id)?.name || id;

/** A shot's target may be a piece, which is named too. */
export const unitName = ({ units, scenario }: GameState, id: string): string =>
  nameOf(units.get(id)?.unit ?? scenario.terrain.find((piece) => piece.id === id)!);

export const turnTitle = ({ turn, scenario: { turnLimit } }: GameState): Phrase =>
  turnLimit && turn <= turnLimit ? say(gameText.turnOf, { turn, limit: turnLimit }) : say(gameText.turn, { turn });

export const resultTitle = (scenario: Scenario, winner: string | null): Phrase =>
  winner === null ? say(gameText.draw) : say(gameText.winner, { side: sideName(scenario, winner) });

const isAircraft = (scenario: Scenario, unit: Unit): boolean =>
  traitsOf(profileOfUnit(scenario, unit)).flies === 'course';

function flightWord(scenario: Scenario, unit: Unit): Wording {
  const { flight } = poseOfUnit(unit);
  return flight === 'ground' && isAircraft(scenario, unit) ? gameText.landed : flightText[flight];
}

/** What people forget about a figure, its wounds aside. */
export function conditionsOf(game: LiveGame, figure: UnitState): Wording[] {
  const { state } = game;
  if (figure.status !== 'table') return [gameText[figure.status]];
  const { flight, stance } = poseOfUnit(figure.unit);
  const flies = flight !== 'ground' || isAircraft(state.scenario, figure.unit);
  return [
    flies && flightWord(state.scenario, figure.unit),
    stance !== 'standing' && stanceText[stance],
    isFighting(game, figure.unit.id) && gameText.fighting,
    figure.wounded && gameText.wounded,
    figure.ran && gameText.ran,
    figure.ranLastTurn && gameText.ranLastTurn,
  ].filter((word) => word !== false);
}

const about = (name: Text, what: Text): Phrase => say(logText.about, { name, what });
const faces = (dice: readonly number[] | undefined): Phrase | false =>
  !!dice?.length && say(logText.dice, { faces: dice.join(' '), count: dice.length });
const armourFaces = (saves: readonly number[] | undefined): Phrase | false =>
  !!saves?.length && say(logText.saves, { faces: saves.join(' ') });
const against = (state: GameState, unit: string, target: string): Phrase =>
  say(logText.against, { name: unitName(state, unit), target: unitName(state, target) });
const pointsFor = (side: string, points: number): Phrase =>
  say(logText.points, { side, sign: points < 0 ? '−' : '+', points: Math.abs(points) });

function tellPlace(event: EventOf<'place'>, before: GameState, after: GameState): Account {
  const ids = event.units.map(({ unit }) => unit);
  const arrives = ids.every((id) => before.units.get(id)!.status !== 'table');
  const wording = event.byUmpire ? logText.byHand : arrives ? logText.arrived : logText.placed;
  const levels = ids.map((id) => {
    const { unit } = after.units.get(id)!;
    const { flight } = poseOfUnit(unit);
    const isNew = flight !== poseOfUnit(before.units.get(id)!.unit).flight;
    return [isNew && about(nameOf(unit), flight === 'ground' ? gameText.landed : flightText[flight])];
  });
  return [[say(wording, { names: ids.map((id) => unitName(before, id)) })], ...levels];
}

function tellStatus(event: EventOf<'status'>, after: GameState): Account {
  const figure = after.units.get(event.unit)!;
  const health = { left: healthLeft(after, figure), full: fullHealth(after.scenario, figure.unit) };
  const changes = [
    event.flight && flightWord(after.scenario, figure.unit),
    event.stance && stanceText[event.stance],
    event.ran !== undefined && (event.ran ? gameText.ran : logText.didNotRun),
    event.fighting !== undefined && (event.fighting ? gameText.fighting : logText.notFighting),
    event.acted !== undefined && (event.acted ? gameText.acted : logText.notActed),
    event.wounded !== undefined && (event.wounded ? gameText.wounded : logText.notWounded),
    event.wounds !== undefined && say(logText.healthLeft, health),
    event.side !== undefined && say(missionLogText.joins, { side: sideName(after.scenario, event.side) }),
    event.destroyed === false && logText.restored,
  ];
  return changes.map((what) => [what && about(unitName(after, event.unit), what)]);
}

function tellMove(event: EventOf<'move'>, before: GameState, after: GameState): Account {
  const was = before.units.get(event.unit)!;
  const pose = poseOfUnit(was.unit);
  const distance = event.distance - (was.thisTurn.move?.distance ?? 0);
  const [first, ...rest] = [
    distance > 0 && say(event.run ? logText.ranFor : logText.moved, { distance }),
    pose.flight !== event.end.flight && flightWord(after.scenario, after.units.get(event.unit)!.unit),
    pose.stance !== event.end.stance && stanceText[event.end.stance],
    event.engages !== undefined && say(logText.engages, { name: unitName(after, event.engages) }),
  ].filter((text) => text !== false);
  return [[about(unitName(after, event.unit), first ?? logText.turned), ...rest, event.overruled && logText.overruled]];
}

function tellShot(event: EventOf<'shot'>, state: GameState): Account {
  const { weapons } = profileOfUnit(state.scenario, state.units.get(event.unit)!.unit);
  const weapon = weapons?.find(({ id }) => id === event.weapon);
  const who = against(state, event.unit, event.target);
  const subject = weapon ? say(logText.withWeapon, { who, weapon: nameOf(weapon) }) : who;
  const damage = event.damage > 0 && say(logText.damage, { damage: event.damage });
  return [[about(subject, outcomeText[event.outcome]), damage, faces(event.dice), armourFaces(event.saves)]];
}

function tellPower(event: EventOf<'fire' | 'roar'>, state: GameState): Account {
  const effects = event.strikes.map((strike) => {
    const flees = 'flees' in strike && strike.flees;
    const effect =
      (strike.damage > 0 && logText.losesLife) ||
      ('wounded' in strike && strike.wounded && gameText.wounded) ||
      (flees && say(logText.flees, { distance: pathLength(flees.path) })) ||
      logText.unmoved;
    return [about(unitName(state, strike.target), effect), faces(strike.dice)];
  });
  return [[about(unitName(state, event.unit), logText[event.type])], ...effects];
}

function tellOutcome(
  event: GameEvent,
  before: GameState,
  after: GameState,
  language: Language,
  secrets: Secrets,
): Account {
  const { scenario } = before;
  const name = (id: string): string => unitName(before, id);
  switch (event.type) {
    case 'place':
      return tellPlace(event, before, after);
    case 'status':
      return tellStatus(event, after);
    case 'piece': {
      const piece = scenario.terrain.find(({ id }) => id === event.piece)!;
      const names =
        event.falls
          ?.map(({ unit }) => unit)
          .filter((id) => after.units.get(id)!.status === 'table')
          .map(name) ?? [];
      return [
        [about(nameOf(piece), event.destroyed ? logText.pieceDestroyed : logText.restored)],
        [names.length > 0 && say(missionLogText.falls, { names })],
      ];
    }
    case 'die':
      return [[about(name(event.unit), say(logText.die, { die: event.die }))]];
    case 'move':
      return tellMove(event, before, after);
    case 'shot':
      return tellShot(event, before);
    case 'melee':
      return [
        [event.breakOff ? say(logText.breakOff, { name: name(event.breakOff) }) : logText.melee],
        ...event.strikes.map(({ unit, target, damage, dice, saves }) => [
          about(against(before, unit, target), say(logText.damage, { damage })),
          faces(dice),
          armourFaces(saves),
        ]),
      ];
    case 'fire':
    case 'roar':
      return tellPower(event, before);
    case 'ruling': {
      const subject = event.target ? against(before, event.unit, event.target) : name(event.unit);
      const answer = event.overruled ? (event.legal ? logText.allowed : logText.forbidden) : event.text[language];
      return [[about(subject, disputeText[event.ask])], [answer]];
    }
    case 'diceOff':
    case 'initiative':
      return [
        [say(logText[event.type], { side: sideName(scenario, event.winner) })],
        (event.dice ?? []).map(({ side, faces }) => about(sideName(scenario, side), faces.join(' '))),
      ];
    case 'objective': {
      const { side, secret } = scenario.objectives.find(({ id }) => id === event.objective)!;
      const byUmpire = event.met ? logText.objectiveMet : logText.objectiveUnmet;
      const wording = secret ? logText.secretObjective : event.met === null ? logText.objectiveByMap : byUmpire;
      return [[say(wording, { side: sideName(scenario, side) })]];
    }
    case 'marker':
      return [];
    case 'choice':
    case 'roll':
    case 'trigger':
    case 'call':
      return knowsTrigger(scenario, event.cause, secrets) ? tellMission(event, before, secrets) : [];
    case 'score':
      if (!knowsTrigger(scenario, event.cause, secrets)) return [];
      return [[pointsFor(sideName(scenario, event.side), event.points), !event.cause && logText.overruled]];
    case 'note':
      return knowsTrigger(scenario, event.cause, secrets) ? [[event.text]] : [];
    case 'phase':
      return [[say(logText.phase, { phase: phaseText[event.phase] })]];
    case 'turn':
      return [[event.side === null ? turnTitle(after) : about(turnTitle(after), sideName(scenario, event.side))]];
    case 'end':
      return [[before.result ? logText.newResult : logText.over], [resultTitle(scenario, event.winner)]];
  }
}

function tellProgress(before: GameState, after: GameState, secrets: Secrets): Account {
  return before.scenario.objectives
    .filter(({ secret, side }) => !secret || mayKnow(secrets, side))
    .map((objective) => {
      const [was, now] = [progressOf(before, objective), progressOf(after, objective)];
      const points = pointsFor(sideName(after.scenario, objective.side), now.points - was.points);
      return [now.points !== was.points && points];
    });
}

/** The names of the units that an event destroys. */
export const casualtiesOf = (event: GameEvent, before: GameState, after = applyEvent(before, event)): string[] =>
  [...after.units]
    .filter(([id, { status }]) => status === 'destroyed' && before.units.get(id)!.status !== status)
    .map(([id]) => unitName(after, id));

/** Tells an event that happened in `before`. Secrets stay out unless asked for. */
export function sentencesOf(
  event: GameEvent,
  before: GameState,
  language: Language,
  secrets: Secrets = false,
): string[] {
  const after = applyEvent(before, event);
  const names = casualtiesOf(event, before, after);
  const account = [
    ...tellOutcome(event, before, after, language, secrets),
    [names.length > 0 && say(logText.lost, { names })],
    ...tellMarkers(event, before, after, secrets),
    ...tellProgress(before, after, secrets),
  ];
  return account
    .map((clauses) =>
      clauses.flatMap((text) => (text ? [typeof text === 'string' ? text : translate(text, language)] : [])),
    )
    .filter((clauses) => clauses.length > 0)
    .map((clauses) => clauses.join(', ').replace(/(?<![.?!…])$/, '.'));
}

/** One line of the log. */
export const describeEvent = (
  event: GameEvent,
  before: GameState,
  language: Language,
  secrets: Secrets = false,
): string => sentencesOf(event, before, language, secrets).join(' ');
