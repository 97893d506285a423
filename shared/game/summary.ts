import { gameText, logText, phaseText } from '../locale/game';
import { say, type Language } from '../locale/phrase';
import { formatNumber, translate } from '../locale/translate';
import type { Pose } from '../table/movementTypes';
import { conditionsOf, resultTitle, sideName, turnTitle, unitName } from './describe';
import { progressOf, scoreOf } from './objectives';
import { fullHealth, healthLeft, isFighting, poseOfUnit } from './state';
import type { GameState, Progress, UnitState } from './types';

interface UnitSummary extends Pose, Pick<UnitState, 'status' | 'ranLastTurn' | 'fighting'> {
  id: string;
  health: number;
}

/** What `parapet replay --json` prints; other programs rely on these names. */
export interface Summary extends Pick<GameState, 'turn' | 'side' | 'phase' | 'result'> {
  title: string;
  events: number;
  score: Record<string, number>;
  objectives: Progress[];
  units: UnitSummary[];
  destroyedPieces: string[];
}

export function summarize(state: GameState, events: number): Summary {
  const { scenario, turn, side, phase, result } = state;
  return {
    title: scenario.title,
    events,
    turn,
    side,
    phase,
    result,
    score: Object.fromEntries(scenario.sides.map(({ id }) => [id, scoreOf(state, id)])),
    objectives: scenario.objectives.map((objective) => progressOf(state, objective)),
    units: [...state.units].map(([id, figure]) => ({
      id,
      status: figure.status,
      ...poseOfUnit(figure.unit),
      health: figure.status === 'destroyed' ? 0 : healthLeft(state, figure),
      ranLastTurn: figure.ranLastTurn,
      fighting: isFighting(figure),
    })),
    destroyedPieces: [...state.destroyedPieces],
  };
}

function unitLine(state: GameState, figure: UnitState, language: Language): string {
  const conditions = conditionsOf(state, figure).map((word) => translate(word, language));
  const place = `(${figure.unit.at.map((value) => formatNumber(value, language, 'cm')).join('; ')})`;
  const health = say(logText.healthLeft, {
    left: healthLeft(state, figure),
    full: fullHealth(state.scenario, figure.unit),
  });
  const facts = figure.status === 'table' ? [place, translate(health, language), ...conditions] : conditions;
  return `  ${unitName(state, figure.unit.id)}: ${facts.join(', ')}`;
}

/** The same state in words, a line each. */
export function summaryLines(state: GameState, language: Language): string[] {
  const { scenario, result, side } = state;
  const standing = result
    ? [translate(resultTitle(scenario, result.winner), language)]
    : [...(side === null ? [] : [sideName(scenario, side)]), translate(phaseText[state.phase], language)];
  return [
    scenario.title,
    [translate(turnTitle(state), language), ...standing].join(' · '),
    ...scenario.sides.flatMap(({ id }) => [
      '',
      `${sideName(scenario, id)} · ${translate(gameText.score, language)}: ${scoreOf(state, id)}`,
      ...[...state.units.values()].filter(({ unit }) => unit.side === id).map((f) => unitLine(state, f, language)),
    ]),
  ];
}
