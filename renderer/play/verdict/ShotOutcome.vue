<script setup lang="ts">
import { computed } from 'vue';
import { rollShot, shotDice, shotEvent } from '@shared/game/combat';
import type { Dispute } from '@shared/game/disputes';
import { verdictText } from '@shared/locale/disputes';
import { outcomeText } from '@shared/locale/game';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useDispute } from '../referee/dispute';
import DiceEntry from './DiceEntry.vue';

const props = defineProps<{ question: Dispute & { ask: 'shot' } }>();

const record = useRecord();
const dispute = useDispute();
const attack = computed(() => dispute.shot?.attack);
const weapon = computed(() =>
  record.world.figure(props.question.unit).profile.weapons?.find(({ id }) => id === props.question.weapon),
);

function settle(hit: boolean, penetrated = false): void {
  dispute.settle(shotEvent(props.question, { hit, penetrated, damage: penetrated ? (weapon.value?.damage ?? 1) : 0 }));
}
</script>

<template>
  <div class="choices">
    <UiButton :label="outcomeText.miss" size="large" @click="settle(false)" />
    <UiButton v-if="attack" :label="outcomeText.held" size="large" @click="settle(true)" />
    <UiButton
      v-if="dispute.saysYes || dispute.overruled"
      :label="attack ? outcomeText.penetrated : verdictText.hit"
      size="large"
      :variant="record.onScreen ? 'plain' : 'primary'"
      @click="settle(true, true)"
    />
  </div>
  <DiceEntry
    v-if="attack"
    :key="dispute.shot?.left"
    :resolve="(roll) => rollShot({ ...question, weapon: question.weapon! }, attack!, roll)"
    :dice="() => shotDice(record.game.seed, record.state, question.unit)"
    :primary="record.onScreen"
    @resolved="dispute.settle"
  />
</template>
