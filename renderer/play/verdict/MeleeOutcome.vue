<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { boutsOf } from '@shared/game/combat';
import { unitName } from '@shared/game/describe';
import type { Action, ActionOf } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { faceToPenetrate } from '@shared/rules/robogear/strike';
import type { MeleeRuling } from '@shared/rules/robogear/melee';
import { t } from '@renderer/ui/i18n';
import type { Option } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { attempt } from '@renderer/referee/attempt';
import { faceNeeded } from '@renderer/referee/labels';
import { useRecord } from '../record/store';
import DiceEntry from './DiceEntry.vue';

type Bout = { unit: string; target: string; ruling: MeleeRuling };

/** Takes the result of blows struck at once. */
const props = defineProps<{ action: ActionOf<'melee' | 'breakOff'> }>();
const emit = defineEmits<{ resolved: [action: Action] }>();

const MOST_WOUNDS = 6;

const record = useRecord();
const bouts = computed(() => (attempt(() => boutsOf(record.now, props.action)).answer ?? []) as Bout[]);
const wounds = shallowRef(bouts.value.map(() => 0));

const blows = ({ unit, ruling: { attacks, attack } }: Bout): string =>
  t(verdictText.blows, {
    name: unitName(record.state, unit),
    attacks,
    hit: faceNeeded(attack?.toHit ?? null),
    penetrate: faceNeeded(attack && faceToPenetrate(attack)),
  });
const amounts = ({ ruling }: Bout): Option<number>[] =>
  Array.from({ length: Math.min(MOST_WOUNDS, Math.max(1, ruling.attacks)) + 1 }, (_, value) => ({
    value,
    label: String(value),
  }));
</script>

<template>
  <div v-for="(bout, index) in bouts" :key="bout.unit" class="row">
    <strong class="grow">{{ blows(bout) }}</strong>
    <SegmentedControl
      class="wounds"
      :model-value="wounds[index]"
      :options="amounts(bout)"
      :label="verdictText.wounds"
      :hide-label="index > 0"
      @update:model-value="
        (value) => (wounds = bouts.map((_, other) => (other === index ? value : (wounds[other] ?? 0))))
      "
    />
  </div>
  <UiButton
    :label="verdictText.record"
    size="large"
    :variant="record.onScreen ? 'plain' : 'primary'"
    @click="emit('resolved', { ...action, damage: wounds })"
  />
  <DiceEntry :action @resolved="emit('resolved', $event)" />
</template>

<style scoped>
.wounds.wounds {
  min-width: 100px;
}
</style>
