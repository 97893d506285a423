<script setup lang="ts">
import { RotateCcw, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { flightText, stanceText } from '@shared/locale/terms';
import { tryMoveText } from '@shared/locale/try';
import type { Figure } from '@shared/table/figure';
import { flightsOf } from '@shared/scenario/accessors';
import type { Stance } from '@shared/scenario/types';
import FaultNote from '@renderer/referee/FaultNote.vue';
import { moveCost } from '@renderer/referee/labels';
import { t } from '@renderer/ui/i18n';
import { optionsFrom } from '@renderer/ui/kit/option';
import RulingCard from '@renderer/ui/kit/RulingCard.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useTriedMove } from './moveStore';
import OrderList from './OrderList.vue';

const props = defineProps<{ figure: Figure }>();

const tried = useTriedMove();
const orders = computed(() => tried.clicks.flat());
const levels = computed(() => flightsOf(props.figure.profile.kind));
const level = computed(() => orders.value.findLast((order) => 'flight' in order)?.flight ?? props.figure.flight);
const stance = computed(() => orders.value.findLast((order) => 'stance' in order)?.stance ?? props.figure.stance);
const hasBegun = computed(() => orders.value.length + tried.earlier.length > 0);
const cost = computed(() => tried.shown ?? tried.made?.answer);
const takeStance = (next: Stance): void => tried.give(() => [{ stance: next }]);
</script>

<template>
  <SegmentedControl
    v-if="levels.length > 1"
    hide-label
    :label="tryMoveText.level"
    :options="optionsFrom(flightText, levels)"
    :model-value="level"
    @update:model-value="tried.fly"
  />
  <SegmentedControl
    v-if="figure.traits.getsDown"
    hide-label
    :label="tryMoveText.stance"
    :options="optionsFrom(stanceText)"
    :model-value="stance"
    @update:model-value="takeStance"
  />
  <div v-if="figure.traits.runs || figure.traits.engages" class="columns">
    <SwitchField v-if="figure.traits.runs" v-model="tried.run" :label="tryMoveText.run" />
    <SwitchField v-model="tried.breakOff" :label="tryMoveText.breakOff" :disabled="!tried.isFighting" />
  </div>

  <FaultNote v-if="tried.made?.fault" :fault="tried.made.fault" />
  <div v-else-if="cost" class="stack cost">
    <div class="row">
      <strong data-cost>{{ t(moveCost(figure.profile, cost)) }}</strong>
      <span class="grow small muted">{{ t(tryMoveText.travelled, { n: cost.distance }) }}</span>
      <UiButton icon-only :icon="Undo2" :label="tryMoveText.back" :disabled="!hasBegun" @click="tried.takeBack" />
      <UiButton icon-only :icon="RotateCcw" :label="tryMoveText.restart" :disabled="!hasBegun" @click="tried.restart" />
    </div>
    <div
      class="meter"
      :class="cost.legal ? 'good' : 'bad'"
      :style="{ '--share': Math.min(1, cost.spent / (cost.allowance || 1)) }"
    />
    <div v-if="tried.made?.answer && hasBegun" class="row">
      <p class="grow small muted">
        {{ t(tryMoveText.turn, { n: tried.earlier.length + 1 }) }}:
        <OrderList :orders :track="tried.made.answer.track" />
      </p>
      <UiButton
        size="small"
        :label="tryMoveText.endTurn"
        :disabled="!tried.made.answer.legal"
        @click="tried.nextTurn"
      />
    </div>
  </div>
  <RulingCard v-if="tried.shown" data-verdict="move" :ruling="tried.shown" />
</template>

<style scoped>
.cost {
  gap: 3px;
}
strong {
  font-size: var(--text-large);
}
.meter {
  height: 6px;
  border-radius: 3px;
  background: linear-gradient(90deg, var(--tone) calc(var(--share) * 100%), var(--line) 0);
}
</style>
