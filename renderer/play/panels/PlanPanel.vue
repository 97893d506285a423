<script setup lang="ts">
import { computed } from 'vue';
import { unitName } from '@shared/game/describe';
import { helpersFor } from '@shared/game/moves';
import { say } from '@shared/locale/phrase';
import { moveText, playHintText } from '@shared/locale/play';
import { t } from '../../ui/i18n';
import UiButton from '../../ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useFocus } from '../referee/focus';
import { usePlan } from '../referee/plan';
import VerdictCard from '../VerdictCard.vue';
import MoveOrders from './MoveOrders.vue';
import SidePanel from './SidePanel.vue';

const record = useRecord();
const focus = useFocus();
const plan = usePlan();
const ruling = computed(() => (plan.orders.length > 0 ? plan.answer?.value : undefined));
const helpers = computed(() =>
  ruling.value?.rule === 'infantry.help' && !ruling.value.legal ? helpersFor(record.state, record.world, focus.id!, plan.orders) : [],
);
</script>

<template>
  <SidePanel :title="unitName(record.state, focus.id!)" :side="focus.figure!.unit.side" @close="plan.cancel()">
    <VerdictCard v-if="ruling" :ruling />
    <p v-else class="notice" :class="plan.answer?.fault ? 'bad' : 'info'">{{ t(plan.answer?.fault ?? playHintText.waypoints) }}</p>
    <UiButton
      v-for="{ comrade, orders } in helpers"
      :key="comrade"
      :label="say(moveText.help, { name: unitName(record.state, comrade) })"
      size="large"
      variant="primary"
      @click="plan.steps = [orders]"
    />
    <MoveOrders />
    <template #footer>
      <div class="choices">
        <UiButton :label="moveText.stepBack" size="large" :disabled="!plan.steps?.length" @click="plan.stepBack()" />
        <UiButton v-if="ruling && !ruling.legal" :label="moveText.goAnyway" size="large" variant="danger" @click="plan.go()" />
        <UiButton v-else :label="moveText.go" size="large" variant="primary" :disabled="!ruling" @click="plan.go()" />
      </div>
    </template>
  </SidePanel>
</template>
