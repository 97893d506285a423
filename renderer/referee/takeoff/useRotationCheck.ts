import { useRafFn, watchDebounced } from '@vueuse/core';
import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { drawFigure } from '@shared/drawing/figure';
import { arcPoints } from '@shared/drawing/hatch';
import { drawMarks, haloedLine } from '@shared/drawing/marks';
import { sideColour, type Palette } from '@shared/drawing/palette';
import { fade, text, type Shape } from '@shared/drawing/shapes';
import { rotationCheckText } from '@shared/locale/rotationCheck';
import { buildOf, type Figure } from '@shared/table/figure';
import type { LaunchSpotRuling, TakeoffRuling } from '@shared/table/movementTypes';
import type { Mark } from '@shared/table/ruling';
import { firstContact } from '@shared/rules/fantasy/takeoff/firstContact';
import { takeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import type { World } from '@shared/table/world';
import type { Scenario } from '@shared/scenario/types';
import { useAnalysis } from '@renderer/platform/analysis/useAnalysis';
import { useSettings } from '@renderer/platform/settings';
import { t } from '@renderer/ui/i18n';

const DEGREES_PER_SECOND = 140;
const SHORTEST_MS = 600;

/** How far the figure has turned while its turn is played. It stays at its end until something changes. */
interface Turn {
  degrees: number;
  isOver: boolean;
}

export interface Verdict {
  dragon: Figure;
  ruling: TakeoffRuling;
  scenario: Scenario;
}

export interface RotationCheck {
  /** Of the dragon that is worst off. */
  verdict: ComputedRef<Verdict | undefined>;
  /** While it is blocked: the nearest spot that works, once found. */
  spot: ComputedRef<LaunchSpotRuling | undefined>;
  isLooking: ComputedRef<boolean>;
  turn: ComputedRef<Turn | undefined>;
  /** The sweeps, the blockers, the ledge's edge and the spot, as a layer of the map. */
  shapes: ComputedRef<Shape[]>;
  /** The scenario to show while the turn is played. */
  turned: ComputedRef<Scenario | undefined>;
  play(): void;
}

function drawVerdict(
  { ruling: { marks, waived }, scenario }: Verdict,
  withContact: boolean,
  palette: Palette,
): Shape[] {
  const draw = (...kinds: Mark['kind'][]): Shape[] =>
    drawMarks(
      marks.filter(({ kind }) => kinds.includes(kind)),
      scenario,
      palette,
    );
  // On a narrow ledge the sweep is blocked but decides nothing, so it stands back behind the edge.
  if (waived) return [...fade(draw('sweep', 'blocker'), 0.4), ...draw('edge')];
  return withContact ? draw('sweep', 'blocker', 'contact') : draw('sweep', 'blocker');
}

function drawSpot({ dragon, scenario }: Verdict, spot: LaunchSpotRuling, palette: Palette): Shape[] {
  if (!spot.at) return [];
  const ghost = drawFigure(
    dragon.profile,
    { at: spot.at, facing: dragon.facing, colour: sideColour(scenario, dragon.unit.side, palette) },
    palette,
  );
  const words = t(spot.die === null ? rotationCheckText.walk : rotationCheckText.walkAndDie, {
    distance: spot.distance ?? 0,
    die: spot.die ?? 0,
  });
  const way = spot.marks.filter(({ kind }) => kind === 'path' || kind === 'base');
  const offset = [0, spot.at[1] >= dragon.at[1] ? 30 : -30] as const;
  return [
    ...(spot.distance! > buildOf(dragon.profile).reach ? fade(ghost, 0.22) : []),
    ...drawMarks(way, scenario, palette),
    text(spot.at, words, { size: 11, bold: true, offset, fill: palette.halo, plate: palette.good }),
  ];
}

/** The rotation check of some dragons on the ground, kept up with whatever `ask` reads. */
export function useRotationCheck(ask: () => { world: World; dragons: readonly string[] } | undefined): RotationCheck {
  const settings = useSettings();
  const asked = computed(ask);
  const verdicts = computed((): Verdict[] => {
    if (!asked.value) return [];
    const { world, dragons } = asked.value;
    return dragons.map((unit) => ({
      dragon: world.figure(unit),
      ruling: takeoff(world, { unit }),
      scenario: world.scenario,
    }));
  });
  const verdict = computed<Verdict | undefined>((before) => {
    const now = verdicts.value.find(({ ruling }) => !ruling.legal) ?? verdicts.value[0];
    return before && now?.scenario === before.scenario && now.dragon.id === before.dragon.id ? before : now;
  });

  const blocked = computed(() => (verdict.value?.ruling.legal ? undefined : verdict.value));
  // The nearest spot is slow to find, so it is asked for once things have been still for a moment.
  const rested = shallowRef(blocked.value);
  watchDebounced(blocked, (now) => (rested.value = now), { debounce: 150 });
  const search = useAnalysis('launchSpot', () =>
    blocked.value && rested.value === blocked.value
      ? { scenario: blocked.value.scenario, input: { unit: blocked.value.dragon.id } }
      : null,
  );
  const spot = computed(() => (blocked.value && !search.busy.value ? search.result.value : undefined));

  const contact = computed(() => verdict.value && firstContact(asked.value!.world, { unit: verdict.value.dragon.id }));

  const playedMs = shallowRef<number>();
  const turn = computed((): Turn | undefined => {
    if (playedMs.value === undefined) return undefined;
    const degrees = contact.value?.degrees ?? 360;
    const share = Math.min(1, playedMs.value / Math.max(SHORTEST_MS, (1000 * degrees) / DEGREES_PER_SECOND));
    return { degrees: degrees * share, isOver: share === 1 };
  });
  const frames = useRafFn(({ delta }) => (playedMs.value = playedMs.value! + delta), { immediate: false });
  watch(
    () => turn.value?.isOver === false,
    (isPlaying) => (isPlaying ? frames.resume() : frames.pause()),
  );
  watch(verdict, () => (playedMs.value = undefined));

  function drawTurn({ dragon, scenario }: Verdict, { degrees, isOver }: Turn, palette: Palette): Shape[] {
    const rim = arcPoints(dragon.at, buildOf(dragon.profile).reach, dragon.facing, dragon.facing + degrees);
    const touch =
      isOver && contact.value ? drawMarks([{ kind: 'contact', at: contact.value.at }], scenario, palette) : [];
    return [...haloedLine(rim, { stroke: palette.accent, width: 2.5 }, palette), ...touch];
  }

  const shapes = computed(() => {
    const { palette } = settings;
    const sweeps = verdicts.value.flatMap((one) => drawVerdict(one, !turn.value, palette));
    if (!verdict.value) return sweeps;
    if (turn.value) return [...sweeps, ...drawTurn(verdict.value, turn.value, palette)];
    return spot.value ? [...sweeps, ...drawSpot(verdict.value, spot.value, palette)] : sweeps;
  });

  const turned = computed(() => {
    if (!verdict.value || !turn.value) return undefined;
    const { scenario, dragon } = verdict.value;
    const units = scenario.units.map((unit) =>
      unit.id === dragon.id ? { ...unit, facing: dragon.facing + turn.value!.degrees } : unit,
    );
    return { ...scenario, units };
  });

  return {
    verdict,
    spot,
    isLooking: computed(() => !!blocked.value && search.busy.value),
    turn,
    shapes,
    turned,
    play: () => (playedMs.value = 0),
  };
}
