import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef, watch } from 'vue';
import { haloedLine } from '@shared/drawing/marks';
import { zoneIn } from '@shared/game/conditions';
import { mayKnow, type Secrets } from '@shared/game/objectives';
import type { GameEvent } from '@shared/game/types';
import { useSettings } from '@renderer/platform/settings';
import { useFocus } from '../interaction/focus';
import { useRecord } from '../record/store';

/** What the screen remembers of a mission, and the game's file does not. */
export const useMission = defineStore('gameMission', () => {
  const record = useRecord();
  const focus = useFocus();
  const settings = useSettings();
  /** The reminders that have been read, and the choices that are left on paper. */
  const dismissed = shallowReactive(new Set<GameEvent | string>());
  /** The zone whose button the pointer or the keyboard is on. */
  const pointed = shallowRef<string>();
  const secrets = computed((): Secrets => !!record.state.result || (focus.revealed ?? false));

  /** The zone pointed at, and the chosen ones that may be known. */
  const shapes = computed(() => {
    const { state } = record.shown;
    const known = state.scenario.choices.filter(({ side }) => mayKnow(secrets.value, side)).map(({ id }) => id);
    return [...known, ...(pointed.value ? [pointed.value] : [])].flatMap((id) => {
      const outline = zoneIn(state, id)?.outline;
      const paint = { stroke: settings.palette.doubt, width: 4 };
      return outline ? haloedLine([...outline, outline[0]!], paint, settings.palette) : [];
    });
  });

  watch(
    () => record.isOpen && record.game.started,
    () => dismissed.clear(),
  );

  return { dismissed, pointed, secrets, shapes };
});
