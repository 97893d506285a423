<script setup lang="ts">
import { computed, reactive } from 'vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { judgeByTape } from '@shared/rules/attack';
import type { Attack } from '@shared/rules/common/combat';
import { traitsOf } from '@shared/rules/ruleSets';
import type { Profile } from '@shared/scenario/types';
import { attempt } from '@renderer/referee/attempt';
import { t } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { useProfileChoice, useTapeOptions } from './choices';
import StrikeVerdict from './StrikeVerdict.vue';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const fights = (profile: Profile): boolean => traitsOf(profile).engages === 'blows';
const options = useTapeOptions();
const one = reactive(useProfileChoice('striker', fights));
const other = reactive(useProfileChoice('struck', fights));
const tape = reactive<{ distance?: number }>({});

/** The blows of the first fighter, or of the second. */
function blowsOf(index: number, dice?: readonly number[]): Attack {
  const [striker, target] = index === 0 ? [one, other] : [other, one];
  const fighters = { unit: { profile: striker.profile }, target: { profile: target.profile } };
  return judgeByTape(options.value, { attack: 'melee', ...tape, ...fighters, dice });
}

const fight = computed(() =>
  attempt(() => {
    const first = blowsOf(0);
    return first.ruling.legal ? [first, blowsOf(1)] : [first];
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
          v-for="(blows, index) in fight.answer"
          :key="index"
          :asked="blows"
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
