<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { Point } from '@shared/geometry/vector';
import { inspectorText } from '@shared/locale/inspector';
import { say } from '@shared/locale/phrase';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import VirtualList from '@renderer/ui/kit/VirtualList.vue';
import { patch, PLACE } from '../fields';
import { cornersOf, fewestCorners, withCornerAfter, withCorners, type Drawn } from './outline';

const props = defineProps<{ thing: Drawn }>();

const open = shallowRef(false);
const corners = computed(() => cornersOf(props.thing));
const set = (next: readonly Point[]): void => patch([props.thing], withCorners(props.thing, next));
</script>

<template>
  <details @toggle="open = ($event.target as HTMLDetailsElement).open">
    <summary class="muted">{{ t(inspectorText.corners, { n: corners.length }) }}</summary>
    <VirtualList v-if="open" v-slot="{ item: [x, y], index }" class="corners" :items="corners" :row-height="32">
      <div class="row">
        <span class="ordinal small muted">{{ index + 1 }}</span>
        <NumberField
          v-bind="PLACE"
          class="grow"
          hide-label
          :label="say(inspectorText.cornerX, { n: index + 1 })"
          :model-value="x"
          @update:model-value="set(corners.with(index, [$event, y]))"
        />
        <NumberField
          v-bind="PLACE"
          class="grow"
          hide-label
          :label="say(inspectorText.cornerY, { n: index + 1 })"
          :model-value="y"
          @update:model-value="set(corners.with(index, [x, $event]))"
        />
        <template v-if="thing.kind !== 'ladder'">
          <UiButton
            icon-only
            :icon="Plus"
            :label="say(inspectorText.addCorner, { n: index + 1 })"
            @click="patch([thing], withCornerAfter(thing, index))"
          />
          <UiButton
            icon-only
            :icon="Minus"
            :label="say(inspectorText.removeCorner, { n: index + 1 })"
            :disabled="corners.length <= fewestCorners(thing)"
            @click="set(corners.toSpliced(index, 1))"
          />
        </template>
      </div>
    </VirtualList>
  </details>
</template>

<style scoped>
summary {
  padding: 3px 0;
  cursor: pointer;
}
.corners {
  max-height: 200px;
}
.ordinal {
  min-width: 16px;
}
</style>
