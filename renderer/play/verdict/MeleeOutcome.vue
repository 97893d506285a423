<script setup lang="ts">
import { shallowRef } from 'vue';
import { meleeDice, rollMelee, type Bout } from '@shared/game/combat';
import { unitName } from '@shared/game/describe';
import type { GameEvent } from '@shared/game/types';
import { verdictText } from '@shared/locale/disputes';
import { faceToPenetrate } from '@shared/rules/robogear/strike';
import { t } from '@renderer/ui/i18n';
import type { Option } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import DiceEntry from './DiceEntry.vue';
import { needed } from './needed';

/** Takes the result of blows struck at once. `unit` began the fight, or is the one who breaks off. */
const props = defineProps<{ bouts: readonly Bout[]; unit: string; breaksOff?: boolean }>();
const emit = defineEmits<{ resolved: [event: GameEvent] }>();

const MOST_WOUNDS = 6;

const record = useRecord();
const wounds = shallowRef(props.bouts.map(() => 0));
const breakOff = props.breaksOff ? props.unit : undefined;

const blows = ({ unit, ruling: { attacks, attack } }: Bout): string =>
  t(verdictText.blows, {
    name: unitName(record.state, unit),
    attacks,
    hit: needed(attack?.toHit ?? null),
    penetrate: needed(attack && faceToPenetrate(attack)),
  });
const amounts = ({ ruling }: Bout): Option<number>[] =>
  Array.from({ length: Math.min(MOST_WOUNDS, Math.max(1, ruling.attacks)) + 1 }, (_, value) => ({
    value,
    label: String(value),
  }));

function accept(): void {
  const strikes = props.bouts.map(({ unit, target }, index) => ({ unit, target, damage: wounds.value[index] ?? 0 }));
  emit('resolved', { type: 'melee', strikes, ...(breakOff && { breakOff }) });
}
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
  <UiButton :label="verdictText.record" size="large" :variant="record.onScreen ? 'plain' : 'primary'" @click="accept" />
  <DiceEntry
    :resolve="(roll) => rollMelee(bouts, roll, breakOff)"
    :dice="() => meleeDice(record.game.seed, record.state, unit, !!breaksOff)"
    :primary="record.onScreen"
    @resolved="emit('resolved', $event)"
  />
</template>

<style scoped>
.wounds.wounds {
  min-width: 100px;
}
</style>
