<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { diceFor } from '@shared/game/dice';
import { trayText } from '@shared/locale/attacks';
import { say } from '@shared/locale/phrase';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { DIE_ICONS } from './dieIcons';
import FallenDice from './FallenDice.vue';

/** Any number of dice, for whatever no rule here covers. Nothing goes on record. */
const MOST_DICE = 10_000;
/** More than these are only counted. */
const MOST_DRAWN = 120;

const count = shallowRef(1);
const faces = shallowRef<number[]>([]);
const tally = computed(() =>
  DIE_ICONS.map((_, index) => ({
    face: index + 1,
    exactly: faces.value.filter((face) => face === index + 1).length,
    orMore: faces.value.filter((face) => face > index).length,
  })),
);

function roll(dice: number): void {
  const die = diceFor(Math.random() * 2 ** 32);
  faces.value = Array.from({ length: dice }, () => die()).sort((a, b) => b - a);
}
</script>

<template>
  <div class="tray stack">
    <form class="row" @submit.prevent="roll(count)">
      <NumberField v-model="count" :label="trayText.count" :min="1" :max="MOST_DICE" integer live data-autofocus />
      <UiButton class="grow" type="submit" :label="trayText.roll" :icon="Dices" size="large" variant="primary" />
    </form>
    <div class="stack" role="status">
      <template v-if="faces.length > 0">
        <table data-tally>
          <tr>
            <th scope="row">
              <span class="visually-hidden">{{ t(trayText.face) }}</span>
            </th>
            <th v-for="{ face } in tally" :key="face" scope="col"><FallenDice :faces="[face]" :size="24" /></th>
          </tr>
          <tr>
            <th scope="row">{{ t(trayText.exactly) }}</th>
            <td v-for="{ face, exactly } in tally" :key="face">{{ exactly }}</td>
          </tr>
          <tr>
            <th scope="row">{{ t(trayText.orMore) }}</th>
            <td v-for="{ face, orMore } in tally" :key="face">
              <button
                type="button"
                class="link"
                :title="t(say(trayText.rollOn, { count: orMore }))"
                :disabled="orMore === 0"
                @click="roll(orMore)"
              >
                {{ orMore }}
              </button>
            </td>
          </tr>
        </table>
        <div v-if="faces.length <= MOST_DRAWN" class="dice row wrap" data-dice>
          <FallenDice :faces :size="faces.length > 16 ? 36 : 48" />
        </div>
        <strong>{{ t(trayText.sum, { sum: faces.reduce((sum, face) => sum + face) }) }}</strong>
      </template>
    </div>
  </div>
</template>

<style scoped>
.tray {
  width: 100%;
  max-width: 520px;
  margin: 0 auto;
  font-size: var(--text-large);
}
form {
  align-items: end;
}
th[scope='row'] {
  color: var(--muted);
  font-weight: 400;
  text-align: left;
}
th :deep(span) {
  justify-content: center;
}
td {
  font-size: 22px;
  font-weight: 600;
  text-align: center;
}
.dice {
  gap: 0;
  color: var(--accent);
}
</style>
