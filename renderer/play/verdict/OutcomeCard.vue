<script setup lang="ts">
import { computed } from 'vue';
import { casualtiesOf, unitName } from '@shared/game/describe';
import { applyEvent } from '@shared/game/reducer';
import type { GameEvent, GameState } from '@shared/game/types';
import { strikesOf } from '@shared/game/volley';
import { effectText } from '@shared/locale/attacks';
import { verdictText } from '@shared/locale/disputes';
import { logText, outcomeText } from '@shared/locale/game';
import type { Phrase } from '@shared/locale/phrase';
import { t } from '@renderer/ui/i18n';
import StrikeList from './StrikeList.vue';

/** What the dice of one order did, to be read from across the table. */
const props = defineProps<{ events: readonly GameEvent[]; before: GameState; why?: Phrase }>();

const strikes = computed(() => props.events.flatMap(strikesOf));
const nameOf = (id: string): string => unitName(props.before, id);

const headline = computed(() => {
  const { events, before } = props;
  const broken = events.flatMap((event) => (event.type === 'piece' && event.destroyed ? nameOf(event.piece) : []));
  const names = [...casualtiesOf(events[0]!, before, events.reduce(applyEvent, before)), ...broken];
  if (names.length > 0) return t(logText.lost, { names });
  const shots = events.filter((event) => event.type === 'shot');
  if (shots.length === 1) return t(outcomeText[shots[0]!.outcome]);
  const damage = strikes.value.reduce((sum, strike) => sum + strike.damage, 0);
  if (damage > 0) return t(effectText.damageDone, { damage });
  const count = strikes.value.filter(({ wounded, flees }) => wounded || flees).length;
  if (count === 0) return t(verdictText.noLosses);
  return t(strikes.value.some(({ flees }) => flees) ? effectText.fled : effectText.singed, { count });
});
/** In large type a line often ends just before the number in a name. */
const unbroken = (text: string): string => text.replace(/ (?=\d)/g, '\u00a0');
</script>

<template>
  <div class="stack" role="status" data-outcome>
    <div class="outcome notice info">
      <strong :class="{ long: headline.length > 48 }">{{ unbroken(headline) }}</strong>
      <p v-if="why">{{ t(why) }}</p>
    </div>
    <StrikeList :strikes :name-of />
  </div>
</template>

<style scoped>
.outcome {
  display: grid;
  gap: 8px;
  padding: 12px 16px;
  border-radius: var(--radius-large);
  font-size: 21px;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
strong {
  color: var(--tone);
  font-size: 30px;
  line-height: 1.1;
}
.long {
  font-size: 21px;
}
</style>
