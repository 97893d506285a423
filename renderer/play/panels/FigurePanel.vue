<script setup lang="ts">
import { computed } from 'vue';
import { conditionsOf, unitName } from '@shared/game/describe';
import { disputesOf, squadDisputesOf } from '@shared/game/disputes';
import { figureText, playText } from '@shared/locale/play';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRecord } from '../record/store';
import { perform } from '../record/perform';
import { useFocus } from '../interaction/focus';
import MissionMarks from '../mission/MissionMarks.vue';
import HealthBadge from './HealthBadge.vue';
import MoveOrders from './MoveOrders.vue';
import PlaceFields from './PlaceFields.vue';
import QuestionButtons from './QuestionButtons.vue';
import SidePanel from './SidePanel.vue';
import UmpireMarks from './UmpireMarks.vue';

const record = useRecord();
const focus = useFocus();
const figure = computed(() => focus.figure!);
const conditions = computed(() => conditionsOf(record.now, figure.value));
const unit = computed(() => figure.value.unit);

const topics = computed(() => [disputesOf, squadDisputesOf].flatMap((list) => list(record.now, unit.value.id)));
</script>

<template>
  <SidePanel :title="unitName(record.state, unit.id)" :side="unit.side" @close="focus.choose(null)">
    <template #heading><HealthBadge :figure /></template>
    <div v-if="conditions.length" class="row wrap" data-conditions>
      <span v-for="word in conditions" :key="word.en" class="badge info">{{ t(word) }}</span>
    </div>
    <template v-if="figure.status === 'table'">
      <QuestionButtons :topics />
      <MoveOrders v-if="record.onScreen" />
      <MissionMarks :unit="unit.id" />
      <UmpireMarks />
      <PlaceFields />
    </template>
    <UiButton
      v-else
      :label="figure.status === 'reserve' ? playText.bringOn : figureText.restore"
      size="large"
      variant="primary"
      @click="
        perform(figure.status === 'reserve' ? { do: 'arrive', unit: unit.id } : { do: 'shift', units: [unit.id] })
      "
    />
  </SidePanel>
</template>
