import { gameText, logText, phaseText } from '../locale/game';
import { say, type Language } from '../locale/phrase';
import { formatNumber, translate } from '../locale/translate';
import type { Pose } from '../table/movementTypes';
import { playingSides } from '../scenario/mission';
import { conditionsOf, resultTitle, sideName, turnTitle, unitName } from './describe';
import { isFighting } from './fighting';
import type { LiveGame } from './live';
import { progressOf, scoreOf } from './objectives';
import { fullHealth, healthLeft, isDue, pieceHealth, poseOfUnit } from './state';
import type { GameState, MarkerChange, Progress, UnitState } from './types';

interface UnitSummary extends Pose, Pick<UnitState, 'status' | 'ranLastTurn' | 'fighting' | 'wounded'> {
  id: string;
  side: string | undefined;
  health: number;
  /** It is in reserve, and may enter. */
  due: boolean;
}

/** What `parapet replay --json` prints; other programs rely on these names. */
export interface Summary extends Pick<GameState, 'turn' | 'side' | 'phase' | 'result' | 'fired'> {
  title: string;
  events: number;
  score: Record<string, number>;
  objectives: Progress[];
  units: UnitSummary[];
  markers: ({ id: string } & Omit<MarkerChange, 'marker'>)[];
  destroyedPieces: string[];
  damagedPieces: { id: string; health: number }[];
}

export function summarize(game: LiveGame): Summary {
  const { state } = game;
  const { scenario, turn, side, phase, result, fired } = state;
  return {
    title: scenario.title,
    events: game.record.events.length,
    turn,
    side,
    phase,
    result,
    fired,
    score: Object.fromEntries(playingSides(scenario).map(({ id }) => [id, scoreOf(state, id)])),
    objectives: scenario.objectives.map((objective) => progressOf(state, objective)),
    units: [...state.units].map(([id, figure]) => ({
      id,
      side: figure.unit.side,
      status: figure.status,
      due: isDue(state, id),
      ...poseOfUnit(figure.unit),
      health: figure.status === 'destroyed' ? 0 : healthLeft(state, figure),
      ranLastTurn: figure.ranLastTurn,
      fighting: isFighting(game, id),
      wounded: figure.wounded,
    })),
    markers: scenario.markers.map(({ id }) => {
      const { at, elevation, carrier } = state.markers.get(id)!;
      return { id, at, elevation, carrier };
    }),
    destroyedPieces: [...state.destroyedPieces],
    damagedPieces: [...state.pieceDamage.keys()].map((id) => ({ id, health: pieceHealth(state, id) })),
  };
}

function unitLine(game: LiveGame, figure: UnitState, language: Language): string {
  const { state } = game;
  const conditions = conditionsOf(game, figure).map((word) => translate(word, language));
  const place = `(${figure.unit.at.map((value) => formatNumber(value, language, 'cm')).join('; ')})`;
  const health = say(logText.healthLeft, {
    left: healthLeft(state, figure),
    full: fullHealth(state.scenario, figure.unit),
  });
  const facts = figure.status === 'table' ? [place, translate(health, language), ...conditions] : conditions;
  return `  ${unitName(state, figure.unit.id)}: ${facts.join(', ')}`;
}

/** The same state in words, a line each. */
export function summaryLines(game: LiveGame, language: Language): string[] {
  const { state } = game;
  const { scenario, result, side } = state;
  const standing = result
    ? [translate(resultTitle(scenario, result.winner), language)]
    : [...(side === null ? [] : [sideName(scenario, side)]), translate(phaseText[state.phase], language)];
  return [
    scenario.title,
    [translate(turnTitle(state), language), ...standing].join(' · '),
    ...scenario.sides.flatMap(({ id, neutral }) => [
      '',
      neutral
        ? sideName(scenario, id)
        : `${sideName(scenario, id)} · ${translate(gameText.score, language)}: ${scoreOf(state, id)}`,
      ...[...state.units.values()].filter(({ unit }) => unit.side === id).map((f) => unitLine(game, f, language)),
    ]),
  ];
}
