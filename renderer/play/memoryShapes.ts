import { haloedLine } from '@shared/drawing/marks';
import { sideColour, type Palette } from '@shared/drawing/palette';
import { dot, line, text, type Shape } from '@shared/drawing/shapes';
import { knowsMarker } from '@shared/game/describeMission';
import { markersOf } from '@shared/game/mission';
import { fullHealth, healthLeft } from '@shared/game/state';
import type { GameState, UnitState } from '@shared/game/types';
import { enemiesOf } from '@shared/game/fighting';
import type { LiveGame } from '@shared/game/live';

function figureShapes(game: LiveGame, figure: UnitState, palette: Palette): Shape[] {
  const { state } = game;
  const { unit, status, wounds, thisTurn } = figure;
  const colour = sideColour(state.scenario, unit.side, palette);
  if (status === 'reserve') return [];
  if (status === 'destroyed') return [dot(unit.at, 5, { form: 'cross', stroke: colour, width: 2, opacity: 0.5 })];
  const enemies = enemiesOf(game, unit.id);
  const signs = [
    wounds > 0 && `${healthLeft(state, figure)}/${fullHealth(state.scenario, unit)}`,
    figure.wounded && '!',
    thisTurn.acted && '✓',
    // A line joins him to each enemy, but the umpire's mark names none.
    figure.fighting && enemies.length === 0 && '×',
    (figure.ran || figure.ranLastTurn) && '»',
  ].filter(Boolean);
  const badge = {
    size: 12,
    bold: true,
    fill: palette.halo,
    plate: palette.ink,
    anchor: 'start',
    offset: [12, -12],
  } as const;
  return [
    ...(thisTurn.move ? [line(thisTurn.move.path, { stroke: colour, width: 2, dash: [2, 4], opacity: 0.8 })] : []),
    ...enemies.flatMap((id) =>
      haloedLine([unit.at, state.units.get(id)!.unit.at], { stroke: palette.bad, width: 2.5 }, palette),
    ),
    ...(signs.length > 0 ? [text(unit.at, signs.join(' '), badge)] : []),
  ];
}

/** The map draws a load where it starts, and a scenario's markers wherever they are. */
function loadShapes({ scenario, markers }: GameState, revealed: string | undefined, palette: Palette): Shape[] {
  const paint = { form: 'square', fill: palette.doubt, stroke: palette.halo, width: 2 } as const;
  return markersOf(scenario).flatMap(({ id, loadOf }) => {
    const { at, carrier, touched } = markers.get(id)!;
    if (!loadOf || !touched || !knowsMarker(scenario, id, revealed ?? false)) return [];
    return [dot(at, 6, { ...paint, offset: carrier === null ? [0, 0] : [-12, -12] })];
  });
}

/** What the game remembers, drawn on the map: this turn's paths, wounds, melees, runs, the fallen, and loads. */
export const memoryShapes = (game: LiveGame, revealed: string | undefined, palette: Palette): Shape[] => [
  ...[...game.state.units.values()].flatMap((figure) => figureShapes(game, figure, palette)),
  ...loadShapes(game.state, revealed, palette),
];
