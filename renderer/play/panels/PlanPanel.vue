<script setup lang="ts">
import { computed } from 'vue';
import { unitName } from '@shared/game/describe';
import { commonText } from '@shared/locale/controls';
import { moveText, playHintText } from '@shared/locale/play';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { useFocus } from '../interaction/focus';
import { usePlan } from '../interaction/plan';
import VerdictCard from '../VerdictCard.vue';
import MoveOrders from './MoveOrders.vue';
import SidePanel from './SidePanel.vue';

const record = useRecord();
const focus = useFocus();
const plan = usePlan();
const ruling = computed(() => (plan.orders.length > 0 ? plan.verdict?.answer : undefined));
</script>

<template>
  <SidePanel :title="unitName(record.state, focus.id!)" :side="focus.figure!.unit.side" @close="plan.cancel()">
    <VerdictCard v-if="ruling" :ruling />
    <p v-else class="notice" :class="plan.verdict?.fault ? 'bad' : 'info'">
      {{ t(plan.verdict?.fault ?? playHintText.waypoints) }}
    </p>
    <p v-for="{ comrade } in ruling?.legal ? ruling.helpers : []" :key="comrade" class="notice info">
      {{ t(moveText.help, { name: unitName(record.state, comrade) }) }}
    </p>
    <MoveOrders />
    <template #footer>
      <div class="choices">
        <UiButton
          :label="plan.byWaypoints ? moveText.stepBack : commonText.cancel"
          size="large"
          :disabled="!plan.steps?.length"
          @click="plan.stepBack()"
        />
        <UiButton
          v-if="ruling && !ruling.legal"
          :label="moveText.goAnyway"
          size="large"
          variant="danger"
          @click="plan.go(true)"
        />
        <UiButton v-else :label="moveText.go" size="large" variant="primary" :disabled="!ruling" @click="plan.go()" />
      </div>
    </template>
  </SidePanel>
</template>
