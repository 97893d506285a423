<script setup lang="ts">
import { computed, reactive } from 'vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { flightText } from '@shared/locale/terms';
import { DRAGON_LEVELS, type DragonLevel } from '@shared/rules/fantasy/steps';
import { flightFromTape } from '@shared/rules/fantasy/tape';
import { moveCost } from '@renderer/referee/labels';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import VerdictCard from '../VerdictCard.vue';
import { fliesByLevels, useProfileChoice, useTapeOptions } from './choices';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const LEVELS = optionsFrom(flightText, DRAGON_LEVELS);

const MOST_DRAWN = 40;

const options = useTapeOptions();
const dragon = reactive(useProfileChoice('dragon', fliesByLevels));
const tape = reactive<{ from: DragonLevel; to: DragonLevel; viaHigh: boolean; distance?: number; obstacle?: number }>({
  from: 'ground',
  to: 'ground',
  viaHigh: false,
});
const staysLow = computed(() => tape.from !== 'high' && tape.to !== 'high');

const ruling = computed(() => {
  const { from, to, distance, obstacle } = tape;
  const via = tape.viaHigh || !staysLow.value ? 'high' : 'low';
  return distance === undefined
    ? undefined
    : flightFromTape(dragon.profile, options.value, { from, to, via, distance, obstacle });
});
</script>

<template>
  <TapeForm :profiles="[dragon.profile]" :waiting="ruling ? undefined : tapeFormText.askFlight">
    <SelectField v-model="dragon.id" :options="dragon.options" :label="tapeFormText.dragon" />
    <SegmentedControl v-model="tape.from" class="levels" :options="LEVELS" :label="tapeFormText.from" />
    <SegmentedControl v-model="tape.to" class="levels" :options="LEVELS" :label="tapeFormText.to" />
    <TapeField v-model="tape.distance" :label="tapeFormText.distance" />
    <template v-if="staysLow">
      <h3 class="small muted optional">{{ t(tapeFormText.ifItMatters) }}</h3>
      <SwitchField v-model="tape.viaHigh" :label="tapeFormText.viaHigh" />
      <NumberField
        v-if="!tape.viaHigh"
        v-model="tape.obstacle"
        live
        optional
        unit="cm"
        :min="0"
        :max="10000"
        :label="tapeFormText.tallest"
        @clear="tape.obstacle = undefined"
      />
    </template>
    <template v-if="ruling" #verdict>
      <VerdictCard :ruling />
      <strong class="cost">{{ t(moveCost(dragon.profile, ruling)) }}</strong>
      <div class="steps" :class="ruling.legal ? 'good' : 'info'" aria-hidden="true">
        <span
          v-for="step in Math.min(MOST_DRAWN, Math.max(ruling.spent, ruling.allowance))"
          :key="step"
          :class="{ spent: step <= ruling.spent, 'bad over': step > ruling.allowance }"
        />
      </div>
    </template>
  </TapeForm>
</template>

<style scoped>
.levels {
  font-size: 13px;
}
.cost {
  font-size: 44px;
}
.steps {
  display: flex;
  gap: 4px;
  height: 44px;
}
.steps span {
  flex: 1;
  border: 2px solid var(--tone);
  border-radius: var(--radius);
}
.spent {
  background: var(--tone);
}
.steps .over {
  background: repeating-linear-gradient(45deg, var(--tone) 0 4px, transparent 0 10px);
}
</style>
