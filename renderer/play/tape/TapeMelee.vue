<script setup lang="ts">
import { computed, reactive } from 'vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { ruleOnBlows, type MeleeRuling } from '@shared/rules/robogear/melee';
import type { Profile } from '@shared/scenario/types';
import { attempt } from '@renderer/referee/attempt';
import { t } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { useProfileChoice, useTapeOptions } from './choices';
import StrikeVerdict from './StrikeVerdict.vue';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const isInfantry = ({ kind }: Profile): boolean => kind === 'infantry';
const options = useTapeOptions();
const one = reactive(useProfileChoice('striker', isInfantry));
const other = reactive(useProfileChoice('struck', isInfantry));
const tape = reactive<{ distance?: number }>({});

/** The blows of the first fighter, or of the second. */
function blowsOf(index: number, dice?: readonly number[]): MeleeRuling {
  const [striker, target] = index === 0 ? [one, other] : [other, one];
  const fighters = { striker: { profile: striker.profile }, target: { profile: target.profile } };
  return ruleOnBlows(options.value, { ...tape, ...fighters, dice });
}

const fight = computed(() =>
  attempt(() => {
    const first = blowsOf(0);
    return first.legal ? [first, blowsOf(1)] : [first];
  }),
);
</script>

<template>
  <TapeForm :profiles="[one.profile, other.profile]" :fault="fight.fault">
    <SelectField v-model="one.id" :options="one.options" :label="tapeFormText.one" />
    <SelectField v-model="other.id" :options="other.options" :label="tapeFormText.other" />
    <TapeField v-model="tape.distance" :label="tapeFormText.distance" :hint="tapeFormText.ifItMatters" />
    <p class="muted">{{ t(tapeFormText.atOnce) }}</p>
    <template #verdict>
      <div class="columns sides">
        <StrikeVerdict
          v-for="(ruling, index) in fight.answer"
          :key="index"
          :asked="ruling"
          :with-dice="(dice) => blowsOf(index, dice)"
          compact
        />
      </div>
    </template>
  </TapeForm>
</template>

<style scoped>
.sides {
  align-items: start;
  gap: 16px;
}
</style>
