<script setup lang="ts">
import { Shield } from '@lucide/vue';
import type { Strike } from '@shared/game/volley';
import { effectText } from '@shared/locale/attacks';
import { say } from '@shared/locale/phrase';
import { t, type Text } from '@renderer/ui/i18n';
import FallenDice from './FallenDice.vue';

/** All the dice of one order, each beside the one who rolled it and what it did. */
defineProps<{ strikes: readonly Strike[]; nameOf: (id: string) => Text }>();

function effectOf({ damage, wounded, flees, runs, outcome }: Strike): Text {
  if (damage > 0) return say(effectText.damage, { damage });
  if (wounded) return effectText.wounded;
  return flees || runs ? effectText.flees : effectText[outcome === 'held' ? 'held' : 'miss'];
}
</script>

<template>
  <ul class="strikes" data-strikes>
    <li v-for="(strike, index) in strikes" :key="index">
      <span class="who truncate muted">{{ t(nameOf(strike.unit)) }} → {{ t(nameOf(strike.target)) }}</span>
      <span class="dice row wrap">
        <FallenDice :faces="strike.dice ?? []" :size="30" />
        <template v-if="strike.saves?.length">
          <span class="armour row muted" role="img" :aria-label="t(effectText.saves)" :title="t(effectText.saves)">
            <Shield :size="18" aria-hidden="true" />
          </span>
          <FallenDice :faces="strike.saves" :size="30" />
        </template>
      </span>
      <strong :class="{ muted: !strike.damage && !strike.wounded && !strike.flees && !strike.runs }">{{
        t(effectOf(strike))
      }}</strong>
    </li>
  </ul>
</template>

<style scoped>
.strikes {
  margin: 0;
  padding: 0;
  font-size: 15px;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: 3px 0;
  border-top: 1px solid var(--line);
}
.who {
  grid-column: 1 / -1;
  font-size: 14px;
}
.dice {
  gap: 0;
}
.armour {
  margin: 0 2px 0 10px;
}
strong:not(.muted) {
  color: var(--bad);
}
</style>
