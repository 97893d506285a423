<script setup lang="ts">
import { computed } from 'vue';
import { analysisText } from '@shared/locale/analysis';
import { tryMoveText } from '@shared/locale/try';
import type { Figure } from '@shared/table/figure';
import FaultNote from '@renderer/referee/FaultNote.vue';
import { moveCost } from '@renderer/referee/labels';
import { useDocument } from '@renderer/document/document';
import { cm, t } from '@renderer/ui/i18n';
import RulingCard from '@renderer/ui/kit/RulingCard.vue';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import { useTriedMove } from './moveStore';
import OrderList from './OrderList.vue';

defineProps<{ figure: Figure }>();

const [document, tried] = [useDocument(), useTriedMove()];
const floors = computed(() =>
  tried.destination ? document.world.floorsAt(tried.destination.to).map((value) => ({ value, label: cm(value) })) : [],
);
</script>

<template>
  <SegmentedControl
    v-if="tried.destination && floors.length > 1"
    :label="tryMoveText.floor"
    :options="floors"
    :model-value="tried.destination.elevation"
    @update:model-value="tried.headFor(tried.destination.to, $event)"
  />
  <p v-if="!tried.destination" class="muted">{{ t(tryMoveText.destination) }}</p>
  <p v-else-if="tried.isRouting" class="muted" role="status">{{ t(analysisText.working) }}</p>
  <FaultNote v-else-if="tried.routeFault" :fault="tried.routeFault" />
  <template v-else-if="tried.route">
    <RulingCard data-verdict="route" :ruling="tried.route.ruling" :tone="tried.route.ruling.gaveUp && 'warn'" />
    <div>
      <button
        v-for="(turn, index) in tried.route.turns"
        :key="index"
        type="button"
        class="list-row wrap turn"
        :aria-pressed="index === tried.shownTurn"
        @click="tried.shownTurn = index"
      >
        <strong class="grow">{{ t(tryMoveText.turn, { n: index + 1 }) }}</strong>
        <span>{{ t(moveCost(figure.profile, turn)) }}</span>
        <OrderList class="orders" :orders="tried.route.ruling.moves[index]!" :track="turn.track" />
      </button>
    </div>
  </template>
</template>

<style scoped>
.turn {
  row-gap: 0;
  padding-block: 4px;
}
.orders {
  width: 100%;
}
</style>
